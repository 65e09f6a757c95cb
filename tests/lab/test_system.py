"""Full disks and resource limits."""

import pytest
from pastes import failure, success

RESULT = "42 cells"


@pytest.mark.reproduces("system/disk-full")
def test_output_disk_is_full(machine, fault):
    machine.root("mkdir /data; mount -t tmpfs -o size=1M tmpfs /data")
    machine.run("mkdir /data/old-run; head -c 900K /dev/zero >/data/old-run/mesh; head -c 500K /dev/zero >result")
    work = "cp -v result /data/"
    fault.ranks_first(failure(machine, work))

    assert "/data/old-run" in machine.run(fault.fix("Free space", DIRECTORY="/data"))
    fault.is_gone(success(machine, f"rm -r /data/old-run; {work}; cmp result /data/result"))


@pytest.mark.reproduces("system/tmp-full")
def test_tmp_is_too_small(machine, fault):
    machine.root("mount -t tmpfs -o size=64K tmpfs /tmp")
    work = "seq 100000 | sort -n -S 1M | tail -1"
    fault.ranks_first(failure(machine, f"set -o pipefail; {work}"))

    export = fault.fix("TMPDIR", **{"/path/to/scratch": "/home/user"})
    fault.is_gone(success(machine, f"{export}\n{work}", "100000"))


@pytest.mark.reproduces("system/inodes-exhausted")
def test_no_inodes_left(machine, fault):
    machine.root("mkdir /data; mount -t tmpfs -o size=10M,nr_inodes=20 tmpfs /data")
    machine.fail("touch /data/part{1..20}")
    work = "mkdir -v /data/run"
    fault.ranks_first(failure(machine, f"{work} || {{ df -h /data; df -i /data; exit 1; }}"))

    fault.fix("Delete the small files")
    fault.is_gone(success(machine, f"rm /data/part*; {work}; df -h /data; df -i /data"))


@pytest.mark.reproduces("system/too-many-open-files")
def test_open_file_limit(machine, fault):
    machine.write("merge.py", "parts = [open(f'part{n}', 'w') for n in range(100)]\nprint('42 cells')\n")
    fault.ranks_first(failure(machine, "ulimit -Sn 64; python3 merge.py"))

    fault.is_gone(success(machine, f"ulimit -Sn 64; {fault.fix('ulimit')}; python3 merge.py", RESULT))


@pytest.mark.reproduces("system/stack-limit")
def test_large_array_on_the_stack(machine, fault):
    machine.write("sim.f90", """
        call solve(4000000)
        contains
        subroutine solve(n)
          real :: field(n)
          field = 42
          print '(i0, a)', int(field(n)), ' cells'
        end subroutine
        end
    """)  # fmt: skip
    machine.run("gfortran -fstack-arrays -g sim.f90 -o sim")
    fault.ranks_first(failure(machine, "ulimit -Ss 8192; ulimit -a; ./sim; exit"))

    fault.is_gone(success(machine, f"ulimit -Ss 8192; {fault.fix('ulimit')}; ./sim", RESULT))


@pytest.mark.reproduces("system/virtual-memory-limit")
def test_address_space_limit(machine, fault):
    machine.write("fit.py", "table = bytes(500 << 20)\nprint('42 cells')\n")
    fault.ranks_first(failure(machine, "ulimit -Sv 200000; ulimit -a; python3 fit.py"))

    fault.is_gone(success(machine, f"ulimit -Sv 200000; {fault.fix('ulimit')}; ulimit -a; python3 fit.py", RESULT))
