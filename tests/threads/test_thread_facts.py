import pytest
from hypothesis import given
from hypothesis import strategies as st

from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.threads.facts.analysis import Analyst
from troubleshoot.threads.facts.lines import label_lines
from troubleshoot.threads.formats.headers import make_message

REPORT = "My jobs fail on the new nodes, and I cannot see why."
ADVICE = "You need to raise the limit on open files in the unit file."


def facts(*posts, subject="[site-users] New nodes"):
    """Each post is 'Sender: body', and answers the one before."""
    messages = [
        make_message(str(n), subject, post.partition(":")[0], "", post.partition(": ")[2], map(str, range(n)))
        for n, post in enumerate(posts)
    ]
    return Analyst(load_knowledge()).analyse(messages)[0]


PIECES = [
    "", " ", "?", "> ", ">> x", "| a", "-- ", "-" * 70, "From: Helper", "To: x", "Sent: y", "--- Original Message ---",
    "On Monday, Asker wrote:", "Error in f() :", "Thanks,", "It works now.", "\x1b[31m\ud800", "$ ls", REPORT, ADVICE,
]  # fmt: skip


@given(st.lists(st.tuples(st.sampled_from(["Asker", "Helper", ""]), st.lists(st.sampled_from(PIECES))), min_size=1))
def test_any_thread_has_consistent_facts(posts):
    thread = facts(*(f"{sender}: " + "\n".join(lines) for sender, lines in posts))
    assert (thread.fix_message in thread.message_ids) == (thread.outcome == "solved")


def test_each_kind_of_line():
    lines = [
        ("text", "I ran this on the login node:"),
        ("command", "> srun --help"),
        ("output", "srun: error: plugin failed to load"),
        ("command", "[root at node1 ~]# sinfo"),
        ("output", "-" * 70),
        ("output", "There are not enough slots available in the system."),
        ("output", "-" * 70),
        ("quote", "On Tue, 30 Jan 2024, Helper wrote:"),
        ("quote", "> Did you run make install?"),
        ("text", "Yes, I did that twice."),
        ("signature", "-- "),
        ("signature", "Asker, Research Computing"),
        ("quote", "-----Original Message-----"),
        ("quote", "An earlier mail."),
    ]
    assert [line.label for line in label_lines([text for _, text in lines])] == [label for label, _ in lines]


def test_a_line_that_was_said_before_is_a_quote_even_if_it_is_code():
    assert label_lines(["> library(Rmpi)"])[0].label == "command"
    assert label_lines(["> library(Rmpi)"], lambda _: True)[0].label == "quote"


@pytest.mark.parametrize(
    ("last_word", "outcome"),
    [
        ("Asker: Thanks, that did the trick.", "solved"),
        ("Asker: It works now.", "solved"),
        ("Asker: That fixed the problem. Now I get another error.", "solved"),
        ("Asker: I think I managed to solve it with a symlink.? It is below.", "solved"),
        ("Asker: Thanks! The examples ran, so everything worked. My own job still fails.", "answered"),
        ("Asker: I got things mostly running.", "answered"),
        ("Asker: Thanks, that makes sense. I will try it.", "answered"),
        ("Asker: Thanks! I hope this works.", "answered"),
        ("Asker: Thanks, but that did not solve the problem.", "answered"),
        ("Asker: Thanks. It works only on one node.", "answered"),
        ("Asker: Thanks! That works, but the job still fails.", "answered"),
        ("Asker: On Monday, Helper wrote:\n> Here that solved the problem.\nI will ask our admins.", "answered"),
        ("Bystander: Thanks, it works now for me.", "answered"),
    ],
)
def test_only_the_reporter_can_say_that_it_is_solved(last_word, outcome):
    assert facts(f"Asker: {REPORT}", f"Helper: {ADVICE}", last_word).outcome == outcome


@pytest.mark.parametrize(
    ("words", "is_a_problem"),
    [
        ("What do you do if a long job crashes?", False),
        ("It does not need an installation.", False),
        ("I wonder if I made a mistake, as I don't see any speedup.", True),
    ],
)
def test_an_imagined_failure_is_no_problem(words, is_a_problem):
    assert facts(f"Asker: {words}").problem == is_a_problem


def test_an_earlier_fix_does_not_solve_the_question():
    overcome = "Asker: The build failed, but I finally got that to work."
    assert facts(overcome).outcome == "solved"
    assert facts(f"{overcome} Now I want to use MPI, and it crashes.").outcome == "open"


