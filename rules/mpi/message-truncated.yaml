title: 'An MPI message is larger than the receive buffer: the send and receive counts do not match'
cause: >-
  A rank posted a receive for fewer elements than were sent. The count or datatype differs between sender and receiver,
  or between the ranks of a collective such as MPI_Bcast, or the receive matched another message than intended.
symptoms:
  truncated:
    - 'MPI_ERR_TRUNCATE: message truncated'
    - 'Message truncated(?:; \d+ bytes received|, error stack)'
    - 'Message from rank \d+ and tag \d+ truncated'
    - 'message sizes do not match across processes'
when:
  - all: [truncated]
    confidence: high
explains: [job/segmentation-fault, job/aborted, job/killed, job/cancelled, job.step-torn-down, job.sigterm]
checks:
  - text: Print the count, datatype, source and tag on both sides just before the call that the error names.
fixes:
  - text: Make the receive count at least the send count. In collectives, use the same size on all ranks; for Gather and Scatter it is the count for each rank.
    who: user
  - text: For messages of unknown size, call MPI_Probe and MPI_Get_count first. Give different kinds of message different tags.
    who: user
  - text: mpi4py's irecv has a small default buffer. Pass a larger one, or use recv.
    command: req = comm.irecv(bytearray(1 << 24), source=0)
    who: user
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/ompi/errhandler/errcode.c
  - source: https://github.com/pmodels/mpich/blob/fba49d670a7c/src/mpi/errhan/errnames.txt
  - run: Open MPI 4.1.4 on Debian 12
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    [cn01:00054] *** An error occurred in MPI_Recv
    [cn01:00054] *** on communicator MPI_COMM_WORLD
    [cn01:00054] *** MPI_ERR_TRUNCATE: message truncated
near_misses:
  - |
    warning: output truncated to 80 characters
