title: The partition is down, drained or inactive
cause: >-
  An administrator has set the partition's State to something other than UP, usually for maintenance or because it
  is retired, so it starts no jobs.
symptoms:
  closed:
    - 'Required partition not available'
    - '\bPartitionDown\b|\bPartitionInactive\b'
    - 'Partition in DOWN state'
  federation: 'System submissions disabled'
when:
  - all: [closed]
    confidence: high
  - all: [sinfo where avail in down|drain|inact|inactive]
    none: [sinfo as open where avail == up]
    confidence: medium
  - all: [federation]
    confidence: high
    title: The cluster is drained or inactive in its federation, and takes no new jobs
    cause: An administrator has set the whole cluster's FedState to DRAIN or INACTIVE. No partition of it accepts
      jobs.
explains:
  - slurm/pending-behind-other-jobs
checks:
  - text: The AVAIL column shows the state.
    command: sinfo -s
fixes:
  - text: Wait for the site to reopen it, or move the job to a partition that is up.
    command: scontrol update JobId={job|JOBID} Partition=PARTITION
    who: user
  - text: Open the partition, and correct State in slurm.conf if it is set there.
    command: scontrol update PartitionName=PARTITION State=UP
    who: admin
  - text: For "System submissions disabled", return the cluster to service. Until then, users can name another with
      --clusters.
    command: sacctmgr modify cluster NAME set FedState=ACTIVE
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - run: Slurm 22.05.8 on Debian 12
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/fed_mgr.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)
  - |
    812 long md ana PD 0:00 1 (PartitionDown)
  - |
    PARTITION AVAIL TIMELIMIT NODES STATE NODELIST
    batch* down infinite 2 idle cn[01-02]
  - |
    sbatch: error: Batch job submission failed: System submissions disabled
near_misses:
  - |
    812 long md ana PD 0:00 1 (Resources)
