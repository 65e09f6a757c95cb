import json

import pytest

from troubleshoot import InputError
from troubleshoot.publish.output import MANIFEST, install


def folder(path, *names):
    for name in names:
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(path.name)
    return path


def files_in(path):
    return {each.relative_to(path).as_posix(): each.read_text() for each in path.rglob("*") if each.is_file()}


def test_a_second_build_removes_only_what_the_first_wrote(tmp_path):
    out = folder(tmp_path / "out", ".git/HEAD")
    install(folder(tmp_path / "first", "index.html", "gone/a/index.html", "shared/index.html"), out)
    folder(out, "CNAME", "shared/mine.txt")
    install(folder(tmp_path / "second", "index.html"), out)
    kept = files_in(out)
    del kept[MANIFEST]
    assert kept == {"index.html": "second", ".git/HEAD": "out", "CNAME": "out", "shared/mine.txt": "out"}
    assert not (out / "gone").exists()


@pytest.mark.parametrize(
    "manifest",
    [None, "{", "[]", *(json.dumps({"format": n, "files": [name]}) for n, name in ((2, "a"), (1, "../built/a")))],
)
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, manifest):
    out, built = folder(tmp_path / "out", "index.html"), folder(tmp_path / "built", "a")
    if manifest:
        (out / MANIFEST).write_text(manifest)
    before = files_in(tmp_path)
    with pytest.raises(InputError, match="new or empty folder"):
        install(built, out)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--out", "thesis", "is not a site built here"),
        ("--out", "thesis/draft.tex", "not a folder"),
        ("--pyodide", "thesis", "npm pack pyodide@"),
        ("--rules", "nowhere", "no such folder"),
    ],
)
def test_a_wrong_option_gets_one_line(cli, tmp_path, option, value, message):
    folder(tmp_path / "thesis", "draft.tex")
    done = cli("site", "build", option, value, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and message in done.stderr
    assert files_in(tmp_path) == {"thesis/draft.tex": "thesis"}
