"""The fault lab. See README.md beside this file."""

import os

import pytest
from rig import image
from rig.condor import Condor
from rig.fault import Fault
from rig.machine import Network
from rig.slurm import Slurm


@pytest.fixture
def release():
    """Debian 13 has Slurm 24.11 and HTCondor 23.9. Parametrize this for Debian 12's Slurm 22.05."""
    return os.environ.get("LAB_RELEASE", "trixie")


@pytest.fixture
def network(release, require, tmp_path, tmp_path_factory):
    require(not image.missing_parts(), " and ".join(image.missing_parts()))
    run_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run_folder = run_folder.parent
    with Network(image.image(release), image.product(release, run_folder / release), tmp_path) as machines:
        yield machines


@pytest.fixture
def machine(network):
    """One machine with no scheduler."""
    return network.boot("head")


@pytest.fixture
def slurm(network):
    return Slurm(network)


@pytest.fixture
def condor(network):
    return Condor(network)


@pytest.fixture
def fault(request):
    return Fault(request.node.get_closest_marker("reproduces").args[0])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    outcome = yield
    if item.get_closest_marker("reproduces"):
        assert item.funcargs["fault"].was_shown_whole(), "a scenario calls ranks_first, fix and is_gone, in that order"
    return outcome
