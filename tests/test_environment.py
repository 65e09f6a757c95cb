import json

import pytest

from troubleshoot import InputError, Text, diagnose
from troubleshoot.environment.differences import differences
from troubleshoot.environment.dumps import parse_dump
from troubleshoot.redact import redact


def changes(good, bad):
    dumps = (parse_dump("env", enumerate(text.split("\n"), 1)) for text in (good, bad))
    return [(each.family, each.summary) for each in differences(*dumps)]


@pytest.mark.parametrize(
    ("good", "bad", "family", "summary"),
    [
        ("PATH=/a:/b", "PATH=/b:/a", "programs", "PATH puts /b before /a"),
        ("PATH=/a:/b", "PATH=/b:/c", "programs", "PATH lacks /a and adds /c"),
        ("LOADEDMODULES=gcc/13:fftw/3", "LOADEDMODULES=gcc/13", "modules", "LOADEDMODULES lacks fftw/3"),
        ("LD_LIBRARY_PATH=/opt/slurm-23.02/lib", "", "libraries", "LD_LIBRARY_PATH is not set"),
        ("DATA=/data/job1", "DATA=/data/job2", "other", "DATA is /data/job2"),
        ("CONDA_PREFIX=/envs/x", "", "conda", "CONDA_PREFIX is not set"),
        ("CUDA_VISIBLE_DEVICES=0,1", "CUDA_VISIBLE_DEVICES=10000", "gpus", "CUDA_VISIBLE_DEVICES is 10000"),
        ('declare -x OMP_NUM_THREADS="8"', "OMP_NUM_THREADS=1", "threads", "is 1 in the failing run, and 8"),
        ("BASH_FUNC_module%%=() {  eval x;\n_status=1\n}", "", "modules", "BASH_FUNC_module is not set"),
        ("MY_TOKEN=first", "MY_TOKEN=second", "other", "MY_TOKEN has another value"),
    ],
)
def test_a_difference_that_matters(good, bad, family, summary):
    ((found_family, found_summary),) = changes(good, bad)
    assert found_family == family
    assert summary in found_summary


def test_noise_is_ignored():
    good = "PATH=/a/:/b:/a\nSHLVL=1\nSSH_TTY=/dev/pts/1\nCUDA_VISIBLE_DEVICES=0\nCACHE=/execute/dir_1\nMY_TOKEN=same"
    bad = "PATH=/a:/b\nSHLVL=3\nSLURM_JOB_ID=4\nCUDA_VISIBLE_DEVICES=3\nCACHE=/execute/dir_22\nMY_TOKEN=same"
    assert changes(good, bad) == []


SECRETS = {
    "WANDB_API_KEY": "s3cr3t-one",
    "DB_PASSWORD": "s3cr3t two",
    "PGPASSWORD": "s3cr3t-three",
    "https_proxy": "http://ada:s3cr3t@proxy.example.org:3128",
    "SSHPASS": "s3cr3t",
    "DB_PW": "s3cr3t",
    "OPTS": "--password s3cr3t --api-token s3cr3t -v",
    "DSN": "Server=db;Pwd=s3cr3t;",
    "REMOTE": "https://s3cr3t@git.example.org/x redis://ada:a/s3cr3t@db postgres://ada:p@s3cr3t@db",
    "SIGNER": "-----BEGIN PRIVATE KEY-----\nMadeUp\ns3cr3t==\n-----END PRIVATE KEY-----",
    "INNOCENT": "ghp_s3cr3tABCDEFGHIJKLMNOPQRSTUV",
}


def test_no_command_prints_a_secret(cli, tmp_path):
    (tmp_path / "login.env").write_text("PATH=/a:/b\n" + "".join(f"{k}={v}\n" for k, v in SECRETS.items()))
    (tmp_path / "batch.env").write_text("PATH=/b\nSLURM_JOB_ID=1\nDB_PASSWORD=s3cr3t-other\n")
    (tmp_path / "job.err").write_text("run.sh: line 2: fit: command not found\n\n\n\nerror: API_TOKEN=s3cr3t refused\n")
    runs = [
        cli("env", "snapshot", env=SECRETS),
        *(cli("env", "diff", tmp_path / "login.env", tmp_path / "batch.env", "--format", f) for f in ("text", "json")),
        *(cli("diagnose", tmp_path, "--format", f) for f in ("text", "json", "markdown")),
    ]
    for run in runs:
        assert "<hidden>" in run.stdout
        assert "s3cr3t" not in run.stdout + run.stderr


@pytest.mark.parametrize(
    "line",
    ["Invalid credential: expired", "syntax error near unexpected token `('", "TOKENIZERS_PARALLELISM=false"],
)
def test_ordinary_lines_are_not_redacted(line):
    assert redact(line) == line


@pytest.mark.parametrize(
    "line", ["login failed: password: s3cr3t", "Authorization: Basic s3cr3t", r'{"env": "MY_TOKEN=\"s3cr3t\""}']
)
def test_a_secret_in_a_log_line_is_hidden(line):
    assert "s3cr3t" not in redact(line)


def test_a_snapshot_can_be_compared(cli, tmp_path):
    for name, threads in (("good", "8"), ("bad", "1")):
        (tmp_path / name).write_text(cli("env", "snapshot", env={"OMP_NUM_THREADS": threads, "X": "a\nb"}).stdout)
    run = cli("env", "diff", tmp_path / "good", tmp_path / "bad", "--format", "json")
    assert (run.returncode, [each["name"] for each in json.loads(run.stdout)]) == (1, ["OMP_NUM_THREADS"])
    assert cli("env", "diff", tmp_path / "good", tmp_path / "good").returncode == 0


def test_two_dumps_in_a_folder_are_compared_the_right_way_round():
    report = diagnose(Text("PATH=/b\nSLURM_JOB_ID=1", "one"), Text("PATH=/a:/b", "two"))
    assert report.environment[0].missing == ("/a",)


def test_dumps_that_cannot_be_told_apart_need_good():
    one, two = Text("PATH=/b", "one"), Text("PATH=/a:/b", "two")
    assert "--good" in diagnose(one, two).skipped[0].reason
    assert diagnose(one, two, good=two).environment[0].missing == ("/a",)
    with pytest.raises(InputError, match="needs the failing run's environment too"):
        diagnose(Text("just a log"), good=one)
