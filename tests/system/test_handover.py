"""The commands of each handover sheet work as written, with the chips that the person has."""

import json
import re
from shlex import quote

import pytest
from lab import CONSENTS, READY, said


@pytest.fixture(scope="module")
def lab(start_shared_lab):
    return start_shared_lab("admin", arch="aarch64", docker=True, **READY)


def install(lab, profile):
    """Gives the job's summary, and the sheet's items by section."""
    result = json.loads(lab.command("apply", lab.write_profile(profile), "--allow", CONSENTS, "--json").stdout)
    job = result["checks"][-1]
    assert (job["id"], job["result"]) == ("job", "passed")
    return job["summary"], {section["id"]: section["items"] for section in result["handover"]}


def first_commands(sheet):
    """The folder to run them from, and the commands."""
    folder = re.search(r"commands from (\S+)\.$", "\n".join(item["text"] for item in sheet["places"]), re.M)
    return folder[1] if folder else ".", [item["command"] for item in sheet["first"] if item["command"]]


def follow(lab, name, folder, commands):
    return lab.inside(lab.folder(name), "\n".join(["set -e", f"cd {folder}", *commands]))


@pytest.mark.parametrize(
    "framework, chips, product",
    [
        ("pytorch", [1, 4, 7], "example/model.pt"),
        ("twinkle", [1, 4, 7], "tiny/lora/adapter/adapter_model.safetensors"),
        ("veomni", [6], "tiny/trained/checkpoints/global_step_4"),
        ("ms-swift", [1, 4], "tiny/lora/v0-*/checkpoint-8/adapter_model.safetensors"),
        ("mindspore", [3], "example/model.ckpt"),
    ],
)
def test_the_sheet_trains(lab, framework, chips, product):
    summary, sheet = install(lab, {"framework": framework, "chips": chips})
    assert summary.startswith("The loss fell")
    assert "loss" in follow(lab, framework, *first_commands(sheet))
    lab.host.run(f"ls {lab.folder(framework)}/work/{product}")


def test_vllms_sheet_serves_this_machine_alone(lab):
    summary, sheet = install(lab, {"framework": "vllm-ascend", "name": "serve", "chips": [5]})
    assert summary == "It generated 8 tokens on the NPU"
    folder, (make, serve, ask, _) = first_commands(sheet)
    started = [make, f"{serve} >/dev/null 2>&1 &", "trap 'kill $!' EXIT"]
    asked = [f"{ask} -s --retry 30 --retry-delay 1 --retry-connrefused", "echo", "cat /proc/net/tcp"]
    answer, _, sockets = follow(lab, "serve", folder, started + asked).partition("\n")
    assert json.loads(answer)["usage"]["completion_tokens"] == 8
    # 127.0.0.1:8000, in the state "listening".
    assert re.findall(r"(\w+):1F40 \S+ 0A", sockets) == ["0100007F"]


def test_the_sheet_trains_in_a_container(lab):
    profile = {"framework": "veomni", "method": "image", "name": "box", "container": {"name": "box"}}
    _, sheet = install(lab, {**profile, "chips": [2, 3, 5]})
    folder, commands = first_commands(sheet)
    typed = "\n".join(["set -e", f"cd {folder}", *commands, "exit", ""])
    lab.host.run(f"script -qec {quote(sheet['enter'][0]['command'])} /dev/null", input=typed)
    assert lab.host.exists(f"{lab.folder('box')}/work/tiny/trained/checkpoints/global_step_4")


def test_mindspeed_mm_scripts_use_the_environments_cann_and_chips(lab):
    profile = {"framework": "mindspeed-mm", "name": "mm", "chips": [0, 1, 2], "versions": {"cann": "8.5.0"}}
    summary, sheet = install(lab, profile)
    assert summary.startswith("It did not train.")
    folder, commands = first_commands(sheet)
    follow(lab, "mm", folder, commands)
    own_cann = follow(lab, "mm", folder, ["echo $ASCEND_HOME_PATH"])
    assert not own_cann.startswith("/usr/local/Ascend")
    script = "examples/qwen2.5vl/finetune_qwen2_5_vl_3b.sh"
    assert f"on 3 chips, with the CANN in {own_cann}." in follow(lab, "mm", folder, [f"bash {script}"])

    # From then on the scripts are the user's.
    mine = "source /usr/local/Ascend/cann/set_env.sh"
    follow(lab, "mm", folder, [f"echo {mine} >examples/mine.sh", "python -m pip uninstall -y peft"])
    assert lab.install(profile, profile["chips"]).steps["framework"] == "done"
    assert follow(lab, "mm", folder, ["cat examples/mine.sh"]) == mine


def test_paddlex_has_its_picture_and_a_model_hub_that_answers_in_china(lab):
    profile = {"framework": "paddlex", "name": "px", "chips": [0, 1]}
    summary, sheet = install(lab, profile)
    assert summary.startswith("The loss fell")
    folder, (check, ocr) = first_commands(sheet)
    assert "works well on 2 npus" in follow(lab, "px", folder, [check])
    assert "no models for OCR" in follow(lab, "px", folder, [f"! {ocr} 2>&1"])
    assert "PADDLE_PDX_MODEL_SOURCE" not in lab.export(profile)
    assert re.search(r"PADDLE_PDX_MODEL_SOURCE=.* bos", lab.export({**profile, "mirrors": "china"}))


def test_twinkles_vllm_is_refused_on_the_a3(cli):
    def export(device):
        target = {"device": device, "arch": "aarch64", "os": "ubuntu-22.04"}
        return cli("export", "-", input=json.dumps({"framework": "twinkle", "extras": ["vllm"], **target}))

    assert export("A2").returncode == 0
    assert export("A3").returncode != 0 and "vLLM" in said(export("A3"))
