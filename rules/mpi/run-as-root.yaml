title: Open MPI's mpirun refuses to run as root
cause: >-
  mpirun was started by the root user, as is the default in Docker containers and CI, and Open MPI blocks that unless it
  is explicitly allowed.
symptoms:
  root:
    - 'has detected an attempt to run as root'
    - 'Running a[st] root is \*?strongly\*? discouraged'
when:
  - all: [root]
    confidence: high
checks:
  - text: See who runs it; 0 is root.
    command: id -u
fixes:
  - text: 'Run as an ordinary user: drop sudo, or add a USER line to the Dockerfile.'
    who: user
  - text: 'In a throwaway container, pass --allow-run-as-root or, from Open MPI 4.0, set both variables.'
    command: 'export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1'
    who: user
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/orted/orted_submit.c
  - source: https://github.com/openpmix/prrte/blob/b68a0acb32cf/src/mca/schizo/base/schizo_base_stubs.c
  - run: Open MPI 4.1.4 on Debian 12
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    mpirun has detected an attempt to run as root.
    Running as root is *strongly* discouraged as any mistake (e.g., in
near_misses:
  - |
    mpirun --allow-run-as-root -np 2 ./ring
