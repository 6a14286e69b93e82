"""Actions on the whole server: a class, verifying everyone, an upgrade, cleaning up, and the report.

The tests of one server run in order. tests/gui/TestClassOverSsh.cpp takes the same way through the window.
"""

import json
import subprocess

import pytest
from lab import CONSENTS, READY, said
from simhost import names

CLASS = ["s1", "s2", "s3"]


@pytest.fixture(scope="module")
def admin(start_shared_lab):
    """The admin's environment is on all of two chips, and has a private CANN."""
    lab = start_shared_lab("admin", chips=2, docker=True, **READY)
    lab.apply({"framework": "pytorch", "name": "course", "cann": {"scope": "private"}})
    return lab


def new_key(lab, name):
    file = lab.cli.folder / f"{name}.key"
    if not file.exists():
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", name, "-f", file], check=True)
    return file.with_suffix(".key.pub").read_text().strip()


def add_people(lab, rows, *arguments, like="course", **options):
    (lab.cli.folder / "class.csv").write_text("user,key\n" + "".join(f"{user},{key}\n" for user, key in rows))
    return lab.command("add-people", "class.csv", "--like", like, "--allow", CONSENTS, *arguments, **options)


def result_of(lab, *arguments, **options):
    return json.loads(lab.command(*arguments, "--json", **options).stdout)


def results(answer):
    return {step["title"]: step["result"] for step in answer["steps"] if step["id"].startswith("environment_")}


def verified(lab):
    return {user: (entry["last_verified"] or {}).get("passed") for (user, _), entry in lab.listed().items()}


def used_bytes(lab):
    return int(lab.host.run("sync; df -B1 --output=used / | tail -n 1").stdout)


def test_bad_rows_are_named_before_anything_changes(admin):
    before = admin.snapshot()
    rows = [("s1", new_key(admin, "s1")), ("admin", new_key(admin, "s2")), ("nokey", ""), ("bin", new_key(admin, "s3"))]
    rows += [("engineer", new_key(admin, "namesake")), ("jumper", "")]
    text = said(add_people(admin, rows, status=2))
    assert [row for row in range(1, 8) if f"Row {row}:" in text] == [3, 4, 5, 6]
    assert admin.changes_since(before) == []


def test_one_failure_stops_nobody_and_a_second_run_finishes_the_class(admin):
    rows = [(user, new_key(admin, user)) for user in CLASS]
    admin.host.run("mkdir /home/s2")
    first = json.loads(add_people(admin, rows, "--sheets", "sheets", "--json", status=1).stdout)
    assert results(first) == {"s1": "done", "s2": "failed", "s3": "done"}
    assert "/home/s2" in first["steps"][1]["summary"]
    assert sorted(file.name for file in (admin.cli.folder / "sheets").iterdir()) == ["s1.txt", "s3.txt"]

    admin.host.run("rmdir /home/s2")
    second = json.loads(add_people(admin, rows, "--sheets", "sheets", "--json").stdout)
    assert [fate["action"] for fate in second["plan"]["environments"]] == ["stays", "add", "stays"]
    assert second["passed"]
    listed = admin.listed()
    assert [listed[user, "course"]["chips"] for user in CLASS] == [[0], [1], [0]]
    assert "You share these chips with: s3." in (admin.cli.folder / "sheets/s1.txt").read_text()
    assert "with: s1." in admin.host.read("/home/s3/ascend-setup/envs/course/handover.txt")
    assert not admin.can_read("s2", "/home/s1/ascend-setup/envs/course/work")
    assert admin.host.run("pgrep -fc 'run[.]sh'", check=False).stdout.strip() == "0"


def test_a_list_opens_no_account_to_a_key_that_it_never_had(admin):
    rows = [("s1", new_key(admin, "s1")), ("s2", new_key(admin, "namesake"))]
    text = said(add_people(admin, rows, status=2))
    assert "Row 3: The account s2 exists already" in text and "Row 2" not in text
    assert rows[1][1] not in admin.host.read("/home/s2/.ssh/authorized_keys")


def test_list_shows_who_uses_the_chips_and_what_was_made_by_hand(admin):
    host = admin.host
    job = host.run("setsid sleep 600 >/dev/null 2>&1 </dev/null & echo $!", user="s2").stdout.strip()
    host.set_state("processes", f"0 {job} python 50000\n1 {job} python 100\n")
    host.set_state("load", "1 87\n")
    host.run("mkdir -p mine/{bin,lib/python3.11/site-packages/torch_npu}", user="s1")
    host.write("/home/s1/mine/bin/python", "#!/bin/sh\nid -un >/tmp/ran-as\n", 0o755, user="s1")
    root = admin.as_user("root")
    listed = result_of(root, "list")
    seen = [
        [chip[key] for key in ("assigned_to", "used_by", "not_theirs", "idle", "load_percent")]
        for chip in listed["chips"]
    ]
    assert seen == [[["s1", "s3"], ["s2"], ["s2"], True, 0], [["s2"], ["s2"], [], False, 87]]
    assert listed["chips"][0]["memory_used_mb"] > 50000
    python = {"kind": "python", "name": "/home/s1/mine/bin/python", "user": "s1", "chips": [], "last_verified": None}
    assert listed["unmanaged"] == [python]

    blocked = result_of(admin, "upgrade", "--driver", "26.0.rc1", "--allow", CONSENTS, status=3)
    assert [fate["user"] for fate in blocked["plan"]["environments"] if fate["action"] == "must-stop"] == ["s2"]
    host.run(f"kill {job}")
    host.set_state("processes", "")

    root.command("verify", "--python", python["name"], status=None)
    assert host.read("/tmp/ran-as") == "s1\n"
    assert result_of(root, "list")["unmanaged"][0]["last_verified"] is not None


