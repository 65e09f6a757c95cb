title: mpirun was asked for {ranks|more} ranks, which exceeds the slots available
cause: >-
  Open MPI will not oversubscribe by default, and -np is larger than its slot count. It counts one slot per physical
  core (not per hardware thread), per task that the scheduler allocated, or as the hostfile or --host says (one, if
  --host gives no number).
likelihood: 4
symptoms:
  layout:
    - 'Your job has requested a conflicting number of processes for the'
    - 'not enough nodes in your allocation to satisfy your request to launch'
    - 'not enough slots on the nodes in your allocation to satisfy'
    - 'sequential map was requested, but not enough node entries'
  bare-hosts:
    - '\b(?:mpirun|mpiexec|orterun)\b.{0,120}? (?:(?-i:-H)|--?host) (?P<hosts>[\w.,-]+) '
  pbs:
    - 'PBS -l select=\d+:ncpus=(?P<cpus>\d+)(?!.*mpiprocs)'
  nolocal:
    - '\b(?:mpirun|mpiexec|orterun)\b.{0,120}? --?nolocal\b'
when:
  - all: [mpi.no-slots, nolocal]
    none: [mpi.spawn, mpi.split-list]
    confidence: high
    title: With --nolocal, mpirun has too few slots left
    cause: The option excludes the node where mpirun runs, and the other hosts, if any, have fewer slots than -np. Drop it or add hosts.
  - all: [mpi.no-slots, bare-hosts]
    none: [mpi.spawn, mpi.split-list]
    confidence: high
    title: mpirun's --host gives each host only one slot, which is not enough for {ranks|this many} ranks
    cause: A name in --host without a count stands for one slot, however many cores the machine has, and Open MPI will not oversubscribe by default. Write HOST:N.
  - all: [mpi.no-slots, pbs]
    none: [mpi.spawn]
    confidence: high
    title: The PBS request has no mpiprocs, so mpirun has too few slots
    cause: The node file lists each chunk mpiprocs times, by default once, whatever ncpus is. -np asks for more ranks than that.
  - all: [mpi.no-slots]
    none: [mpi.spawn, mpi.split-list]
    confidence: high
  - all: [mpi.no-slots]
    confidence: low
  - all: [layout]
    confidence: high
    title: 'mpirun was asked for more ranks than its per-node layout allows'
    cause: '-np is larger than the nodes or sockets in the allocation times the ranks allowed on each by -npernode, -npersocket or the host list.'
checks:
  - text: Count the slots that mpirun sees, and compare with -np.
    command: mpirun --display-allocation hostname
fixes:
  - text: Lower -np, or request as many tasks as ranks from the scheduler.
    command: '#SBATCH --ntasks={ranks|N}'
    who: user
  - text: On your own machine, count hardware threads (--use-hwthread-cpus) or let ranks share cores.
    command: mpirun --oversubscribe -np {ranks|N} ./PROGRAM
    who: user
  - text: 'Give each host its slots: `--host node1:8`, or `node1 slots=8` in the hostfile.'
    who: user
  - text: 'Under PBS Pro, request the ranks as well as the cores.'
    command: '#PBS -l select=2:ncpus=16:mpiprocs=16'
    who: user
sources:
  - docs: https://github.com/openpbs/openpbs/blob/cd7ab5edaf03/doc/man1/pbs_resources.7B
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/mca/rmaps/ppr/help-orte-rmaps-ppr.txt
  - source: https://github.com/openpmix/prrte/blob/b68a0acb32cf/src/mca/rmaps/base/help-prte-rmaps-base.txt
  - run: Open MPI 4.1.4 on Debian 12
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/orte/mca/rmaps/round_robin/help-orte-rmaps-rr.txt
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    There are not enough slots available in the system to satisfy the 12
    slots that were requested by the application:
      ./heat
  - |
    Your job has requested a conflicting number of processes for the
    application:
  - |
    $ mpirun -np 8 --host cn01,cn02 ./ring
    There are not enough slots available in the system to satisfy the 8
near_misses:
  - |
    Data for node: cn1 Num slots: 8 Max slots: 0 Num procs: 4
