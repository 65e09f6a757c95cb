title: You have as many jobs queued as the submit limit allows ({limit|MaxSubmitJobs})
cause: >-
  The QOS or account caps the number of jobs that may be pending and running at once, and this submission would
  pass it. Every task of an array counts as a job.
likelihood: 5
symptoms:
  reached:
    - '\b(?P<limit>(?:QOS|Assoc)(?:MaxSubmitJob|GrpSubmitJob)\w*)'
    - 'max submit job limit exceeded'
    - '\b(?P<limit>MaxSubmitJobsPerAccount)\b(?!=)'
when:
  - all: [reached]
    confidence: high
  - all: [slurm.accounting-policy]
    none: [slurm.named-limit]
    confidence: low
  - all: [slurm.accounting-policy, setting where name == array]
    none: [slurm.named-limit]
    confidence: medium
explains:
  - slurm.accounting-policy
checks:
  - text: Count your jobs, array tasks included, and compare with the limits.
    command: squeue -h -r -u $USER | wc -l; sacctmgr show qos format=name,maxsubmitpu,maxsubmitpa,grpsubmit
  - text: Read your association's limit. A value of 0 means that the account is blocked or expired.
    command: sacctmgr show assoc user=$USER format=account,partition,maxsubmit,grpsubmit
fixes:
  - text: >-
      Wait for jobs to end, submit in smaller batches, or put several tasks in each job. In a workflow tool, set
      the queue size below the limit.
    who: user
  - text: If you have no jobs queued, use another --account, or ask the site why this one is blocked.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/resource_limits.shtml
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/acct_policy.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: QOSMaxSubmitJobPerUserLimit
    sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
near_misses:
  - |
    61 short fit ana PD 0:00 1 (QOSMaxJobsPerUserLimit)
