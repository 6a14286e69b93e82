"""Which of Huawei's files are fetched, and what is checked before one runs."""

import hashlib

import pytest
from lab import CONSENTS, READY, said
from simhost import huawei, names, presets

DRIVER_ONLY = {"framework": "none"}
TORCH = {"framework": "pytorch", "name": "pt", "chips": [0]}
BUNDLE = "Ascend-hdk-910b-npu_26.0.rc1_linux-aarch64.zip"
A3_DRIVER, A3_FIRMWARE = presets.hdk_files("A3", "25.3.rc1", "aarch64")
TOOLKIT, OPERATORS, NNAL = presets.cann_files("910b", "9.0.0", "aarch64")


def as_bundle(name):
    return name.replace(".run", ".zip")


def downloaded(lab):
    requests = [request for request in lab.host.requests() if request["host"] == names.HUAWEI]
    assert {request["status"] for request in requests} <= {200, 206}
    return sorted(request["path"].rpartition("/")[2] for request in requests if request["method"] == "GET")


def supply(lab, *files):
    for name in files:
        lab.host.write(f"/srv/packages/{name}", huawei.package(name))


def test_a_bare_a2_takes_the_forms_that_have_a_published_sum(start_lab):
    lab = start_lab(arch="aarch64")
    lab.install({**TORCH, "cann": {"nnal": "atb"}}, [0])
    assert downloaded(lab) == sorted([BUNDLE, TOOLKIT, as_bundle(OPERATORS), NNAL])
    assert "26.0.rc1" in lab.host.run("npu-smi info").stdout


def test_a_bare_a3_takes_run_files(start_lab):
    lab = start_lab(arch="aarch64", family="A3")
    lab.apply(DRIVER_ONLY)
    assert downloaded(lab) == [A3_DRIVER, A3_FIRMWARE]
    assert "25.3.rc1" in lab.host.run("npu-smi info").stdout


def test_the_wizard_uses_a_supplied_bundle(start_lab):
    lab = start_lab(arch="aarch64")
    lab.host.block(names.HUAWEI)
    supply(lab, BUNDLE)
    lab.apply({**DRIVER_ONLY, "packages": "/srv/packages"})
    assert "26.0.rc1" in lab.host.run("npu-smi info").stdout
    assert downloaded(lab) == []


def test_the_script_uses_supplied_files_in_either_form(start_lab):
    lab = start_lab(arch="aarch64")
    script = lab.export(TORCH, "--admin")
    supply(lab, *presets.hdk_files("910b", "26.0.rc1", "aarch64"), as_bundle(TOOLKIT), OPERATORS)
    arguments = ("--allow", CONSENTS, "--packages", "/srv/packages")
    lab.run_script(script, *arguments, status=75)
    lab.host.reboot()
    lab.run_script(None, *arguments)
    assert lab.last_run().steps["ops"] == "done"
    assert downloaded(lab) == []


@pytest.fixture(scope="module")
def bare(start_shared_lab):
    """No test gets as far as an installer here."""
    return start_shared_lab(arch="aarch64", family="A3")


def assert_no_installer_ran(lab):
    assert not lab.host.exists("/var/log/ascend_seclog")


def test_a_file_that_the_server_refuses_stops_in_preflight(bare):
    text = bare.blocked({**DRIVER_ONLY, "versions": {"driver": "25.5.0"}}, "network")
    assert "403" in text and "25.5.0" in text


def test_a_payload_that_differs_from_its_header_is_never_run(bare):
    supply(bare, A3_FIRMWARE)
    bare.host.write(f"/srv/packages/{A3_DRIVER}", huawei.package(A3_DRIVER).replace(b"\n44999\n", b"\n44990\n"))
    output = said(
        bare.run_script(bare.export(DRIVER_ONLY), "--allow", CONSENTS, "--packages", "/srv/packages", status=1)
    )
    assert A3_DRIVER in output and "damaged" in output
    # The package's own words: it would have had to start to say them.
    assert "Error in SHA256" not in output
    assert_no_installer_ran(bare)


def test_a_good_download_is_kept_when_it_cannot_unpack(start_lab):
    lab = start_lab("engineer", arch="aarch64", driver=READY["driver"])
    scratch = "/home/engineer/ascend-setup/tmp"
    lab.host.run(f"mkdir -p {scratch}", user="engineer")
    lab.host.mount_disk(scratch, "1g", mode="777")
    lab.host.run(f"mount -o remount,bind,noexec {scratch}")
    output = said(lab.apply(TORCH, status=1))
    assert "Permission denied" in output and "damaged" not in output
    lab.host.run(f"mount -o remount,bind,exec {scratch}")
    lab.install(TORCH, [0])
    assert downloaded(lab).count(TOOLKIT) == 1


def test_a_file_that_differs_from_its_published_sum_is_never_run(start_lab):
    lab = start_lab(arch="aarch64")
    lab.host.fault("download", "replace")
    output = said(lab.apply(DRIVER_ONLY, status=1))
    assert BUNDLE in output and "replaced" in output
    assert_no_installer_ran(lab)


def test_a_profile_pins_the_sum_of_any_file(start_lab):
    lab = start_lab(arch="aarch64", family="A3")
    assert not huawei.listed()[A3_DRIVER].sha256
    profile = {**DRIVER_ONLY, "checksums": {A3_DRIVER: hashlib.sha256(huawei.package(A3_DRIVER)).hexdigest()}}
    lab.host.fault("download", "replace")
    output = said(lab.apply(profile, status=1))
    assert A3_DRIVER in output and "replaced" in output
    assert_no_installer_ran(lab)
    lab.host.fault("download")
    lab.apply(profile)
    assert "25.3.rc1" in lab.host.run("npu-smi info").stdout


def test_a_cut_off_file_with_a_long_header_is_listed_as_damaged(bare):
    bare.host.write(f"/srv/cut/{A3_DRIVER}", huawei.package(A3_DRIVER)[:-1])
    bare.host.write(f"/srv/cut/{A3_FIRMWARE}", huawei.package(A3_FIRMWARE))
    files = bare.plan({**DRIVER_ONLY, "packages": "/srv/cut"}, status=None)["files"]
    assert {file["file"]: file["verdict"] for file in files} == {A3_DRIVER: "damaged", A3_FIRMWARE: "fits"}
