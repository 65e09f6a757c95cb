title: The job asked Slurm for CPUs per task, not tasks, so mpirun has too few slots
cause: >-
  Open MPI gets one slot for each Slurm task. The job requested --cpus-per-task={cpus.value|N} with a single task, so
  mpirun -np exceeds the slots although the cores are allocated. MPI ranks must be requested with --ntasks.
likelihood: 5
when:
  - all: [mpi.no-slots, setting as cpus where name == cpus-per-task and value > 1]
    none: [setting where name in ntasks|ntasks-per-node and value > 1]
    confidence: high
checks:
  - text: Print the task count inside the job. It is the number of slots.
    command: echo $SLURM_TASKS_PER_NODE $SLURM_CPUS_PER_TASK
fixes:
  - text: Request one task for each rank, and drop --cpus-per-task unless the ranks are threaded.
    command: '#SBATCH --ntasks={cpus.value|N}'
    who: user
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - run: Open MPI 5.0.7 with Slurm 24.11 on Debian 13
verified: reproduced
examples:
  - |
    sbatch --ntasks=1 --cpus-per-task=16 run.sh
    There are not enough slots available in the system to satisfy the 16
    slots that were requested by the application:
near_misses:
  - |
    sbatch --ntasks=8 --cpus-per-task=2 run.sh
    There are not enough slots available in the system to satisfy the 16
