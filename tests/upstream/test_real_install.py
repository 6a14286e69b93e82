"""From a bare host, each default recipe installs real packages, and its job then trains on the CPU.

There is no NPU, so verification must say so.
"""

import json
import shlex
import shutil
from pathlib import Path

import pytest
import real
import relay_index
import stand_in_wheels
import web_page
import yaml
from exported_recipe import Checkout, read_script
from lab import CONSENTS, ended

HOUR = 3600
# The test host's own repository has these only as empty packages.
LIBRARIES = "libgl1 libglib2.0-0 libgomp1"
NEED_A_CHIP = {"torch-pair", "paddle-check", "mindspore-check", "all-reduce", "job"}


class Installed:
    def __init__(self, start_lab, framework, chips, preset="global", by_kit=False):
        self.lab = lab = start_lab(arch="x86_64", packages=LIBRARIES)
        self.folder, self.framework = lab.folder(framework), framework
        profile = {"framework": framework, "chips": list(range(chips)), "mirrors": preset}
        # These replace the stand-ins' sums again.
        matrix = lab.cli.folder / "config/ascend-setup/matrix"
        matrix.mkdir(parents=True)
        shutil.copy(real.SOURCE / "matrix/mirrors.yaml", matrix)
        self.script = read_script(lab.export({**profile, "locked": False}))
        supplied = lab.cli.folder / "supplied"
        supplied.mkdir()
        for command in self.script.commands:
            if isinstance(command, Checkout) and not command.is_source_package:
                archive = real.archive(command.url, command.ref) or pytest.skip(f"{command.url} cannot be fetched")
                shutil.copy(archive, supplied)
        stand_ins = stand_in_wheels.for_script(self.script)
        self.index = relay_index.serve_in(lab.host, stand_ins)
        lab.cli.locks = stand_in_wheels.write_locks(lab.cli.folder / "locks", stand_ins)
        stand_in_wheels.mount_in(lab.host)
        url = self.index.url
        indexes = {"pip": f"{url}/simple", "torch": f"{url}/torch", "paddle": f"{url}/paddle"}
        profile.update(mirrors={"preset": preset, **indexes})
        lab.host.block(*["github.com"] * (preset == "china"))
        first_boot = lab.host.boot_id()
        file = self.make_kit(profile) if by_kit else lab.write_profile({**profile, "upload": str(supplied)})
        sent = self.index.sent
        self.result = json.loads(
            lab.command("apply", file, "--allow", CONSENTS, "--json", status=1, timeout=HOUR).stdout
        )

        run = lab.last_run()
        assert set(run.steps.values()) <= {"done", "kept"}, run.log[-6000:]
        assert not by_kit or self.index.sent == sent
        self.assert_versions_are_the_locks()
        assert lab.host.boot_id() != first_boot
        self.checks = {check["id"]: check for check in self.result["checks"]}
        for name, check in self.checks.items():
            needs_a_chip = name in NEED_A_CHIP or check["chip"] is not None
            assert check["result"] in ("failed" if needs_a_chip else "passed", "skipped"), check["output"]
        assert self.checks["job"]["result"] == "failed" and "finds no NPU" in self.checks["job"]["summary"]
        assert {name for index, name in self.index.asked if index == "torch"} <= {"torch", "torchvision", "torchaudio"}
        print(f"{framework}: {self.checks['pip-check']['summary']}")
        lab.host.write("/opt/cpu/sitecustomize.py", (Path(__file__).parent / "cpu/sitecustomize.py").read_text())

    def make_kit(self, profile):
        """With a package that no lock has, so that the kit must resolve too."""
        self.lab.host.cut_off()
        self.lab.cli.online = True
        file = self.lab.write_profile({**profile, "pip": ["prettytable"]})
        assert json.loads(self.lab.command("kit", file, "-o", "kit", "--json", timeout=HOUR).stdout)["not_held"] == []
        return "kit/profile.yaml"

    def assert_versions_are_the_locks(self):
        lock = (self.lab.cli.locks / f"{self.framework}-x86_64.txt").read_text().partition("# step: build")[0]
        installed = self.lab.host.read(f"{self.folder}/generations/current/.state/packages").replace("+cpu", "").split()
        assert self.result["plan"]["locked"] and "+ uv pip install" in self.lab.last_run().log
        assert [
            line.split()[0] for line in lock.splitlines() if line[0] != "#" and line.split()[0] not in installed
        ] == []

    def on_cpu(self, *commands, status=0):
        prelude = [f"source {self.folder}/activate", "export PYTHONPATH=/opt/cpu:$PYTHONPATH", "set -e"]
        return ended(self.lab.host.run("\n".join([*prelude, *commands]), check=False, timeout=HOUR), status).stdout

    def job(self, *options, status=0):
        """Runs the check's own command with the CPU as its device. Gives what it printed, as lines."""
        recipes = real.SOURCE / "matrix/frameworks"
        files = yaml.safe_load((recipes / f"{self.framework}.yaml").read_text())["releases"][0]["job"]["files"]
        checks = real.SOURCE / "resources/checks"
        scratch = self.lab.host.run("mktemp -d").stdout.strip()
        for file in (checks / "run_job.py", checks / "summary.py", *(recipes / name for name in files)):
            self.lab.host.write(f"{scratch}/{file.name}", file.read_text())
        command = " ".join([self.checks["job"]["command"].removeprefix("cd checks && "), "--device cpu", *options])
        return self.on_cpu(f"cd {scratch}", f"HOME={scratch} {command}", status=status).splitlines()

    def assert_loss_falls(self, *options):
        *_, curve, summary = self.job(*options)
        losses = json.loads(curve.removeprefix("job-result "))["losses"]
        assert losses[-1] < 0.9 * losses[0], losses
        print(f"{self.framework}: {summary}")

    def sheet(self):
        """The handover sheet's first commands."""
        items = next(section["items"] for section in self.result["handover"] if section["id"] == "first")
        return [item["command"] for item in items if item["command"]]

    def has(self, path):
        return self.lab.host.exists(f"{self.folder}/{path}")


