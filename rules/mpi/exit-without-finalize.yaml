title: A rank exited without calling MPI_Finalize, so mpirun ended the job
cause: >-
  One process left the program early, by exit, STOP, return or an error of its own, while MPI was still active. If the
  work was complete, the program just lacks MPI_Finalize on that path; otherwise that rank's last output gives the
  reason.
level: generic
when:
  - all: [mpi.no-finalize]
    confidence: medium
explains: [mpi.peer-gone]
checks:
  - text: Separate the ranks' output, and read the end of the one that is named.
    command: mpirun --tag-output ./PROGRAM
fixes:
  - text: Call MPI_Finalize on every rank before any normal exit, and MPI_Abort on error paths.
    who: user
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/tools/orterun/help-orterun.txt
  - source: https://github.com/open-mpi/ompi/blob/0e3b003b09a2/orte/tools/orterun/help-orterun.txt
  - run: Open MPI 4.1.4 on Debian 12
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    mpirun has exited due to process rank 1 with PID 4410 on
    node cn01 exiting improperly. There are three reasons this could occur:
near_misses:
  - |
    mpirun noticed that process rank 1 with PID 0 on node cn01 exited on signal 9 (Killed).
