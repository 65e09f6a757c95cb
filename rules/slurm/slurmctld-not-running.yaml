title: slurmctld is not running on the controller
cause: 'Nothing answers on the controller''s port (SlurmctldPort, 6817): the slurmctld daemon is stopped, is restarting,
  or exited at start-up. Its own log says why.'
likelihood: 5
symptoms:
  stopped: 'slurmctld\.service - .+?\n.*?Loaded: .+?\n(?:.*?\n){0,2}.*?Active: (?:inactive|failed)'
  callback: 'failed to open persistent connection to (?:host:)?[\w.-]+:6817: Connection refused'
  saved: 'Saving all slurm state'
  refused: 'slurm stream socket at (?!127\.0\.1\.1)\S+:6817: Connection refused'
  absent: 'No slurmctld process runs on \S+, where the config puts one'
when:
  - all: [slurm.controller-unreachable, absent]
    confidence: high
  - all: [slurm.controller-unreachable, stopped]
    confidence: high
  - all: [slurm.controller-unreachable, saved]
    none: [slurm.controller-started where after $saved]
    confidence: medium
  - all: [slurm.controller-unreachable]
    confidence: medium
  - all: [callback]
    confidence: low
  - all: [refused]
    none: [slurm.controller-unreachable]
    confidence: medium
recovered_by: [slurm.slurmd-working, slurm.controller-started]
explains:
  - slurm.register-failed
question: Is slurmctld inactive on the controller itself?
checks:
  - text: On the controller, see whether it runs. If it does, the fault is in the network or in SlurmctldHost.
    command: systemctl status slurmctld; scontrol ping
    who: admin
  - text: Ask the controllers from this host.
    command: scontrol ping
fixes:
  - text: Start it.
    command: systemctl enable --now slurmctld
    who: admin
  - text: If it exits, run it in the foreground and read the last error.
    command: slurmctld -D -vv
    who: admin
  - text: On a managed cluster, look for a maintenance notice and retry later. Running jobs carry on.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/scontrol/scontrol.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/troubleshoot.shtml
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurm_load_partitions: Unable to contact slurm controller (connect failure)
  - |
    slurmd: debug2: Error connecting slurm stream socket at 192.0.2.10:6817: Connection refused
near_misses:
  - |
    Slurmctld(primary) at head is UP
