title: The node's line in slurm.conf describes another CPU layout than the hardware has
cause: Sockets, CoresPerSocket, ThreadsPerCore or CPUs in slurm.conf differ from what slurmd detects. The node can
  still run jobs, but CPUs may go unused or be bound wrongly.
severity: warning
when:
  - all: [slurm.hardware-differs]
    none:
      - setting where name == slurmdparameters and value contains config_overrides
      - setting as old where name == fastschedule and value == 2
    confidence: medium
checks:
  - text: On the node, print the line that matches the hardware.
    command: slurmd -C
    who: admin
fixes:
  - text: Put those figures in slurm.conf on all hosts, and restart slurmctld and slurmd.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmd/slurmd.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/man/man5/slurm.conf.5
verified: inferred
examples:
  - |
    slurmd: error: Node configuration differs from hardware: CPUs=16:16(hw) Boards=1:1(hw) SocketsPerBoard=16:2(hw) CoresPerSocket=1:8(hw) ThreadsPerCore=1:1(hw)
near_misses:
  - |
    slurmd: CPUs=16 Boards=1 Sockets=2 Cores=8 Threads=1 Memory=63890
