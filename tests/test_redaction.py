import ipaddress
import re
import string

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from troubleshoot.bundle.names import EVERYONES
from troubleshoot.bundle.standins import StandIns
from troubleshoot.redact import redact

SECRET_PLACES = [
    "export HF_TOKEN={}",
    'declare -x AWS_SECRET_ACCESS_KEY="{}"',
    "StoragePass={}",
    "MY_PASSPHRASE=three words {}",
    "StoragePass=it's{}",
    "SEC_PASSWORD     = {}",
    'Environment = "HOME=/h DB_PASSWORD2={} LANG=C"',
    "setenv WANDB_API_KEY {}",
    '{{"api_key": "{}"}}',
    "  auth_token: {}",
    "db_password: '{}'",
    'PASSWORD="{} with an unclosed quote',
    "fetch https://deploy:{}@git.example.org/repo",
    "GET https://store.example.org/in.dat?X-Amz-Signature={}",
    "tool --api-key {} --fast",
    "Authorization: Basic {}",
    "Authorization: {}",
    "Cookie: session={}",
    "curl -H 'PRIVATE-TOKEN: {}' https://example.org",
    "password: {} # the database's",
    'os.environ["HF_TOKEN"] = "{}"',
    "docker login -u deploy -p {}",
    "wandb login {}",
    "Using token {} for the upload",
    "ldap_default_authtok = {}",
    "bindpw {}",
    "echo {} | sudo -S ls",
    "<password>{}</password>",
    "pushed with npm_{}",
    "machine ftp.example.org login deploy password {}",
    "curl -s -u deploy:{} https://example.org",
    "mysql -u slurm -p{} slurm_acct_db",
    "grant all on db.* to slurm identified by '{}';",
    "> -----BEGIN OPENSSH PRIVATE KEY-----\n> {}\n> -----END OPENSSH PRIVATE KEY-----",
    "-----BEGIN RSA PRIVATE KEY-----\n{}",
]
USER_PLACES = [
    "cannot open /home/{}/in.dat",
    "cd /gpfs/users/{}/run",
    "UserId={}(1500) GroupId=lab(20)",
    'Owner = "{}"',
    "USER={}",
    "[{}@localhost ~]$ squeue",
    "uid=1500({}) gid=20",
    "  812 short fit {} PD 0:00 1 (Priority)",
    " 56.0   {}  3/4  10:15 Error",
    "mail {}@example.org",
    "error: User {} not found",
    "Accepted publickey for {} from there",
    "ls /lustre/scratch/{}/run",
    "-rw-r--r-- 1 {} lab 12 Mar  4 10:15 a.txt",
    "sacct -X -u {}",
]
HOST_PLACES = [
    "NodeList={}",
    "srun: error: {}: task 0: Killed",
    "*** JOB 5 ON {} CANCELLED AT",
    "[{}:41822] *** An error occurred",
    "Error from slot1_2@{}.physics.somewhere.edu: no",
    "Mar  4 10:15:02 {} slurmd[80]: error",
    "error: Nodes {} not responding",
    "batch* up infinite 1 drain {}",
    "PID 12 RUNNING AT {}",
    "MASTER_ADDR={}",
    "nfs: server {} not responding",
]
secrets = st.text(string.ascii_letters + string.digits, min_size=19, max_size=40).map(lambda text: "7Q" + text)
users = st.from_regex(r"[j-z]{4,8}", fullmatch=True).filter(lambda name: name not in EVERYONES)
hosts = st.from_regex(r"[j-z]{2,5}-?[0-9]{2,3}", fullmatch=True)
ordinary_lines = st.lists(st.sampled_from(["", "step 4 of 9", 'say "hello', "it's done"]), max_size=3)


def with_stand_ins(text, phrases=""):
    return StandIns([text], [], [], phrases).apply(text)


@pytest.mark.parametrize("place", SECRET_PLACES)
@given(secret=secrets, before=ordinary_lines, after=ordinary_lines, line_end=st.sampled_from(["\n", "\r\n"]))
def test_a_secret_goes_and_the_lines_around_it_stay(place, secret, before, after, line_end):
    text = line_end.join([*before, *place.format(secret).split("\n"), *after])
    cleaned = redact(text)
    assert secret[-12:] not in cleaned
    lines = [line.removesuffix("\r") for line in cleaned.split("\n")]
    assert len(lines) == text.count("\n") + 1
    assert lines[: len(before)] == before
    assert lines[len(lines) - len(after) :] == after
    assert redact(cleaned) == cleaned


