title: slurmctld found no saved state, as is normal at a first start
cause: The state files do not exist until the controller has saved them once. It starts with an empty queue.
severity: info
symptoms:
  state:
    - 'Could not open (?:node|job|reservation|trigger|partition|front_end) state file \S+ No such file'
    - 'NOTE: Trying backup state save file'
    - 'No (?:node|job|reservation|trigger|partition|fed_mgr) state file \(\S+\) (?:to recover|found)'
    - 'create_mmap_buf: Failed to open file "[^"\s]+", No such file'
    - 'debug2: Could not open state file \S+ No such file'
  absent: 'Could not open node state file \S+ No such file'
  empty: 'error: Incomplete node data checkpoint file$'
when:
  - all: [state]
    confidence: high
  - all: [empty, absent]
    confidence: high
sources:
  - source: https://github.com/SchedMD/slurm/blob/d3e78848f727/src/slurmctld/job_mgr.c
  - run: Slurm 22.05.8 on Debian 12
verified: inferred
examples:
  - |
    slurmctld: error: Could not open job state file /var/spool/slurmctld/job_state: No such file or directory
    slurmctld: error: NOTE: Trying backup state save file. Jobs may be lost!
near_misses:
  - |
    slurmctld: fatal: mkdir(/var/spool/slurmctld): Permission denied
