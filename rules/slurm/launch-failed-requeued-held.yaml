title: The job failed to launch on its node, usually in the prolog, and Slurm requeued and held it
cause: >-
  slurmd could not start the job on the node it was given: the Prolog failed, or the node could not set the job up
  (unknown user, full spool, missing file system). The fault is on the node, not in the script.
level: generic
symptoms:
  held:
    - 'launch[ _]failed[ _]requ'
    - 'launch[ _]failure[ _]limit[ _]exceeded'
    - '\bJobHoldMaxRequeue\b'
when:
  - all: [held]
    confidence: high
checks:
  - text: Find the node of the failed attempt. Its slurmd log has the reason.
    command: sacct -D -X -j {job|JOBID} -o jobid,state,start,nodelist; sinfo -R
fixes:
  - text: Release the job, and report the node if it happens again.
    command: scontrol release {job|JOBID}
    who: user
  - text: Mend what slurmd logged for the job, resume the node and release the job.
    command: grep JOBID /var/log/slurm/slurmd.log
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/job_mgr.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/job_reason_codes.shtml
verified: inferred
examples:
  - |
    24 batch fit ana PD 0:00 1 (launch failed requeued held)
near_misses:
  - |
    24 batch fit ana PD 0:00 1 (user env retrieval failed requeued held)
