"""A change builds beside the old environment, and a rollback leads back."""

import json

import pytest
from lab import READY, said

LLAMAFACTORY = {"framework": "llamafactory"}
VERSION = (
    'python -c \'import importlib.metadata as m; print(m.version("llamafactory"), m.version("torch").split("+")[0])\''
)


@pytest.fixture(scope="module")
def lab(start_shared_lab):
    return start_shared_lab("engineer", arch="aarch64", docker=True, **READY)


@pytest.fixture(scope="module")
def root(lab):
    return lab.as_user("root")


def generations(lab, name):
    return lab.host.run(f"ls {lab.folder(name)}/generations").stdout.split()


def test_a_new_release_under_a_running_job_and_back(lab):
    profile, folder = {**LLAMAFACTORY, "name": "lf", "chips": [0]}, lab.folder("lf")
    lab.build(profile)
    lab.inside(
        folder,
        f"""set -e; cd {folder}; echo 'export HF_HOME=/data/hf' >>activate; pip install -q tabulate==1.0.0
        mkdir LlamaFactory/saves; echo weights >LlamaFactory/saves/model
        echo '# my edit' >>LlamaFactory/requirements/metrics.txt""",
    )
    jobs = lab.start_job(folder), lab.start_job(folder, f"{folder}/python/bin/python")
    newer = {**profile, "release": "main"}
    review = said(lab.command("plan", lab.write_profile(newer)))
    assert all(text in review for text in ("saves/model", "metrics.txt", "tabulate==1.0.0", jobs[0].pid)), review

    lab.install(newer, [0])
    assert lab.inside(folder, VERSION) == "0.9.6.dev0 2.10.0"
    carried = f"echo $HF_HOME; cat {folder}/LlamaFactory/saves/model; python -c 'import tabulate'"
    assert lab.inside(folder, carried).split() == ["/data/hf", "weights"]
    assert lab.files_with("# my edit", folder)
    assert [job.finish() for job in jobs] == ["3 11 2.7.1"] * 2
    entry = lab.listed()["engineer", "lf"]
    assert (entry["generation"], entry["previous_generation"]) == (2, 1) and entry["old_generations_bytes"] > 0

    lab.inside(folder, f"echo later >{folder}/LlamaFactory/saves/second")
    requests = lab.host.requests()
    assert "release: main → 0.9.5" in said(lab.command("rollback", "lf", status=3))
    lab.command("rollback", "lf", "--yes")
    assert lab.host.requests() == requests
    assert lab.inside(folder, f"{VERSION}; cat {folder}/LlamaFactory/saves/*").split()[:2] == ["0.9.5", "2.7.1"]
    assert lab.host.read(f"{folder}/LlamaFactory/saves/second") == "later\n"
    assert set(lab.actions(profile).values()) == {"keep"}


def test_a_change_that_fails_leaves_the_old_one(lab):
    """The change fails at a step, is cancelled, and fails at a check."""
    profile, folder = {"framework": "pytorch", "name": "safe", "chips": [0]}, lab.folder("safe")
    lab.build(profile)
    assert "no previous version" in said(lab.command("rollback", "safe", "--yes", status=3))
    before = lab.listed()["engineer", "safe"]
    newer = {**profile, "versions": {"torch": "2.8.0"}}
    try:
        lab.apply({**profile, "versions": {"python": "3.9"}}, status=1)
        lab.host.fault("index", "hang")
        lab.cancel_when(newer, lambda: "pip install" in lab.host.run("ps -eo args").stdout)
        lab.host.fault("index")
        lab.host.fault("chip-wrong", "0")
        assert "was not switched" in said(lab.apply(newer, status=1))
    finally:
        lab.host.fault("index")
        lab.host.fault("chip-wrong")
    assert {**lab.listed()["engineer", "safe"], "old_generations_bytes": 0} == before
    assert lab.start_job(folder).finish() == "3 11 2.7.1"
    assert lab.install(newer, [0]).steps["runtime"] == "kept"
    assert len(generations(lab, "safe")) == 3


def test_older_generations_go_once_nothing_uses_them(lab):
    profile, folder = {"framework": "pytorch", "name": "many"}, lab.folder("many")
    lab.build(profile)
    lab.inside(folder, "echo patch >>$(python -c 'import torch; print(torch.__file__)').mine")
    job = lab.start_job(folder)
    for torch in ("2.8.0", "2.7.1"):
        lab.build({**profile, "versions": {"torch": torch}})
    assert generations(lab, "many") == ["1", "2", "3", "current"]
    job.finish()
    lab.build(profile)
    assert generations(lab, "many") == ["2", "3", "current"]
    assert [
        file.startswith(f"{folder}/kept/") for file in lab.host.run(f"find {folder} -name '*.mine'").stdout.split()
    ] == [True]

    lab.build({**profile, "chips": [3]})
    assert [name for name, state in lab.last_run().steps.items() if state == "done"] == ["activate", "record"]
    assert generations(lab, "many") == ["2", "3", "current"]


