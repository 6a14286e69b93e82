"""The shell functions that read a host, on files and installer output from real servers."""

import os
import re
from pathlib import Path

import pytest
from runtime import RESOURCES, run_bash

SOURCE = Path(__file__).resolve().parents[2]
SAMPLES = Path(os.environ.get("ASCEND_SETUP_SAMPLES", SOURCE.parent / "shared/samples")) / "host"

pytestmark = pytest.mark.skipif(not SAMPLES.exists(), reason="the samples are not here; set ASCEND_SETUP_SAMPLES")


def bash(script, *arguments):
    done = run_bash(["core"], script, *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def samples(pattern):
    files = sorted(SAMPLES.glob(pattern))
    assert files
    return files


@pytest.mark.parametrize("kind", ["driver", "firmware"])
def test_version_files(tmp_path, kind):
    (tmp_path / kind).mkdir()
    for sample in samples(f"{kind}-version.info-*"):
        (tmp_path / kind / "version.info").write_bytes(sample.read_bytes())
        found = bash('root=$1; driver_root() { echo "$root"; }; hdk_version "$2"', tmp_path, kind)
        assert found == sample.stem.partition("info-")[2]


def test_toolkit_records(tmp_path):
    record = tmp_path / f"{os.uname().machine}-linux/ascend_toolkit_install.info"
    record.parent.mkdir()
    for sample in samples("toolkit_install.info-*"):
        record.write_bytes(sample.read_bytes())
        assert bash('cann_version "$1"', tmp_path) == sample.stem.partition("info-")[2]


def test_install_records():
    for sample in samples("ascend_install.info-*"):
        assert bash('value_in "$1" Driver_Install_Path_Param', sample) == "/usr/local/Ascend"
        assert bash('value_in "$1" UserGroup', sample) == "HwHiAiUser"


@pytest.mark.parametrize(("kind", "steps"), [("driver", "driver"), ("firmware", "driver"), ("toolkit", "cann")])
def test_only_an_installer_that_succeeded_is_believed(kind, steps):
    source = (RESOURCES / f"runtime/system/{steps}.sh").read_text()
    call = re.search(r"run_installer .*", source)[0].removesuffix("\\")
    judge = f'said=$(<"$2"); run_installer() {{ [[ $said =~ $3 ]] && echo yes || echo no; }}; {call}'
    for sample in samples(f"run-{kind}-*"):
        # That sample goes on past the licence, to the end of the install.
        succeeded = "-ok-" in sample.name or "eula-8.1" in sample.name
        assert bash(judge, kind, sample) == ("yes" if succeeded else "no"), sample.name
