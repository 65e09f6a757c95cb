title: TMPDIR is too long for Open MPI's Unix socket
cause: >-
  PMIx creates a socket inside the session directory under TMPDIR, and the full path exceeds the limit of about 104 to
  108 characters.
symptoms:
  long:
    - 'restriction for Unix"?s socket"?s path-length'
    - 'PMIx has detected a temporary directory name that results'
    - 'usock path too long: strlen'
  truncated:
    - 'ORTE_ERROR_LOG: Error in file \S*oob_usock_component\.c'
    - 'usock_peer_recv_connect_ack: received unexpected process identifier'
    - 'mca_oob_usock_peer_recv_handler: invalid socket state'
  refused: 'ORTE_ERROR_LOG: Bad parameter in file \S*orted/pmix/pmix_server\.c'
  bind:
    - '\],\d+\] bind\(\) failed on error Address already in use'
when:
  - all: [long]
    confidence: high
  - all: [truncated]
    also: [bind]
    confidence: high
    title: 'TMPDIR is too long, so Open MPI''s Unix socket paths are cut short and collide'
    cause: 'Open MPI 2 puts a socket for each daemon in its session directory under TMPDIR. A path over about 104 to 108 characters is truncated, so that two daemons get the same name.'
  - all: [refused]
    confidence: medium
  - all: [bind]
    confidence: medium
explains: [bind, system/port-in-use, mpi.init-failed]
checks:
  - text: Measure it.
    command: echo -n "$TMPDIR" | wc -c
fixes:
  - text: Use a short directory.
    command: export TMPDIR=/tmp
    who: user
  - text: 'To keep the files on the same disk, point TMPDIR at a short symbolic link to it.'
    who: user
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/tools/orterun/help-orterun.txt
  - source: https://github.com/open-mpi/ompi/blob/d9b9e59e5c5a/opal/mca/pmix/pmix112/pmix/src/server/pmix_server.c
  - report: https://github.com/open-mpi/ompi/issues/3798
  - report: https://github.com/open-mpi/ompi/pull/1528
  - source: https://github.com/open-mpi/ompi/blob/d9b9e59e5c5a/orte/mca/oob/usock/oob_usock_component.c
  - report: https://github.com/open-mpi/ompi/issues/2956
  - report: https://github.com/open-mpi/ompi/issues/7393
verified: inferred
examples:
  - |
    The call to pmix_init_server() failed. This may be due to your
    system's restriction for Unix's socket's path-length.
  - |
    [cn07:4411] [[901,0],1] bind() failed on error Address already in use (98)
    [cn07:4411] [[901,0],1] ORTE_ERROR_LOG: Error in file oob_usock_component.c at line 247
  - |
    [cn07:4411] [[901,0],0] ORTE_ERROR_LOG: Bad parameter in file orted/pmix/pmix_server.c at line 264
near_misses:
  - |
    PMIx was unable to find a usable compression library
