title: The nodes that the job needs are down, drained or reserved ({nodes|see sinfo -R})
cause: >-
  Slurm cannot start the job because too few suitable nodes of its partition are in service, or the ones it names
  are not. It waits until an administrator returns them.
level: generic
symptoms:
  unavailable:
    - 'ReqNodeNotAvail,?[ _]?UnavailableNodes:(?P<nodes>[\w\[\],.-]+)?'
    - 'Every node that the job could use is out of service: (?P<nodes>\S+)'
  down:
    - 'Nodes[ _]required[ _]for[ _]job[ _]are[ _]DOWN'
    - '\(Nodes[ _]required[ _]for'
    - 'DRAINED(?:,[ _]REBOOTING)?[ _]or[ _]reserved[ _]for[ _]jobs'
  bare:
    - 'Required node not available \(down'
    - '(?:\d \(|Reason=)(?-i:NodeDown)\b(?<!NODE_FAIL Reason=NodeDown)'
    - '\bReqNodeNotAvail\b(?!,?[ _]?(?:Reserved|Res|Unav|May))'
  maintenance: '\bFlags=[A-Z_,]*MAINT\b|Reserved[ _]for[ _]maint'
when:
  - all: [unavailable]
    confidence: high
  - all: [down]
    confidence: medium
  - all: [bare]
    none: [maintenance]
    confidence: high
explains:
  - slurm/pending-behind-other-jobs
checks:
  - text: See which nodes are out and why. If none is, look for a reservation.
    command: sinfo -R -o '%50E %12T %N'; scontrol show reservation
fixes:
  - text: >-
      Drop --nodelist or a narrow --constraint, or move to a partition with working nodes. If nodes are only busy
      with other partitions' jobs, wait.
    who: user
  - text: Mend what the node's reason names, then return it to service.
    command: scontrol update NodeName=NODE State=RESUME
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_scheduler.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_scheduler.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - run: Slurm 22.05.8 on Debian 12
verified: inferred
examples:
  - |
    20 batch fit ana PD 0:00 1 (ReqNodeNotAvail, UnavailableNodes:cn02)
  - |
    21 batch fit ana PD 0:00 1 (Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions)
  - |
    srun: Required node not available (down, drained or reserved)
    srun: job 27 queued and waiting for resources
  - |
    JobState=PENDING Reason=Resources Dependency=(null)
    Every node that the job could use is out of service: cn[01-02]
near_misses:
  - |
    22 batch fit ana PD 0:00 1 (ReqNodeNotAvail, Reserved for maintenance)
