title: The account's running jobs have too much time left between them ({limit|GrpTRESRunMins})
cause: >-
  The limit caps resources times remaining wall time, summed over running jobs. The job starts as those jobs use
  up their time, and sooner if it asks for less.
severity: warning
symptoms:
  reached: '\b(?P<limit>(?:QOS|Assoc)Grp[A-Za-z]+RunMin(?:utes(?:Limit)?)?|Max[A-Za-z]+RunMinsPerAccount)'
when:
  - all: [reached]
    confidence: high
explains:
  - slurm.accounting-policy
checks:
  - text: See the running jobs' sizes and remaining times.
    command: squeue -A ACCOUNT -t R -o '%i %u %C %L'
fixes:
  - text: Wait, or request a realistic time.
    command: scontrol update JobId={job|JOBID} TimeLimit=HH:MM:SS
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/resource_limits.shtml
verified: inferred
examples:
  - |
    204 main asm ana PD 0:00 1 (AssocGrpCPURunMinutesLimit)
near_misses:
  - |
    204 main asm ana PD 0:00 1 (AssocGrpCPUMinutesLimit)
