title: The job used more memory than its request_memory
cause: >-
  HTCondor stopped the job because its memory usage went over the limit ({limit|the amount requested}) that request_memory
  sets for its slot. The request is too small for this job.
likelihood: 4
symptoms:
  over:
    - 'has gone over (?:cgroup )?memory limit(?: of (?P<limit>\d+ (?:megabytes|Mb)))?'
    - 'memory usage exceeded request_memory|Job has encountered an out-of-memory event|Job was OOM killed by cgroup memory limit|Job was held due to OOM event'
    - 'SYSTEM_PERIODIC_(?:HOLD|REMOVE) due to [\w ]{0,20}memory'
  site: '(?:Job was (?:held|aborted)[^\n]{0,14}\n|(?<!Last)HoldReason(?: ?[=:] ?|"><s>)|Hold reason: |Error from \S*slot\S+ )(?=[^\n]{0,200}?(?:exceed|too much|more than|above|\bover |higher))(?![^\n]*(?:GPU|CUDA|wasting|file\(s\)|files failure|expression|Failed to|Worker node))[^\n]{0,160}?\b(?:memory|RAM|RSS|MemoryUsage|RequestMemory|request_memory)\b'
  cut-short: 'Job has gone over (?:cgroup|me[a-z]*|cgroup me[a-z]*)$'
when:
  - all: [over, 'setting where name == request_memory and value ~ ^\d{1,2}$']
    also: &proposal [job.usage where resource == memory, htcondor.proposed-request where attribute == RequestMemory]
    confidence: high
    title: The job used more memory than request_memory = {value|N}, which without a unit means megabytes
  - all: [over]
    also: *proposal
    confidence: high
  - all: [htcondor.hold-code where code == 34 and subcode == 102]
    also: *proposal
    confidence: high
  - all: [htcondor.hold-code where code == 21 and subcode == 102]
    none: [htcondor/disk-request-exceeded]
    also: *proposal
    confidence: medium
  - all: [htcondor.hold-code where code == 34]
    none: [htcondor/disk-request-exceeded]
    also: *proposal
    confidence: medium
  - all: [htcondor.policy-fired where result == TRUE and expression ~ MemoryUsage|ResidentSetSize|ImageSize and expression !~ Disk|time\(|CurrentTime|WallClock|NumJobStarts]
    also: *proposal
    confidence: high
  - all: [site]
    also: *proposal
    confidence: medium
  - all: [htcondor.killed-by-signal where signal == 9, htcondor.memory-allocated, htcondor.memory-used where used >= $memory-allocated.allocated]
    also: *proposal
    confidence: medium
  - all: [htcondor.exited-nonzero where code == 137, htcondor.memory-allocated, htcondor.memory-used where used >= $memory-allocated.allocated]
    also: *proposal
    confidence: medium
  - all: [htcondor.evicted, htcondor.memory-allocated where near $evicted, htcondor.memory-used where used > $memory-allocated.allocated and near $evicted]
    none: [htcondor.hold-code, htcondor.exited-nonzero]
    also: *proposal
    confidence: medium
  - all: [cut-short]
    also: *proposal
    confidence: medium
explains:
  - job/terminated
  - job/killed
  - job/out-of-memory
  - htcondor/own-policy-fired
  - htcondor/removed-by-site-policy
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
  - text: Compare usage with the request, in MB (with condor_history if the job was removed). Usage is sampled, so the true
      peak may be higher.
    command: condor_q {job|JOBID} -af MemoryUsage RequestMemory
fixes:
  - text: Ask for more in the submit file, with a unit.
    command: request_memory = {proposed|8GB}
    who: user
  - text: Or raise the held job's request, in MB, and release it.
    command: condor_qedit {job|JOBID} RequestMemory {number|8192} && condor_release {job|JOBID}
    who: user
  - text: If the usage is unexpected, load less at once or start fewer worker processes.
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_starter.V6.1/vanilla_proc.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_starter.V6.1/docker_proc.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/param_info.in
  - docs: https://github.com/osg-htc/user-documentation/blob/3069e00db27c/documentation/htc_workloads/submitting_workloads/monitor_review_jobs.md
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/codes-other-values/hold-table.rst
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - "012 (417.000.000) 2025-03-04 10:15:02 Job was held.\n\tError from slot1_2@ep07.example.org: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: 1990 megabytes.  Consider resubmitting with a higher request_memory.\n\tCode 34 Subcode 102\n"
  - |
    Job in status 2 put on hold by SYSTEM_PERIODIC_HOLD due to memory usage 5120044.
  - |
    The job attribute PeriodicHold expression 'MemoryUsage > RequestMemory' evaluated to TRUE
  - |
    417.0 kim 3/4 10:15 Error from slot1@ep07: Job has gone over mem
near_misses:
  - |
    HoldReason = "GPU memory usage exceeded the assigned amount"
  - "006 (417.000.000) 2025-03-04 10:15:02 Image size of job updated: 5120044\n\t5000  -  MemoryUsage of job (MB)\n"
  - "012 (417.000.000) 2025-03-04 10:15:02 Job was held.\n\tError from slot1_3@ep07.example.org: disk usage exceeded request_disk\n\tCode 21 Subcode 102\n"
  - |
    ExitCode = 0
    JobStatus = 4
    LastHoldReason = "Error from slot1_2@ep07.example.org: memory usage exceeded request_memory"