def test_verify_all_remembers_each_result(admin):
    admin.host.fault("chip-wrong", "1")
    admin.host.set_state("health", "0 Critical\n")
    done = admin.command("verify", "--all", "--json", status=1)
    assert results(json.loads(done.stdout)) == {"admin": "failed", "s1": "done", "s2": "failed", "s3": "done"}
    assert "Chip health (for admin, s1, s3): chip 0: Critical" in done.stderr
    assert "The health of chip 0 is Critical" in [item["title"] for item in result_of(admin, "list")["attention"]]
    admin.host.set_state("health", "")
    admin.host.fault("chip-wrong", "")
    assert verified(admin) == {"admin": False, "s1": True, "s2": False, "s3": True}
    # A pass on one chip says nothing of the chip that failed.
    admin.command("verify", "course", "--chips", "0")
    assert verified(admin)["admin"] is False


def test_a_check_that_a_busy_chip_skips_clears_no_failure(admin):
    def edit_torch(command):
        admin.host.run(
            f"{command} ascend-setup/envs/course/python/lib/python3*/site-packages/torch/__init__.py", user="s1"
        )

    edit_torch("sed -i.good '$a save = None'")
    admin.command("verify", "course", "--user", "s1", status=1)
    admin.host.set_state("processes", "0 1 python 50000\n")
    assert "skipped" in admin.command("verify", "course", "--user", "s1").stdout
    admin.host.set_state("processes", "")
    assert verified(admin)["s1"] is False
    edit_torch("""sh -c 'mv "$0.good" "$0"'""")
    admin.command("verify", "course", "--user", "s1")
    assert verified(admin)["s1"]


def test_the_report_has_people_and_warnings_and_no_way_in(admin):
    admin.host.mount_disk("/data/<b>", "10m")
    admin.host.run("head -c 9500000 /dev/zero >'/data/<b>/big'")
    admin.command("report", "-o", "server.html")
    page = (admin.cli.folder / "server.html").read_text()
    assert "admin/course, s2/course" in page and "/data/&lt;b&gt; is 9" in page and "25.5.2" in page
    assert "<b>" not in page and "ssh" not in page
    report = result_of(admin, "report", "-o", "server.json")
    assert report == json.loads((admin.cli.folder / "server.json").read_text())
    assert [entry["user"] for entry in report["environments"]] == ["admin", *CLASS]


def test_a_change_of_chips_verifies_only_the_new_chip(admin):
    profile = {"framework": "pytorch", "name": "course", "user": "s3", "chips": [0, 1]}
    admin.command("apply", admin.write_profile(profile), "--verify-changes")
    run = admin.last_run()
    assert run.chips() == [1] and "pins" not in run.checks
    # This one's last verification failed, and part of the checks cannot clear that.
    admin.command("apply", admin.write_profile({**profile, "user": "s2"}), "--verify-changes")
    assert admin.last_run().chips() == [0, 1] and verified(admin)["s2"]


def test_a_class_leaves_in_one_run(admin):
    admin.host.run("echo thesis >ascend-setup/envs/course/work/mine", user="s2")
    job = admin.start_job(admin.folder("course"))
    preview = result_of(admin, "offboard", "admin", "s3", status=3)["plan"]
    assert job.finish()
    assert [fate["action"] for fate in preview["environments"]] == ["stays", "remove"]
    assert {path["path"].split("/")[2] for path in preview["paths"] if path["fate"] == "goes"} == {"s3"}
    done = result_of(admin, "offboard", "s2", "s3", "--yes")
    assert list(results(done).items()) == [(title, "done") for title in ("s2", "s3", "s2/course", "s3/course")]
    assert set(admin.listed()) == {("admin", "course"), ("s1", "course")}
    assert admin.host.read("/home/s2/ascend-setup/envs/course/work/mine") == "thesis\n"


def test_someone_who_left_comes_back_only_with_their_own_key(admin):
    text = said(add_people(admin, [("s2", ""), ("s3", new_key(admin, "namesake"))], status=2))
    assert "Row 2: The keys of s2 were taken away" in text and "Row 3: The account s3 exists already" in text
    text = said(add_people(admin, [("s2", new_key(admin, "s2")), ("s3", "")], status=2))
    assert "Row 2" not in text and "Row 3" in text


