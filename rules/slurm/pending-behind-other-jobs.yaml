title: The job is waiting its turn, because the nodes are busy or held for higher-priority jobs
cause: >-
  Nothing is broken. Priority means that other jobs are ahead of it in the queue. Resources means that it is next,
  and is scheduled to start when enough CPUs, memory and GPUs are free.
severity: warning
level: generic
symptoms:
  waiting:
    - '\b(?:PD|PENDING) .{0,60}?\((?:Priority|Resources)\)'
    - 'JobState=PENDING Reason=(?:Priority|Resources)\b'
    - '\((?-i:Priority|Resources)\)$'
  earmarked: 'ReqNodeNotAvail,?[ _]?May\b|May[ _]be[ _]reserved[ _]for[ _]other[ _]job'
  queued: '(?:srun|salloc): job \d+ queued and waiting for resources\s*\Z'
  array-running: '\d_\[[\d,%-]+\]? [^\n]{0,80}?\((?:Priority|Resources)\) ... \d_\d+ \S+ \S+ \S+ (?-i:R|RUNNING) '
when:
  - all: [earmarked]
    confidence: medium
    cause: >-
      None of the nodes that it needs is down. They are reserved for another job or by a reservation, and the job
      starts when they are free.
  - all: [waiting]
    none: [squeue, job.finished, sacct where state == COMPLETED, slurm.slurmd-working]
    confidence: medium
  - all: [squeue where reason in Priority|Resources]
    none: [squeue as later where state in R|RUNNING and job == $squeue.job, array-running, slurm/node-drained, job.finished, sacct where state == COMPLETED, slurm.slurmd-working]
    confidence: medium
  - all: [queued]
    confidence: low
checks:
  - text: Ask for the estimated start, and see what makes up the job's priority.
    command: squeue --start -j {job|JOBID}; sprio -j {job|JOBID}
fixes:
  - text: Wait, and do not resubmit, which loses the priority gained by waiting. squeue --start gives the expected start time.
    who: user
  - text: Request less time, memory or CPUs, so that backfill can fit the job into a gap, or use a less busy partition.
    command: scontrol update JobId={job|JOBID} TimeLimit=HH:MM:SS
    who: user
sources:
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_scheduler.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    5120 main fit ana PD 0:00 1 (Priority)
  - |
    5121 main fit ana PD 0:00 1 (ReqNodeNotAvail, May be reserved for other job)
near_misses:
  - |
    5120 main fit ana PD 0:00 1 (Resources)
    JobId=5120 JobState=COMPLETED Reason=None
  - |
    JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
    5120 main fit ana PD 0:00 1 (Resources)
    $ squeue
    JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
    5120 main fit ana R 0:04 1 cn01
