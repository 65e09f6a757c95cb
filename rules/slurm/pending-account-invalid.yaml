title: The queued job's account is no longer valid for its user (InvalidAccount)
cause: >-
  slurmctld finds no association for the job's user and account. The account was removed or expired after
  submission, or accounting is not set up or not in step with the controller.
symptoms:
  invalid:
    - '(?:\(|Reason=)InvalidAccount\b'
    - '\bJob(?:Id=| )\d+ has invalid account'
when:
  - all: [invalid]
    confidence: medium
  - all: [squeue where reason == InvalidAccount]
    confidence: medium
checks:
  - text: Compare the job's account with your associations.
    command: squeue -j {job|JOBID} -o '%a %u'; sacctmgr show assoc user=$USER format=cluster,account,partition
fixes:
  - text: Move the job to a valid account.
    command: scontrol update JobId={job|JOBID} Account=ACCOUNT
    who: user
  - text: Add the association. If it exists, check that slurmctld reaches slurmdbd, and restart slurmctld.
    command: sacctmgr add user USER account=ACCOUNT
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_scheduler.c
verified: inferred
examples:
  - |
    24 batch fit ana PD 0:00 1 (InvalidAccount)
near_misses:
  - |
    24 batch fit ana PD 0:00 1 (InvalidQOS)