@pytest.mark.parametrize(
    "line",
    [
        "error: Munge decode failed: Invalid credential",
        "token: expired",
        "max_tokens=512 bypass=1 eos_token_id=2",
        "error: Invalid job credential: uid=1500 2025-03-04T10:15:02",
        "Reading token: /var/run/secrets/pool-2/token",
        "mysql --protocol=tcp -P 3306",
    ],
)
def test_messages_about_secrets_are_kept(line):
    assert redact(line) == line


@pytest.mark.parametrize("place", USER_PLACES)
@given(user=users)
def test_a_user_seen_once_is_replaced_everywhere(place, user):
    assume(user not in place)
    first, second = with_stand_ins(f"{place.format(user)}\nask {user} about {user}_run.log").split("\n")
    assert first == place.format("user1")
    assert second == "ask user1 about user1_run.log"


@pytest.mark.parametrize("place", HOST_PLACES)
@given(host=hosts)
def test_a_host_seen_once_is_replaced_everywhere(place, host):
    first, second = with_stand_ins(f"{place.format(host)}\n{host} is slow").split("\n")
    stand_in = second.split()[0]
    assert stand_in != host
    assert stand_in in first
    assert host not in first
    assert "somewhere" not in first


@given(st.lists(hosts, min_size=2, max_size=6, unique=True))
def test_different_hosts_stay_different(names):
    replaced = with_stand_ins("\n".join(f"NodeName={name}" for name in names)).split("\n")
    assert len(set(replaced)) == len(names)


@given(st.lists(st.ip_addresses(network="128.0.0.0/5"), min_size=2, max_size=6, unique=True))
def test_addresses_are_replaced_one_for_one(addresses):
    text = "\n".join(f"<{address}:9618?addrs={address}-9618>" for address in addresses)
    pairs = re.findall(r"<(.+):9618\?addrs=(.+)-9618>", with_stand_ins(text))
    assert all(first == second for first, second in pairs)
    assert len(set(pairs)) == len(addresses)
    assert not {ipaddress.ip_address(first) for first, _ in pairs} & set(addresses)


def test_what_rules_rely_on_survives():
    text = "NodeList=gpu[01-04] gpu03.cs.uni.edu uni.edu 127.0.0.1 192.168.7.2 192.168.7.9 version 2.4.1.7 scipy.io"
    assert with_stand_ins(text).split() == [
        "NodeList=host-a[01-04]", "host-a03.site2.site1.example", "site1.example", "127.0.0.1",
        "10.250.1.2", "10.250.1.9", "version", "2.4.1.7", "scipy.io",
    ]  # fmt: skip


def test_a_user_whose_name_is_a_word_does_not_garble_known_messages():
    text = "/home/max/run: max jobs exceeded"
    assert with_stand_ins(text, phrases="max jobs exceeded") == "/home/user1/run: max jobs exceeded"


@pytest.mark.parametrize(
    "table",
    [
        "JobID|User|State|NodeList\n812|rsmith|FAILED|orca",
        "JobID      User   State NodeList\n----- --------- ------- --------\n812      rsmith  FAILED     orca",
        "JobID   JobName      User NodeList\n812      my fit    rsmith     orca",
    ],
)
def test_names_are_found_under_a_tables_titles(table):
    assert not re.search("rsmith|orca", with_stand_ins(table))


@pytest.mark.parametrize(
    ("text", "private"),
    [
        ("from 2607:F8B0:4005:80A::200E port 22", "F8B0"),
        ("peer:2a01:4f8:c17:1::2", "4f8"),
        ("addrs=[2620-0-e50--5]-9618", "e50"),
        ("link AA:BB:CC:11:22:33", "AA:BB"),
        ("--mail-user=19rsmith@students.somewhere.pl", "rsmith|somewhere"),
        ("ALLOW_WRITE = *.somewhere.edu", "somewhere"),
        ("error: Node orca appears to have a different slurm.conf", "orca"),
        ("NodeName=orca07 ORCA07", "(?i)orca"),
    ],
)
def test_other_ways_to_write_a_name_or_address(text, private):
    assert not re.search(private, with_stand_ins(text))


def test_what_only_looks_like_a_name_stays():
    text = "trained on CIFAR10 on A100 on python3 with torch@latest and cuda 11.8.0.1; /work/build/x: build failed"
    assert with_stand_ins(text) == text
