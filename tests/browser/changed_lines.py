"""Rules' example lines as another user would have them: the same message with other values."""

import re

from troubleshoot.authoring.check import diagnose_example

NAMES = "okoro lindqvist mtanaka genome_v2 run-final basalt wrf_nest cryoem t2k_mc plasma07 seqdata orca5".split()
VALUES = re.compile(
    r"(?P<path>(?<![\w/:])(?:/[\w.+-]+){2,})"
    r"|(?P<host>\b(?:node|cn|gpu|exec|login|compute|worker|nid|ap|ep|submit)-?\d+\b)"
    r"|(?P<file>\b[\w-]+(?=\.(?:py|sh|c|cpp|f90|R|txt|dat|csv|sub|dag|out|err|log|sif|h5)\b))"
    r"|(?P<user>\b(?:ada|ana|alice|bob|example)\b)"
    r"|(?P<number>\d+)"
)


def with_other_values(line, random):
    def other(found):
        if found["path"]:
            return "/".join(["", random.choice(["gpfs", "lustre", "home", "work"]), *random.sample(NAMES, 3)])
        if found["host"]:
            return f"{random.choice(['hx', 'tiger', 'r4c'])}{random.randrange(1000):03}"
        if found["number"]:
            return "".join(random.choices("123456789", k=len(found[0])))
        return random.choice(NAMES)

    # A code is part of the message: with another one, it is another fault.
    pieces = re.split(r"((?i:\b(?:errno|code|subcode|signal|status|error|value)\b[ =:(]*-?\d+)|\): \d+,)", line)
    return "".join(piece if n % 2 else VALUES.sub(other, piece) for n, piece in enumerate(pieces))


def decisive_line(diagnosis, knowledge, random):
    """The first line of evidence that the product itself quotes for one of the rule's examples."""
    report = diagnose_example(random.choice(diagnosis.examples), knowledge)
    finding = next(finding for finding in report.findings if finding.id == diagnosis.id)
    return " ".join(finding.evidence[0].text.split())


def queries(catalogue, random, count):
    for diagnosis in random.sample(list(catalogue.diagnoses.values()), count):
        yield diagnosis.id, with_other_values(decisive_line(diagnosis, catalogue.knowledge, random), random)
