title: The job is on hold ({hold|held}) and will not start until it is released
cause: >-
  Someone held it, with scontrol hold or sbatch --hold, or by setting its priority to 0. The owner can release
  JobHeldUser; only an administrator can release JobHeldAdmin.
symptoms:
  held:
    - '\b(?P<hold>JobHeld(?:User|Admin))'
    - '\bjob[ _]requeued[ _]in[ _]held'
    - 'Job is in held state, pending scheduler'
when:
  - all: [held]
    confidence: high
checks:
  - text: Look for a comment that says why.
    command: scontrol show job {job|JOBID} | grep -E 'Reason|Comment|Restarts'
fixes:
  - text: Release your own hold. For an administrator's, ask the help desk.
    command: scontrol release {job|JOBID}
    who: user
  - text: Release the job once the reason for the hold is settled.
    command: scontrol release {job|JOBID}
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    24 batch fit ana PD 0:00 1 (JobHeldUser)
near_misses:
  - |
    24 batch fit ana PD 0:00 1 (launch failed requeued held)
