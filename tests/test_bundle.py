import io
import json
import os
import tarfile

import pytest

import troubleshoot
from troubleshoot import InputError
from troubleshoot.bundle import archive
from troubleshoot.bundle.packing import pack
from troubleshoot.knowledge.index import load_knowledge

OUTPUT = """\
+ export DEPLOY_TOKEN=zq81-Lk0wwT
+ push zq81-Lk0wwT /home/rsmith/out.dat
connecting to 203.0.114.9 from cn14.hpc.somewhere.edu with slurm 23.02.7
slurmstepd: error: *** JOB 88120 ON cn14 CANCELLED AT 2025-03-04T10:15:02 DUE TO TIME LIMIT ***
"""
PRIVATE = ("rsmith", "cn14", "somewhere", "203.0.114.9")


@pytest.fixture
def logs(tmp_path):
    folder = tmp_path / "home" / "rsmith"
    folder.mkdir(parents=True)
    (folder / "slurm-88120.out").write_text(OUTPUT)
    (folder / "pool_password").write_text("plainwords\n")
    return folder


def members(path):
    with tarfile.open(path) as bundle:
        return {member.name: bundle.extractfile(member).read().decode() for member in bundle}


def outline(report):
    return report.status, [(each.id, each.confidence, each.jobs, each.evidence[0].line) for each in report.findings]


def test_a_bundle_holds_no_secret_or_name_and_reads_back_the_same(cli, logs, tmp_path):
    out = tmp_path / "help.tar.gz"
    done = cli("bundle", logs, "--out", out, "--tried", "asked rsmith for more time")
    assert done.returncode == 0
    shared = json.dumps(members(out)) + done.stdout
    assert not [word for word in (*PRIVATE, "zq81", "plainwords") if word in shared]
    assert not [name for name in members(out) if name.startswith("/") or ".." in name]
    assert outline(troubleshoot.diagnose(out)) == outline(troubleshoot.diagnose(logs))
    for part in ("Subject: The job reached", "Slurm 23.02.7", "DUE TO TIME LIMIT", "- asked user1 for more time"):
        assert part in done.stdout
    assert "pool_password: left out" in done.stderr


def test_names_can_be_kept_but_secrets_cannot(cli, logs, tmp_path):
    cli("bundle", logs, "--out", tmp_path / "help.tar.gz", "--keep-names")
    shared = json.dumps(members(tmp_path / "help.tar.gz"))
    assert all(word in shared for word in PRIVATE)
    assert "zq81" not in shared


def test_what_was_stated_travels_with_the_bundle(tmp_path):
    paste, out = troubleshoot.Text("Can't chirp_client_open out/status.txt:-1\n"), tmp_path / "b.tar.gz"
    leader = troubleshoot.diagnose(paste).findings[0].id
    pack(load_knowledge(), [paste], out, None, {leader: "no"}, [], keep_names=False)
    assert [entry.id for entry in troubleshoot.diagnose(out).ruled_out] == [leader]
    assert troubleshoot.diagnose(out, facts={leader: "yes"}).findings[0].id == leader


def test_the_good_run_travels_with_the_bundle(tmp_path):
    good, bad = tmp_path / "one.txt", tmp_path / "two.txt"
    good.write_text("HOME=/h\nPATH=/opt/tools/bin:/usr/bin\nLD_LIBRARY_PATH=/opt/tools/lib\n")
    bad.write_text("HOME=/h\nPATH=/usr/bin\n")
    pack(load_knowledge(), [bad], tmp_path / "b.tar.gz", str(good), {}, [], keep_names=False)
    differences = troubleshoot.diagnose(tmp_path / "b.tar.gz").environment
    assert differences
    assert differences == troubleshoot.diagnose(bad, good=good).environment


def test_a_bundle_replaces_only_a_bundle_and_does_not_swallow_it(cli, logs):
    for _ in range(2):
        assert cli("bundle", ".", cwd=logs).returncode == 0
    assert list(members(logs / "evidence.tar.gz")) == ["troubleshoot-manifest.json", "slurm-88120.out"]
    refused = cli("bundle", ".", "--out", "slurm-88120.out", cwd=logs)
    assert (refused.returncode, (logs / "slurm-88120.out").read_text()) == (2, OUTPUT)


def test_hosts_that_only_folders_name_get_stand_ins(tmp_path):
    logs = [troubleshoot.Text("all is well\n", f"orca{n}/slurmd.log") for n in (1, 2)]
    pack(load_knowledge(), logs, tmp_path / "b.tar.gz", None, {}, [], keep_names=False)
    assert "orca" not in json.dumps(members(tmp_path / "b.tar.gz"))


def test_a_pipe_is_no_place_for_a_bundle(logs, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="is not a bundle"):
        pack(load_knowledge(), [logs], tmp_path / "pipe", None, {}, [], keep_names=False)


def test_too_much_text_is_refused(logs, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_CHARACTERS", 100)
    with pytest.raises(InputError, match="a bundle holds up to"):
        pack(load_knowledge(), [logs], tmp_path / "b.tar.gz", None, {}, [], keep_names=False)
    assert not (tmp_path / "b.tar.gz").exists()


def bundle_with_manifest(path, manifest):
    with tarfile.open(path, "w:gz") as bundle:
        for name, text in {
            "troubleshoot-manifest.json": manifest,
            "collected/queue.txt": "Segmentation fault\n",
        }.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            bundle.addfile(member, io.BytesIO(text.encode()))
    return path


def test_format_1_opens_whole(tmp_path):
    manifest = """{"troubleshoot_manifest": 1, "host": null, "facts": {}, "tried": [], "good": [],
        "job": {"id": "7", "scheduler": "Slurm 22.05.8", "state": "failed", "headline": "Job 7 failed.", "details": [],
                "reason": "NonZeroExitCode",
                "resources": [{"name": "memory", "asked": "1G", "used": "9M",
                               "advice": "", "line": "", "proposed": ""}]},
        "jobs_of_files": {"collected/queue.txt": "7"}, "skipped": [{"file": "slurmd.log", "reason": "elsewhere"}]}"""
    report = troubleshoot.diagnose(bundle_with_manifest(tmp_path / "b.tar.gz", manifest))
    assert (report.job.headline, report.job.resources[0].used) == ("Job 7 failed.", "9M")
    assert (report.findings[0].jobs, report.skipped[0].reason, report.files_read) == (("7",), "elsewhere", 1)


@pytest.mark.parametrize(
    ("manifest", "complaint"),
    [
        ('{"troubleshoot_manifest": 2}', "upgrade troubleshoot"),
        ('{"troubleshoot_manifest": 1', "damaged"),
        ("[]", "damaged"),
    ],
)
def test_a_newer_or_damaged_manifest_is_named(tmp_path, manifest, complaint):
    with pytest.raises(InputError, match=complaint):
        troubleshoot.diagnose(bundle_with_manifest(tmp_path / "b.tar.gz", manifest))
