"""The verification programs against the stand-in modules, on chips made with bubblewrap."""

import platform
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
wheel_files = runpy.run_path(str(RESOURCES / "standins/python/wheel_contents.py"))["files"]

pytestmark = pytest.mark.skipif(
    not shutil.which("bwrap") or subprocess.run(["bwrap", "--unshare-user", "--bind", "/", "/", "true"]).returncode,
    reason="bubblewrap cannot run here",
)
PACKAGES = {
    "torch": "2.7.1+cpu",
    "torch-npu": "2.7.1.post4",
    "paddlepaddle": "3.2.0",
    "paddle-custom-npu": "3.2.0",
    "mindspore": "2.9.0",
}
OPERATORS = "Ascend/cann/any-linux/ascend_ops_install.info"
DRIVER_LIBRARY = "Ascend/driver/lib64/driver/libascend_hal.so"


class Host:
    """Four chips, with `root` as /usr/local."""

    def __init__(self, root):
        self.root = root
        self.env = {"PATH": "/usr/bin", "PYTHONPATH": "/usr/local/site", "ASCEND_HOME_PATH": "/usr/local/Ascend/cann"}
        self.write(OPERATORS)
        self.write(DRIVER_LIBRARY)
        for name, version in PACKAGES.items():
            self.install(name, version)

    def write(self, path, text=""):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def install(self, name, version):
        for path, text in wheel_files(name, version).items():
            self.write(f"site/{path}", text)

    def fault(self, name, chip):
        self.write(f"Ascend/driver/ascend-sim/faults/{name}", f"{chip}\n")

    def run(self, source, *command):
        nodes = [word for chip in range(4) for word in ("--dev-bind", "/dev/null", f"/dev/davinci{chip}")]
        sandbox = ["bwrap", "--unshare-user", "--unshare-net", "--ro-bind", "/", "/", "--dev", "/dev", *nodes]
        sandbox += ["--ro-bind", str(self.root), "/usr/local", "--chdir", "/"]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run([*sandbox, *command], input=source, env=self.env, text=True, timeout=60, **output)

    def check(self, name, argument, *wrapper):
        """The status and the summary line."""
        result = self.run("", *wrapper, "python3", "-B", RESOURCES / f"checks/{name}.py", str(argument))
        self.output = result.stdout
        return result.returncode, (result.stdout.splitlines() or [""])[-1]

    def fails(self, name, argument, words):
        status, summary = self.check(name, argument)
        assert status == 1 and words in summary, self.output


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


@pytest.mark.parametrize(
    "name, argument, words",
    [
        ("torch_pair", 4, "torch 2.7.1+cpu and torch_npu 2.7.1.post4 see 4"),
        ("torch_chip", 3, "match the CPU's"),
        ("torch_all_reduce", 4, "over 4 chips"),
        ("paddle_check", 4, "on 4 chip"),
        ("paddle_chip", 3, "match the CPU's"),
        ("mindspore_check", 4, "sees 4 chip"),
        ("mindspore_chip", 3, "match the CPU's"),
    ],
)
def test_a_healthy_host_passes(host, name, argument, words):
    status, summary = host.check(name, argument)
    assert status == 0 and words in summary, host.output


@pytest.mark.parametrize("name", ["torch_chip", "paddle_chip", "mindspore_chip"])
def test_only_the_wrong_chip_fails(host, name):
    host.fault("chip-wrong", 2)
    host.env["ASCEND_RT_VISIBLE_DEVICES"] = "1,2"
    assert host.check(name, 0)[0] == 0
    host.fails(name, 1, "differs from the CPU's")


@pytest.mark.parametrize("name", ["torch_chip", "paddle_chip", "mindspore_chip"])
@pytest.mark.parametrize(
    "result, status",
    [("struct.unpack('e', struct.pack('e', v))[0]", 0), ("float('nan')", 1), ("0.0", 1), ("v * 1.05", 1)],
)
def test_the_tolerance_admits_float16_and_nothing_worse(host, name, result, status):
    with (host.root / "site/sim_npu.py").open("a") as runtime:
        runtime.write(f"import struct\nlaunch = lambda operator, index, values: [{result} for v in values]\n")
    assert host.check(name, 0)[0] == status, host.output


def test_a_crash_is_no_pass(host):
    host.fault("chip-crash", 0)
    assert host.check("torch_chip", 0)[0] not in (0, 77)


@pytest.mark.parametrize("fault", ["chip-wrong", "chip-crash", "chip-missing"])
def test_one_bad_rank_ends_the_all_reduce(host, fault):
    host.fault(fault, 3)
    host.fails("torch_all_reduce", 4, "all-reduce failed")


def test_hccl_refuses_a_chip_that_another_job_holds(host):
    host.write("Ascend/driver/ascend-sim/processes", "3 1 python 2000\n")
    assert host.check("torch_all_reduce", 2)[0] == 0
    host.fails("torch_all_reduce", 4, "all-reduce failed")
    assert "Failed to bind" in host.output


def test_a_timeout_leaves_no_rank_behind(host):
    host.fault("chip-hang", 1)
    # A surviving rank would hold the output pipe open.
    assert host.check("torch_all_reduce", 2, "timeout", "--foreground", "1")[0] == 124


def test_one_chip_skips_the_all_reduce(host):
    assert host.check("torch_all_reduce", 1)[0] == 77


@pytest.mark.parametrize("name", ["torch_pair", "paddle_check", "mindspore_check"])
def test_a_missing_chip_is_counted(host, name):
    host.fault("chip-missing", 1)
    host.fails(name, 4, "3 chip(s), not the 4 chosen")


def test_a_chip_out_of_range_is_named(host):
    host.env["ASCEND_RT_VISIBLE_DEVICES"] = "4"
    host.fails("torch_pair", 1, "207004")


def test_missing_operators_pass_the_import_and_fail_the_chip(host):
    (host.root / OPERATORS).unlink()
    assert host.check("torch_pair", 4)[0] == 0
    host.fails("torch_chip", 0, "aclnnMatmul failed")


def test_missing_libraries_are_named(host):
    (host.root / DRIVER_LIBRARY).unlink()
    host.fails("torch_pair", 4, "libascend_hal.so")
    del host.env["ASCEND_HOME_PATH"]
    host.fails("torch_pair", 4, "libhccl.so")
    host.fails("paddle_chip", 0, "libmsprofiler.so")


def test_a_replaced_torch_fails(host):
    host.install("torch", "2.8.0+cpu")
    host.fails("torch_pair", 4, "undefined symbol")


def test_a_mismatch_that_loads_still_fails(host):
    with (host.root / "site/torch_npu/__init__.py").open("a") as module:
        module.write("__version__ = '2.7.10'\n")
    host.fails("torch_pair", 4, "do not belong together")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86_64 has a CUDA build by default")
def test_a_cuda_build_fails(host):
    host.install("torch", "2.7.1")
    host.fails("torch_pair", 4, "libnvrtc")


def test_the_success_line_of_cpu_only_paddle_fails(host):
    shutil.rmtree(host.root / "site/paddle_custom_device")
    host.fails("paddle_check", 1, "only the CPU")
    assert "installed successfully" in host.output


@pytest.mark.parametrize(
    "name, module", [("PyYAML", "yaml"), ("opencv-python", "cv2"), ("twinkle-kit", "twinkle"), ("a.b-c", "a_b_c")]
)
def test_any_distribution_has_a_module(tmp_path, name, module):
    Host(tmp_path).install(name, "1.2")
    program = f"import {module}; print({module}.__version__)"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path / "site", text=True) == "1.2\n"
