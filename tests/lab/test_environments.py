"""Lmod, Python environments, shared libraries and scripts."""

import pytest
from pastes import failure, success
from rig.fault import assert_no_alarm

LMOD = "source /etc/profile.d/lmod.sh; module use ~/modules"
RESULT = "42 cells"


@pytest.fixture
def solver(machine):
    """The module solver/2.1, which provides the command `solve`."""
    machine.write("sw/bin/solve", "#!/bin/sh\necho 42 cells\n", mode="755")
    machine.write("modules/solver/2.1.lua", 'prepend_path("PATH", "/home/user/sw/bin")\n')


@pytest.mark.reproduces("env/module-unknown")
def test_module_version_is_gone(machine, solver, fault):
    fault.ranks_first(failure(machine, f"{LMOD}; set +e; module load solver/1.9; solve"))

    command = fault.fix("a version that is listed", NAME="solver", VERSION="2.1")
    fault.is_gone(success(machine, f"{LMOD}; {command}; solve", RESULT))


@pytest.mark.reproduces("env/module-command-undefined")
def test_script_has_no_module_command(machine, solver, fault):
    work = "module use ~/modules\nmodule load solver\nsolve\n"
    machine.write("job.sh", f"#!/bin/bash\n{work}", mode="755")
    fault.ranks_first(failure(machine, "./job.sh"))

    machine.write("job.sh", f"{fault.fix('login shell')}\n{work}", mode="755")
    fault.is_gone(success(machine, "./job.sh", RESULT))


@pytest.mark.reproduces("env/module-conflict")
def test_conflicting_modules(machine, solver, fault):
    machine.write("modules/legacy/1.lua", 'setenv("LEGACY", "1")\n')
    machine.run("""echo 'conflict("legacy")' >>modules/solver/2.1.lua""")
    session = f"{LMOD}; module load legacy"
    fault.ranks_first(failure(machine, f"{session}; module load solver"))

    fault.is_gone(success(machine, f"{session}; {fault.fix('module swap')}; solve", RESULT))


@pytest.mark.reproduces("env/module-prerequisite-missing")
def test_module_needs_another(machine, solver, fault):
    machine.write("modules/gcc/14.lua", 'setenv("CC", "gcc")\n')
    machine.run("""echo 'prereq("gcc/14")' >>modules/solver/2.1.lua""")
    fault.ranks_first(failure(machine, f"{LMOD}; module load solver"))

    fault.is_gone(success(machine, f"{LMOD}; {fault.fix('prerequisite first')}; solve", RESULT))


@pytest.mark.reproduces("env/python-package-missing")
def test_venv_not_activated_in_the_script(machine, fault):
    machine.run("python3 -m venv --without-pip venv; cd venv/lib/*/site-packages; echo 'CELLS = 42' >meshlib.py")
    machine.write("fit.py", "import meshlib\nprint(meshlib.CELLS, 'cells')\n")
    fault.ranks_first(failure(machine, "python3 fit.py"))

    activate = fault.fix("activate", **{"/PATH/TO": "/home/user"})
    fault.is_gone(success(machine, f"{activate}\npython3 fit.py", RESULT))


@pytest.mark.reproduces("env/python-file-shadows-module")
def test_own_file_named_like_a_standard_module(machine, fault):
    machine.write("random.py", "SEED = 1\n")
    machine.write("fit.py", "import random\nprint(random.randint(42, 42), 'cells')\n")
    fault.ranks_first(failure(machine, "python3 fit.py"))

    fault.is_gone(success(machine, f"{fault.fix('Rename')}; python3 fit.py", RESULT))


@pytest.mark.reproduces("env/python-variable-not-set")
def test_variable_set_but_not_exported(machine, fault):
    machine.write("fit.py", "import os\nprint(os.environ['MESH_SIZE'], 'cells')\n")
    fault.ranks_first(failure(machine, "MESH_SIZE=42; python3 fit.py"))

    fault.is_gone(success(machine, f"{fault.fix('export', VALUE='42')}\npython3 fit.py", RESULT))


@pytest.mark.reproduces("env/locale-not-usable")
def test_locale_not_installed(machine, fault):
    machine.write("fit.py", "import locale\nlocale.setlocale(locale.LC_ALL, '')\nprint('42 cells')\n")
    forwarded = "export LANG=de_DE.UTF-8"
    fault.ranks_first(failure(machine, f"{forwarded}; python3 fit.py"))

    fault.is_gone(success(machine, f"{forwarded}; {fault.fix('LC_ALL')}\npython3 fit.py", RESULT))


@pytest.mark.reproduces("env/library-not-found")
def test_shared_library_off_the_search_path(machine, fault):
    machine.write("mesh.c", "int cells(void) { return 42; }\n")
    machine.write("sim.c", '#include <stdio.h>\nint cells(void);\nint main(void) { printf("%d cells", cells()); }\n')
    machine.run("mkdir lib; gcc -shared -fPIC mesh.c -o lib/libmesh.so; gcc sim.c -Llib -lmesh -o sim")
    fault.ranks_first(failure(machine, "./sim"))

    fault.is_gone(success(machine, fault.fix("LD_LIBRARY_PATH", **{"/PATH/TO": "/home/user"}) + "\n./sim", RESULT))


@pytest.mark.reproduces("env/windows-line-endings")
def test_script_saved_on_windows(machine, fault):
    machine.run(r"printf '#!/bin/bash\r\necho 42 cells\r\n' >job.sh; chmod +x job.sh")
    # bash 5.2 says the same of any missing interpreter, so only the script can tell them apart.
    fault.ranks_first(machine.diagnose("job.sh", "-", text=machine.fail("./job.sh")))

    fault.is_gone(success(machine, fault.fix("sed", SCRIPT="job.sh") + "\n./job.sh", RESULT))


@pytest.mark.reproduces("env/not-executable")
def test_script_lacks_the_execute_bit(machine, fault):
    machine.write("solve.sh", "#!/bin/sh\necho 42 cells\n")
    fault.ranks_first(failure(machine, "./solve.sh"))

    fault.is_gone(success(machine, fault.fix("chmod") + "; ./solve.sh", RESULT))


def test_lmod_notices_raise_no_alarm(machine, solver):
    machine.write("modules/solver/1.9.lua", 'setenv("SOLVER", "old")\n')
    report = success(machine, f"{LMOD}; module load solver/1.9; module load solver/2.1; module list; solve", "reloaded")
    assert_no_alarm(report, ("healthy", "inconclusive"))
