title: A compute node failed or stopped responding while the job ran ({failed|NODE_FAIL})
cause: >-
  Slurm marked the node DOWN and ended or requeued the job (NODE_FAIL). The node crashed, rebooted, lost its
  network or was reclaimed; the job's script is not at fault, unless it exhausted the node's memory.
symptoms:
  killed:
    - 'CANCELLED AT \S+ DUE TO NODE FAILURE'
    - 'SEE SLURMCTLD LOG FOR DETAILS'
    - 'error: Node failure on (?P<failed>[\w\[\],.-]+)'
    - 'Killing Job(?:Id=|_id )\S+ on failed node (?P<failed>[\w.-]+)'
    - 'requeue job \S+ due to failure of node (?P<failed>[\w.-]+)'
  state: 'JobState=NODE_FAIL|\b(?-i:NODE_FAIL)[ |,]+(?:ExitCode )?\d'
when:
  - all: [killed]
    none: [slurm.node-not-responding]
    confidence: high
  - all: [sacct where state == NODE_FAIL]
    none: [slurm.node-not-responding]
    confidence: high
  - all: [state]
    none: [slurm.node-not-responding]
    confidence: high
  - all: [killed]
    confidence: low
  - all: [state]
    confidence: low
explains:
  - job/killed
  - job/cancelled
  - job.step-torn-down
  - job.sigterm
  - slurm/job-requeued
  - slurm/step-after-job-ended
  - mpi/daemon-lost
  - mpi/infiniband-retry-exceeded
  - job/terminated
checks:
  - text: Find the job's nodes, and the reason recorded for the one that went down.
    command: sacct -D -X -j {job|JOBID} -o jobid,state,end,nodelist%40; sinfo -R
fixes:
  - text: Run the job again, from a checkpoint if it has one, and report the node.
    command: sbatch --requeue SCRIPT
    who: user
  - text: >-
      Read the node's kernel and slurmd logs from that time, restart slurmd or the node, and resume it. If it was
      only slow to answer, raise SlurmdTimeout.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/req.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/srun/allocate.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmstepd: error: *** JOB 4410 ON cn01 CANCELLED AT 2025-03-02T10:15:01 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***
  - |
    JobID JobName State ExitCode
    4410 fit NODE_FAIL 1:0
near_misses:
  - |
    slurmstepd: error: *** JOB 4410 ON cn01 CANCELLED AT 2025-03-02T10:15:01 DUE TO TIME LIMIT ***
