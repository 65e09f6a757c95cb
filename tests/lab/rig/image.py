"""What every machine starts from: a Debian image, and the product as pip installs it."""

import contextlib
import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[3]
_RECIPE = Path(__file__).with_name("build-image.sh")
_PYTHONS = {"trixie": "3.13", "bookworm": "3.11"}
_LAUNCHER = """#!/usr/bin/python3 -I
import sys
sys.path.insert(0, "/opt/troubleshoot")
from troubleshoot.__main__ import main
main()
"""


def missing_parts():
    return ["root"] * (os.geteuid() != 0) + [tool for tool in ("mmdebstrap", "nsenter") if not shutil.which(tool)]


@contextlib.contextmanager
def _alone_at(folder):
    """Test processes run side by side; the first one builds."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def image(release):
    """Built once for each version of the recipe."""
    cache = Path(os.environ.get("LAB_CACHE", "/var/cache/troubleshoot-lab"))
    folder = cache / f"{release}-{hashlib.sha256(_RECIPE.read_bytes()).hexdigest()[:10]}"
    with _alone_at(folder):
        if not folder.exists():
            draft = folder.with_suffix(".draft")
            subprocess.run(["rm", "-rf", "--one-file-system", draft], check=True)
            subprocess.run([_RECIPE, release, draft], check=True)
            draft.rename(folder)
    return folder


def product(release, folder):
    with _alone_at(folder):
        if not (folder / "bin" / ".ready").exists():
            uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode=copy", "--no-config"]
            target = ["--target", folder, "--python-version", _PYTHONS[release], "--reinstall-package", "troubleshoot"]
            subprocess.run([*uv, *target, f"{CHECKOUT}[cluster]"], check=True)
            (folder / "bin" / "troubleshoot").write_text(_LAUNCHER)
            inside = "mount --bind $1 $2/mnt && mount -t tmpfs tmpfs $2/tmp && chroot $2 python3 -m compileall -qq /mnt"
            subprocess.run(["unshare", "--mount", "--net", "bash", "-c", inside, "-", folder, image(release)])
            (folder / "bin" / ".ready").touch()
    return folder


if __name__ == "__main__":  # CI builds the images while it installs the rest
    for name in _PYTHONS:
        image(name)