def test_llamafactory(start_lab):
    env = Installed(start_lab, "llamafactory", chips=1, preset="china")
    env.assert_loss_falls()

    train, show_password, webui, _ = env.sheet()
    env.lab.host.write("/opt/tiny_qwen.py", (real.SOURCE / "matrix/frameworks/jobs/tiny_qwen.py").read_text())
    # No model hub is in reach, so the example gets a tiny model in place of its own.
    smaller = "model_name_or_path=/opt/tiny/model use_cpu=true max_steps=1 max_samples=8 preprocessing_num_workers=1"
    env.on_cpu("python /opt/tiny_qwen.py /opt/tiny", f"cd {env.folder}/LlamaFactory", f"{train} {smaller}")
    assert env.has("LlamaFactory/saves/qwen3-4b/lora/sft/adapter_model.safetensors")
    fetch = "curl -s --retry 300 --retry-delay 1 --retry-connrefused http://127.0.0.1:7860/"
    env.on_cpu(f"cd {env.folder}/LlamaFactory", f"{webui} >/tmp/webui.log 2>&1 &", fetch)
    password = env.on_cpu(show_password).strip()
    assert web_page.answers(env.lab.host, 7860, "a-guess") == ["400", "401"]
    assert web_page.answers(env.lab.host, 7860, password) == ["200", "200"]
    assert password not in env.lab.host.read("/tmp/webui.log") + json.dumps(env.result)


def test_veomni(start_lab):
    env = Installed(start_lab, "veomni", chips=2)
    assert env.script.python == "3.12"
    env.assert_loss_falls()
    env.assert_loss_falls("--chips 1")
    env.on_cpu(f"cd {env.folder}/VeOmni", *env.sheet())
    assert env.has("work/tiny/trained/checkpoints/global_step_4/.metadata")


def test_twinkle(start_lab):
    env = Installed(start_lab, "twinkle", chips=2, preset="china")
    env.assert_loss_falls()
    env.on_cpu(f"cd {env.folder}/twinkle", *env.sheet())
    assert env.has("work/tiny/lora/adapter/adapter_model.safetensors")

    env.on_cpu("python -m pip uninstall -y pyzmq")
    assert "No module named 'zmq'" in env.job("--chips 1", status=1)[-1]


def test_ms_swift_from_a_kit(start_lab):
    env = Installed(start_lab, "ms-swift", chips=2, by_kit=True)
    env.assert_loss_falls()
    make, train = env.sheet()
    env.on_cpu(make, f"{train} --use_cpu true --torch_dtype float32")
    env.on_cpu(f"ls {env.folder}/work/tiny/lora/*/checkpoint-8/adapter_model.safetensors")


def test_mindspore(start_lab):
    env = Installed(start_lab, "mindspore", chips=1)
    assert "Unsupported device target Ascend" in env.checks["mindspore-check"]["output"]
    env.assert_loss_falls()
    env.on_cpu(f"{env.sheet()[-1]} --device cpu")
    assert env.has("work/example/model.ckpt")


def test_mindspeed_mm(start_lab):
    env = Installed(start_lab, "mindspeed-mm", chips=1)
    # With 3.10, pip could not choose the pyarrow that needs NumPy 2.
    assert env.script.python == "3.11"
    assert env.job()[-1].startswith("It did not train. Imported mindspeed.megatron_adaptor")

    checkout = f"cd {env.folder}/MindSpeed-MM"
    env.on_cpu(checkout, *env.sheet())
    assert "NPUS_PER_NODE=1\n" in env.on_cpu(checkout, "cat examples/qwen2.5vl/finetune_qwen2_5_vl_3b.sh")
    mentions = env.on_cpu(checkout, "grep -rh --include='*.sh' /usr/local/Ascend examples").splitlines()
    assert len(mentions) > 100 and all(line.startswith("#") for line in mentions)


def test_paddlex(start_lab):
    env = Installed(start_lab, "paddlex", chips=1)
    # Without its plug-in, Paddle checks the CPU and calls that a success.
    assert "PaddlePaddle is installed successfully" in env.checks["paddle-check"]["output"]
    assert env.checks["paddle-check"]["result"] == "failed"
    env.assert_loss_falls()

    # No model hub is in reach, so OCR cannot run. PaddleX's own reader can open the picture.
    check, ocr = env.sheet()
    words = shlex.split(ocr)
    read = (
        "import sys; from paddlex.inference.common.reader import ReadImage; print(ReadImage()(sys.argv[1:])[0].shape)"
    )
    assert "(64, 210, 3)" in env.on_cpu(check, shlex.join(["python", "-c", read, words[words.index("--input") + 1]]))


def test_pytorch_and_then_the_real_torch_npu_without_cann(start_lab):
    env = Installed(start_lab, "pytorch", chips=2)
    env.assert_loss_falls()
    env.on_cpu(f"{env.sheet()[-1]} --device cpu")
    assert env.has("work/example/model.pt")

    wheel = f"torch-npu=={env.script.pins['torch-npu']}"
    env.on_cpu(
        f"pip install --no-deps --force-reinstall -i {env.index.url}/real {wheel}", "rm -r /usr/local/Ascend/cann*"
    )
    answer = json.loads(env.lab.command("verify", "--json", status=1).stdout)
    assert "libhccl.so" in env.lab.last_run().checks["torch-pair"].output
    assert answer["findings"][0]["cause"] == "cann-env-missing"
