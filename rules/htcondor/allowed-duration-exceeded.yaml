title: The job ran longer than its allowed_{kind|execute}_duration time limit
cause: >-
  The job's run time passed the limit ({limit|see the job's ad}) that the submit file or the site set with allowed_execute_duration
  or allowed_job_duration, so HTCondor put it on hold.
symptoms:
  over: 'exceeded allowed (?P<kind>execute|job) duration(?: of (?P<limit>[\d+:]+))?'
when:
  - all: [over]
    confidence: high
  - all: [htcondor.hold-code where code == 47]
    confidence: high
  - all: [htcondor.hold-code where code == 46]
    confidence: high
    title: The job ran longer than its allowed_job_duration time limit
explains:
  - job/terminated
  - job/killed
  - htcondor/runtime-limit-exceeded
  - job/time-limit
  - htcondor/removed-by-user
  - htcondor/removed-after-long-hold
  - htcondor/job-evicted
  - htcondor/restart-loop
  - htcondor/site-policy-hold
  - htcondor.shadow-exception
ruled_out_by:
  - setting where name == jobstatus and value == 4
recovered_by:
  - htcondor.exited-zero
checks:
  - text: Read the limits, in seconds.
    command: condor_q {job|JOBID} -af AllowedExecuteDuration AllowedJobDuration
fixes:
  - text: Raise the limit in the submit file, in seconds.
    command: allowed_{kind|execute}_duration = 72000
    who: user
  - text: If the site sets it, choose its class for long jobs, split the work, or save checkpoints with checkpoint_exit_code.
    who: user
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/user_job_policy.cpp
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/codes-other-values/hold-table.rst
verified: reproduced
examples:
  - "012 (435.000.000) 2025-03-04 10:15:02 Job was held.\n\tThe job exceeded allowed execute duration of 10:00:00\n\tCode 47 Subcode 0\n"
near_misses:
  - |
    allowed_execute_duration = 36000