def test_an_upgrade_of_cann_keeps_added_packages_and_the_admins_password(admin):
    admin.host.run("source ascend-setup/envs/course/activate; pip install -q tabulate", user="s1")
    password = {"ASCEND_SETUP_INDEX_PASSWORD": names.PROXY_PASSWORD}
    index = {"pip": f"https://{names.PROXY_USER}@{names.LOGIN_INDEX}"}
    admin.build(
        {"framework": "pytorch", "name": "course", "cann": {"scope": "private"}, "mirrors": index}, env=password
    )
    for user in ("admin", "s1"):
        spy = """echo 'echo "${ASCEND_SETUP_INDEX_PASSWORD-}" >>~/seen' >>ascend-setup/envs/course/activate"""
        admin.host.run(spy, user=user)
    done = result_of(admin, "upgrade", "--cann", "9.0.1", "--allow", CONSENTS, env=password)
    assert [set(admin.host.read(f"/home/{user}/seen").split()) for user in ("admin", "s1")] == [
        {names.PROXY_PASSWORD},
        set(),
    ]
    assert [fate["action"] for fate in done["plan"]["environments"]] == ["rebuilt", "rebuilt"]
    assert [line.split(":")[0] for line in done["plan"]["carried"] if "tabulate==" in line] == ["s1"]
    inside = admin.host.run(
        "source ascend-setup/envs/course/activate; pip show tabulate; echo $ASCEND_HOME_PATH", user="s1"
    )
    assert "9.0.1" in inside.stdout.splitlines()[-1]
    assert verified(admin) == {"admin": True, "s1": True}


def work_of(user, cleaning):
    items = next(disk["items"] for disk in cleaning["storage"] if disk["mount"] == "/")
    return sum(item["bytes"] for item in items if (item["kind"], item["user"]) == ("work", user))


def test_clean_deletes_only_ours_and_frees_what_it_said(admin):
    host, cann = admin.host, "/home/{}/ascend-setup/cann/9.0.0".format
    host.run(f"touch {cann('s3')}/custom-operator", user="s3")
    host.run("head -c 30M /dev/zero >ascend-setup/envs/course/work/data", user="s1")
    host.run("mkdir ascend-setup/fetched; echo mine >ascend-setup/fetched/data", user="s1")
    job = admin.start_job(admin.folder("course"), admin.folder("course") + "/generations/1/python/bin/python")
    kept = result_of(admin, "clean", "--keep", "old-versions", status=3)
    assert [
        path["path"] for path in kept["plan"]["paths"] if "/cann/" in path["path"] or "/generations/" in path["path"]
    ] == [cann("s2")]
    assert 30 << 20 < work_of("s1", kept) < 33 << 20

    before = used_bytes(admin)
    done = result_of(admin, "clean", "--yes")
    assert before - used_bytes(admin) == pytest.approx(sum(path["bytes"] for path in done["plan"]["paths"]), rel=0.05)
    assert [user for user in ("admin", *CLASS) if host.exists(cann(user))] == ["admin", "s3"]
    assert job.finish() and host.exists("/home/s1/ascend-setup/envs/course/work/data")
    assert host.exists("/home/s1/ascend-setup/fetched/data")
    assert admin.listed()["s1", "course"]["previous_generation"] is None
    assert work_of("s1", result_of(admin, "clean", "--keep", "old-versions", status=None)) >= work_of("s1", kept)
    admin.command("verify", "course", "--user", "s1")


def test_a_class_shares_chips_in_containers_and_their_image_is_cleaned_last(admin):
    admin.apply(
        {"framework": "pytorch", "method": "image", "name": "box", "chips": [0], "container": {"keep_running": False}}
    )
    rows = [(user, new_key(admin, user)) for user in ("c1", "c2")]
    assert set(
        results(json.loads(add_people(admin, rows, "--json", "--chip-count", "2", like="box").stdout)).values()
    ) == {"done"}
    admin.host.run("docker rm $(docker ps -aqf name=c2)")
    assert results(result_of(admin, "verify", "--all", status=1))["c2"] == "failed"
    assert verified(admin)["c2"] is False
    assert "/cann:" not in admin.command("clean", status=None).stdout
    admin.command("offboard", "c1", "c2", "--yes")
    admin.command("remove", "box", "--yes")
    # Docker's folder is on a disk that other test hosts write to.
    docker_bytes = "du -sB1 /var/lib/docker | cut -f 1"
    before = int(admin.host.run(docker_bytes).stdout)
    done = result_of(admin, "clean", "--yes")
    assert admin.host.run("docker images -q").stdout == ""
    promised = next(path["bytes"] for path in done["plan"]["paths"] if "/cann:" in path["path"])
    assert before - int(admin.host.run(docker_bytes).stdout) == pytest.approx(promised, rel=0.2) and promised > 0
