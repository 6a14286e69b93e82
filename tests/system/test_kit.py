"""A kit that is made on a connected computer, for a host with no route out."""

import json
import subprocess

import pytest
from lab import CONSENTS, READY, ended, said
from simhost import stock

PROFILE = {"framework": "llamafactory", "chips": [0]}


def make_kit(lab, profile, *arguments, status=0):
    lab.host.cut_off()
    lab.cli.online = True
    done = lab.cli("kit", lab.write_profile(profile), "-o", "kit", "--json", *arguments, host=lab.host)
    return json.loads(ended(done, status).stdout)


def carry_in(lab):
    packed = subprocess.run(["tar", "-c", "kit"], cwd=lab.cli.folder, capture_output=True, check=True).stdout
    lab.host.run("rm -rf /srv/kit; tar -x -C /srv", input=packed)


def run_kit(lab, status):
    return ended(lab.host.run(f"bash /srv/kit/setup.sh --allow {CONSENTS}", check=False), status)


def fetched(lab, since):
    return [request["path"].rpartition("/")[2] for request in lab.host.requests()[since:] if request["method"] == "GET"]


def test_a_bare_host_that_cannot_be_reached_at_all_is_set_up_from_its_probe(start_lab):
    lab = start_lab(arch="x86_64")
    (lab.cli.folder / "facts.txt").write_text(
        lab.run_script(lab.cli("detect", "--script").stdout).stdout, newline="\r\n"
    )
    profile = {
        **PROFILE,
        "extras": ["deepspeed"],
        **({"versions": {"python": "3.12"}} if stock.has_micromamba() else {}),
    }
    assert make_kit(lab, profile, "--facts", "facts.txt")["not_held"] == []
    subprocess.run(["sha256sum", "-c", "--quiet", "SHA256SUMS"], cwd=lab.cli.folder / "kit", check=True)
    carry_in(lab)
    since = len(lab.host.requests())
    run_kit(lab, 75)
    lab.host.reboot()
    run_kit(lab, 0)
    lab.last_run().assert_verified([0])
    assert "+ uv pip install" in lab.last_run().log and lab.host.requests()[since:] == []
    run_kit(lab, 0)
    lab.last_run().assert_all_kept()


def test_an_image_with_docker_is_uploaded_from_the_kits_profile(start_lab):
    lab = start_lab(arch="x86_64", **READY)
    assert make_kit(lab, {**PROFILE, "method": "image", "mirrors": "china"}, "--host", lab.alias)["not_held"] == []
    since = len(lab.host.requests())
    lab.command("apply", "kit/profile.yaml", "--allow", CONSENTS)
    lab.last_run().assert_verified([0])
    assert lab.host.requests()[since:] == []


def test_an_rpm_system_gets_its_packages(start_lab):
    lab = start_lab(os="openeuler", arch="x86_64", **READY)
    profile = {"framework": "paddlex", "method": "image", "chips": [0]}
    make_kit(lab, profile, "--host", lab.alias)
    carry_in(lab)
    lab.host.run(f"bash /srv/kit/setup.sh --allow {CONSENTS}", check=False)
    assert lab.last_run().steps["docker"] == "done" and lab.last_run().steps["image"] == "done"


class TestOneKit:
    @pytest.fixture(scope="class")
    def lab(self, start_shared_lab):
        lab = start_shared_lab(**READY)
        (lab.cli.folder / "facts.json").write_text(lab.command("detect", "--json").stdout)
        make_kit(lab, PROFILE, "--facts", "facts.json")
        return lab

    def offline(self):
        return {**PROFILE, "mirrors": "offline", "packages": "/srv/kit"}

    def test_a_second_run_adds_only_what_is_missing_and_keeps_an_edit(self, lab):
        kit, since = lab.cli.folder / "kit", len(lab.host.requests())
        next(kit.glob("gradio-*")).unlink()
        (kit / "profile.yaml").write_text("mine")
        make_kit(lab, PROFILE, "--facts", "facts.json")
        assert [name for name in fetched(lab, since) if name.endswith((".whl", ".deb", "pack"))] == [
            "gradio-5.50.0-py3-none-any.whl"
        ]
        assert (kit / "profile.yaml.changed").read_text() == "mine"

    @pytest.mark.parametrize("harm", ["rm", "truncate -s 100", "sed -i s/gradio/Gradio/"])
    def test_a_missing_or_altered_wheel_is_refused_by_name_before_the_host_changes(self, lab, harm):
        carry_in(lab)
        lab.host.run(f"{harm} /srv/kit/gradio-*")
        assert "gradio-5.50.0-py3-none-any.whl" in lab.blocked(self.offline(), "file")
        before = lab.snapshot()
        assert "gradio-5.50.0-py3-none-any.whl" in said(run_kit(lab, 3))
        assert lab.changes_since(before) == []

    def test_the_lock_refuses_a_wheel_that_was_altered_together_with_its_sum(self, lab):
        carry_in(lab)
        lab.host.run("cd /srv/kit; sed -i s/gradio/Gradio/ gradio-*; sed -i /gradio-/d SHA256SUMS")
        lab.host.run("cd /srv/kit; sha256sum gradio-* >>SHA256SUMS")
        assert "gradio-5.50.0-py3-none-any.whl does not have the expected SHA-256" in said(run_kit(lab, 1))
        assert "runtime" not in lab.last_run().steps

    def test_files_supplied_by_hand_are_followed_to_what_they_require(self, lab):
        carry_in(lab)
        lab.host.run("cd /srv/kit; rm kit.txt SHA256SUMS gradio-* pyarrow-* torch_npu-*")
        missing = lab.blocked(self.offline(), "offline-wheels")
        assert (
            all(name in missing for name in ("gradio", "pyarrow", "torch-npu==2.7.1.post4")) and "scipy" not in missing
        )

    def test_missing_os_packages_block(self, lab):
        carry_in(lab)
        assert "docker.io" in lab.blocked({**self.offline(), "method": "image"}, "offline-os-packages")

    def test_a_folder_of_other_files_is_left_alone_and_what_is_not_held_is_named(self, lab):
        refused = lab.cli("kit", lab.write_profile(PROFILE), "--facts", "facts.json", "-o", "config")
        assert refused.returncode == 2 and "neither an empty folder nor a kit" in refused.stderr
        described = {**PROFILE, "device": "A2", "arch": "aarch64", "os": "debian-12", "method": "build"}
        gaps = " ".join(make_kit(lab, described)["not_held"])
        assert "docker.io" in gaps and "upstream's Dockerfile" in gaps