def test_an_error_may_be_pasted_with_quote_marks():
    (error,) = facts(
        "Asker: When I save it, I get the following error:\n\n>>VIEWER ERROR: can't bind the window"
    ).errors
    assert error.text.endswith("can't bind the window")


def test_of_a_quoted_digest_only_the_answered_mail_counts():
    digest = "".join(
        f"> Subject: [site-users] Trouble with {name}\n>\n> {REPORT} I get:\n>\n> {name}: error: no licence\n>\n"
        for name in ("solver", "mesher", "viewer")
    )
    thread = facts(f"Helper: {ADVICE}\n\n{digest}", subject="Trouble with mesher (site-users Digest, Vol 3, Issue 1)")
    assert [error.text for error in thread.errors] == ["mesher: error: no licence"]


def test_a_claim_can_be_taken_back():
    thread = facts(f"Asker: {REPORT}", f"Helper: {ADVICE}", "Asker: It works now.", "Asker: I spoke too soon.")
    assert (thread.outcome, thread.fix_message) == ("answered", None)


def test_without_an_answer_it_is_open():
    assert facts(f"Asker: {REPORT} It works on my laptop!", "Other: I have the same problem here.").outcome == "open"
    assert not facts("Asker: Which book on MPI would you recommend?").problem


def test_the_fix_is_in_the_advice_or_in_the_reporters_own_mail():
    followed = facts(f"Asker: {REPORT}", f"Helper: Hi,\n\n{ADVICE}\n\nRegards,\nHelper", "Asker: That did the trick.")
    assert (followed.fix_message, followed.passage) == ("1", ADVICE)
    found = facts(f"Asker: {REPORT}", f"Helper: {ADVICE}", "Asker: I solved it by removing a stale lock file.")
    assert (found.outcome, found.fix_message) == ("solved", "2")


def test_a_question_and_its_answer_are_recovered_from_quotes():
    thread = facts(
        "Asker: I added the variable, and everything seems fine after this. Thank you!\n\n"
        "----- Original Message -----\nFrom: Helper\nTo: the list\nSent: Tuesday\n\n"
        "On Monday, Asker wrote:\n> Our schedd dies at once with the stable version 9.0.1, and I disabled SELinux.\n"
        "> condor_schedd: error: cannot start a shadow\n\n"
        "I think that you must set USE_CLONE_TO_CREATE_PROCESSES to false on that machine.",
        subject="Re: [HTCondor-users] schedd dies",
    )
    assert (thread.outcome, thread.software) == ("solved", {"htcondor": "9.0.1"})
    assert thread.tried == ("clone-off", "selinux-off")
    assert [error.text for error in thread.errors] == ["condor_schedd: error: cannot start a shadow"]


def test_a_scrubbed_question_is_restored_from_the_reply():
    thread = facts(
        "Asker: An embedded and charset-unspecified text was scrubbed...\nName: not available\n",
        f"Helper: On Monday, someone wrote:\n> {REPORT}\n> We run Slurm 23.02.7 here.\n\n{ADVICE}",
        "Asker: It works now.",
    )
    assert (thread.outcome, thread.software) == ("solved", {"slurm": "23.02.7"})


def test_errors_are_unwrapped_and_code_is_not_one():
    thread = facts(
        'Asker: I get "permission denied for user" from it, and then:\n\n'
        '> if (bad) stop("cannot go on")\n'
        "Error in load_mesh(path) :\n  the boundary file of this case could not be opened by any of the\nworkers\n\n"
        "checking for error.h... yes\n"
    )
    assert [error.text for error in thread.errors] == [
        "Error in load_mesh(path) : the boundary file of this case could not be opened by any of the workers",
        "permission denied for user",
    ]


def test_versions_platform_and_remedies_are_the_reporters():
    thread = facts(
        "Asker: It fails since we went from Open MPI 3.1.6 to Open MPI 4.1.5-2 on Rocky 9. I reinstalled it and "
        "disabled the firewall. Should I try disabling SELinux? Is it better on Windows?\n\n"
        "$ ls /opt/gcc-9.1.0/bin\n$ module load cuda/12.2",
        "Helper: We use MPICH 4.1 on Debian, and I disabled SELinux there.",
    )
    assert thread.software == {"cuda": "12.2", "openmpi": "4.1.5"}
    assert (thread.platform, thread.tried) == (("rocky",), ("firewall-off", "reinstall"))
