title: 'The program addressed a rank that does not exist ({value|outside the communicator})'
cause: >-
  The destination, source or root of an MPI call is outside 0 to size-1. The program was started with fewer processes
  than it assumes, or it computes a neighbour's rank wrongly.
when:
  - all: [mpi.invalid-rank where size > 1]
    confidence: high
  - all: [mpi.invalid-rank where size !~ ^1$]
    confidence: medium
  - all: [mpi.invalid-rank]
    confidence: low
explains: [job/aborted, job/killed, job/cancelled, job.step-torn-down, job.sigterm]
checks:
  - text: Print MPI_Comm_size and the rank argument before the call. A size of 1 under mpirun means a mismatched launcher.
fixes:
  - text: Start as many ranks as the program needs.
    command: mpirun -np N ./PROGRAM
    who: user
  - text: At the ends of a chain use MPI_PROC_NULL, or wrap round with (rank + 1) % size.
    who: user
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/ompi/errhandler/errcode.c
  - source: https://github.com/pmodels/mpich/blob/fba49d670a7c/src/mpi/errhan/errnames.txt
  - report: https://github.com/open-mpi/ompi/issues/10647
  - run: Open MPI 4.1.4 on Debian 12
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    MPI_Send(100): Invalid rank has value 4 but must be nonnegative and less than 4
  - |
    [cn01:00066] *** MPI_ERR_RANK: invalid rank
near_misses:
  - |
    Rank 3 has value 4
