title: The MPI launcher cannot find the program {program|that it was given}
cause: >-
  {program|The program} is not in PATH or the working directory on the node, so no rank started. The name or path is
  wrong, its module is not loaded, or a mistyped option was taken for the program's name.
likelihood: 4
when:
  - all: [mpi.cannot-find]
    none: [mpi.stray-word, mpi.split-list]
    confidence: high
  - all: [mpi.execvp where reason ~ No such file]
    none: [mpi.stray-word, mpi.split-list]
    confidence: high
  - all: [mpi.cannot-execute]
    confidence: low
  - all: [mpi.cannot-find]
    confidence: low
checks:
  - text: Look for it from the job's directory, with the job's modules.
    command: command -v {program|PROGRAM}; ls -l {program|PROGRAM}
fixes:
  - text: Give the full path or ./NAME, or load the module that provides it before mpirun.
    who: user
  - text: If the name shown is a number or an option's value, correct the mpirun options before it.
    who: user
  - text: 'For a script, name its interpreter.'
    command: 'mpirun -np 4 python script.py'
    who: user
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/tools/orterun/help-orterun.txt
  - source: https://github.com/open-mpi/ompi/blob/0e3b003b09a2/orte/tools/orterun/help-orterun.txt
  - source: https://github.com/pmodels/mpich/blob/fba49d670a7c/src/pm/hydra/lib/utils/launch.c
  - run: strings on the programs and library of Intel MPI 2021.19
  - source: https://github.com/open-mpi/ompi/blob/38af477a3264/orte/mca/rmgr/base/help-rmgr-base.txt
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    [proxy:0:0@cn04] HYDU_create_process (utils/launch/launch.c:74): execvp error on file wave (No such file or directory)
  - |
    mpirun was unable to find the specified executable file, and therefore
    did not launch the job.  This error was first reported for process
    rank 0; it may have occurred for other processes as well.
  - |
    Failed to find the following executable:

    Host:       cn02
    Executable: wave
near_misses:
  - |
    mpirun was unable to open a file to printout pid as requested.