def in_box(lab, script, name="ascend-box"):
    return lab.host.run(f"docker exec -i {name} bash -e", input=script).stdout.split()


def test_a_container_changes_with_its_files_and_goes_back(root):
    profile = {**LLAMAFACTORY, "method": "image", "name": "box", "chips": [4]}
    folder = root.folder("box")
    root.build(profile)
    in_box(
        root,
        """mkdir /output; echo checkpoint >/output/checkpoint.pt; echo model >/root/.cache/huggingface/model.safetensors
        echo first >/app/train.yaml; echo '# edit' >>/app/requirements/npu.txt; pip install -q tabulate==1.0.0
        echo 'export MINE=yes' >>/opt/ascend-setup/activate""",
    )
    assert root.host.read(f"{folder}/work/cache/huggingface/model.safetensors") == "model\n"
    changed = {**profile, "chips": [5], "container": {"shm": "20g", "name": "renamed"}}
    assert "/output/checkpoint.pt" in said(root.command("plan", root.write_profile(changed)))
    root.install(changed, [5])
    script = """source /opt/ascend-setup/activate; python -c 'import tabulate'; ls /dev/davinci[0-9]; echo $MINE
        cat /output/checkpoint.pt /app/train.yaml; tail -n 1 /app/requirements/npu.txt"""
    assert in_box(root, script, "renamed") == ["/dev/davinci5", "yes", "checkpoint", "first", "#", "edit"]
    root.host.run("docker start renamed-gen-1; docker exec -d renamed-gen-1 sleep 600")
    assert "sleep" in said(root.command("remove", "box", "--yes", status=3))

    root.host.run("docker stop -t 0 renamed-gen-1")
    in_box(root, "echo newer >/output/newer.pt", "renamed")
    root.command("rollback", "box", "--yes")
    assert in_box(root, "ls /dev/davinci[0-9]") == ["/dev/davinci4"]
    assert json.loads(root.command("verify", "box", "--json").stdout)["passed"]

    fates = root.preview_removal("box")
    assert (fates["ascend-box:/"], fates[f"{folder}/work"]) == ("goes", "stays")
    assert any(path.startswith("ascend-box:/output") and fate == "moves" for path, fate in fates.items())
    root.command("remove", "box", "--yes")
    assert root.host.run("docker ps -aq -f label=ascend-setup.environment=root/box").stdout == ""
    assert sorted(root.host.run(f"cat {folder}/kept/*/*/output/*.pt").stdout.split()) == ["checkpoint", "newer"]
    assert root.host.run("docker images -q ascend-setup-files").stdout == ""

    root.build(profile)
    in_box(root, "echo second >/app/train.yaml")
    root.command("remove", "box", "--yes")
    assert root.host.run(f"cat {folder}/kept/*/*/app/train.yaml").stdout.split() == ["first", "second"]


def test_a_container_that_fails_its_checks_is_not_switched_to(root):
    profile = {"framework": "pytorch", "method": "image", "name": "stay", "chips": [6]}
    root.build(profile)
    first = root.host.run("docker inspect -f '{{.Id}}' ascend-stay").stdout
    root.host.fault("chip-wrong", "7")
    try:
        root.apply({**profile, "chips": [6, 7]}, status=1)
    finally:
        root.host.fault("chip-wrong")
    assert root.host.run("docker ps -q --no-trunc -f name=ascend-stay").stdout == first
    root.command("remove", "stay", "--yes")
    assert not root.host.exists(root.folder("stay"))


def test_a_first_install_that_failed_is_made_again_with_other_choices(root):
    profile = {"framework": "pytorch", "method": "image", "name": "again", "chips": [6]}
    root.apply({**profile, "pip": ["tabulate==99"]}, status=1)
    root.build({**profile, "chips": [7]})
    assert root.host.run("docker ps -a --format '{{.Names}}' -f name=ascend-again").stdout == "ascend-again\n"
    assert root.host.run("docker exec ascend-again find /tmp -name '.ascend-setup-*'").stdout == ""
    root.command("remove", "again", "--yes")


def test_a_fork_gets_a_checkout_of_its_own(lab):
    recipe = """{format: 1, id: fork, title: Fork, devices: [A2], releases: [{id: "1", source: test, date: 2026-12-25,
      needs: {runtime: torch, torch: "2.7.1"},
      steps: [{git: {repo: "%s/mcore-bridge.git", ref: main, into: bridge}}]}]}"""
    file = lab.cli.folder / "config/ascend-setup/matrix/frameworks/fork.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    lab.host.run("git clone -q --bare https://github.com/modelscope/mcore-bridge.git", user="engineer")
    for owner in ("https://github.com/modelscope", "file:///home/engineer"):
        file.write_text(recipe % owner)
        lab.run_script(lab.export({"framework": "fork"}), "--no-verify")
        assert owner in lab.inside(lab.folder("fork"), f"git -C {lab.folder('fork')}/bridge remote -v")

    # Neither needs the recipe.
    file.unlink()
    lab.command("rollback", "fork", "--yes")
    lab.command("remove", "fork", "--yes")
    assert not lab.host.exists(lab.folder("fork"))
