"""Open MPI, started by hand and under Slurm."""

import pytest
from pastes import failure, success
from rig.fault import assert_no_alarm

# The machine may have a single core.
MPIRUN = "mpirun --oversubscribe -np 2"
PROGRAM = """
#include <mpi.h>
#include <stdio.h>
int main(int argc, char **argv) {
    int rank, size, data[8] = {0};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (rank == 0) MPI_Send(data, 8, MPI_INT, 1, 0, MPI_COMM_WORLD);
    if (rank == 1) MPI_Recv(data, 8, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == 0) printf("%d ranks took part\\n", size);
    MPI_Finalize();
    return 0;
}
"""
RESULT = "2 ranks took part"


def build(machine, source=PROGRAM):
    machine.write("sim.c", source)
    machine.run("mpicc sim.c -o sim")


def job_report(slurm, script, options=""):
    job = slurm.run(script, options)
    assert RESULT in slurm.head.run(f"cat slurm-{job}.out")
    return slurm.diagnose(job)


@pytest.mark.reproduces("mpi/not-enough-slots")
def test_more_ranks_than_slots(machine, fault):
    build(machine)
    machine.write("hosts", "head slots=2\n")
    fault.ranks_first(failure(machine, "mpirun -np 3 --hostfile hosts ./sim"))

    command = fault.fix("--oversubscribe", **{"./PROGRAM": "--hostfile hosts ./sim"})
    fault.is_gone(success(machine, command, "3 ranks took part"))


@pytest.mark.reproduces("mpi/slots-requested-as-cpus")
def test_ranks_requested_as_cpus_of_one_task(slurm, fault):
    build(slurm.start().head)
    work = "mpirun --bind-to none -np 2 ./sim"
    fault.ranks_first(slurm.diagnose(slurm.run(f"#SBATCH --cpus-per-task=2\n{work}", state="FAILED")))

    fault.is_gone(job_report(slurm, f"{fault.fix('--ntasks')}\n{work}"))


@pytest.mark.reproduces("mpi/run-as-root")
def test_mpirun_as_root(machine, fault):
    build(machine)
    work = f"{MPIRUN} /home/user/sim"
    fault.ranks_first(failure(machine, work, user="root"))

    fault.is_gone(success(machine, f"{fault.fix('ALLOW_RUN_AS_ROOT')}\n{work}", RESULT, user="root"))


@pytest.mark.reproduces("env/mpi-library-not-found")
def test_mpi_library_off_the_search_path(machine, fault):
    build(machine)
    machine.root("mkdir -p /opt/openmpi/lib; mv /usr/lib/*/libmpi.so.* /opt/openmpi/lib")
    fault.ranks_first(failure(machine, f"{MPIRUN} ./sim"))

    export = fault.fix("LD_LIBRARY_PATH", **{"/PATH/TO/mpi": "/opt/openmpi"})
    fault.is_gone(success(machine, f"{export}\n{MPIRUN} ./sim", RESULT))


@pytest.mark.reproduces("mpi/executable-not-found")
def test_program_name_not_found(machine, fault):
    build(machine)
    machine.run("mkdir run")
    fault.ranks_first(failure(machine, f"cd run; {MPIRUN} sim"))

    fault.fix("Give the full path")
    fault.is_gone(success(machine, f"cd run; {MPIRUN} /home/user/sim", RESULT))


@pytest.mark.reproduces("mpi/message-truncated")
def test_receive_buffer_too_small(machine, fault):
    build(machine, PROGRAM.replace("MPI_Recv(data, 8", "MPI_Recv(data, 4"))
    fault.ranks_first(failure(machine, f"{MPIRUN} ./sim"))

    fault.fix("receive count at least the send count")
    build(machine)
    fault.is_gone(success(machine, f"{MPIRUN} ./sim", RESULT))


@pytest.mark.reproduces("mpi/exit-without-finalize")
def test_no_call_to_finalize(machine, fault):
    build(machine, PROGRAM.replace("MPI_Finalize();", ""))
    fault.ranks_first(failure(machine, f"{MPIRUN} ./sim"))

    fault.fix("Call MPI_Finalize")
    build(machine)
    fault.is_gone(success(machine, f"{MPIRUN} ./sim", RESULT))


@pytest.mark.reproduces("mpi/invalid-rank")
def test_too_few_ranks_for_the_program(machine, fault):
    build(machine)
    fault.ranks_first(failure(machine, "mpirun -np 1 ./sim"))

    command = fault.fix("as many ranks", PROGRAM="sim", **{"-np N": "--oversubscribe -np 2"})
    fault.is_gone(success(machine, command, RESULT))


@pytest.mark.reproduces("mpi/srun-open-mpi-without-pmi")
def test_srun_without_pmix(slurm, fault):
    build(slurm.start().head)
    fault.ranks_first(slurm.diagnose(slurm.run("srun ./sim", "--ntasks=2", state="FAILED")))

    fault.is_gone(job_report(slurm, fault.fix("--mpi=pmix", PROGRAM="sim"), "--ntasks=2"))


@pytest.mark.reproduces("mpi/tcp-interface-setting-ignored")
def test_interface_of_another_cluster(machine, fault):
    build(machine)
    over_tcp = "--oversubscribe -np 2 --mca pml ob1 --mca btl tcp,self ./sim"
    fault.ranks_first(failure(machine, f"mpirun --mca btl_tcp_if_include ib0 {over_tcp}"))

    command = fault.fix("if_include", **{"10.1.0.0/16": "10.0.0.0/24", "...": over_tcp})
    fault.is_gone(success(machine, command, RESULT))


@pytest.mark.reproduces("mpi/shared-memory-too-small")
def test_small_dev_shm(machine, fault):
    build(machine)
    machine.root("mount -t tmpfs -o size=1M tmpfs /dev/shm")
    fault.ranks_first(success(machine, f"{MPIRUN} ./sim", "not enough space"))

    fault.is_gone(success(machine, f"{fault.fix('backing_directory')}\n{MPIRUN} ./sim", RESULT))


@pytest.mark.reproduces("mpi/launcher-option-unknown")
def test_option_of_another_mpi(machine, fault):
    build(machine)
    fault.ranks_first(failure(machine, f"{MPIRUN} -genv OMP_NUM_THREADS 1 ./sim"))

    fault.fix("-genv A B is -x A=B")
    fault.is_gone(success(machine, f"{MPIRUN} -x OMP_NUM_THREADS=1 ./sim", RESULT))


def test_good_run_raises_no_alarm(machine):
    """Today's Open MPI does not mind a TMPDIR that is too long for a socket."""
    build(machine)
    deep = "export TMPDIR=$HOME/" + "workflow-step-0123456789/" * 8 + 'tmp; mkdir -p "$TMPDIR"'
    report = success(machine, f"{deep}; {MPIRUN} --report-bindings --display-map ./sim", RESULT)
    assert_no_alarm(report, ("healthy", "inconclusive"))


def test_good_job_raises_no_alarm(slurm):
    build(slurm.start().head)
    assert_no_alarm(job_report(slurm, "mpirun --bind-to none ./sim", "--ntasks=2"))
