title: The job used more scratch disk than its request_disk
cause: >-
  The files in the job's execute directory grew beyond the disk space requested or allowed, so HTCondor stopped it.
  request_disk is too small; without a unit it means kilobytes.
symptoms:
  over:
    - 'disk usage exceeded (?:request_disk|allocated disk|allowed max)|Job has exceeded allocated disk'
    - 'SYSTEM_PERIODIC_(?:HOLD|REMOVE) due to [\w ]{0,20}disk'
  site: '(?:Job was (?:held|aborted)[^\n]{0,14}\n|(?<!Last)HoldReason(?: ?[=:] ?|"><s>)|Hold reason: |Error from \S*slot\S+ )(?=[^\n]{0,200}?(?:exceed|too much|more than|above|\bover |higher))(?![^\n]*(?:file\(s\)|files failure|expression|Failed to|quota))[^\n]{0,160}?\b(?:disk|DiskUsage|RequestDisk|request_disk)\b'
when:
  - all: [over]
    also: &proposal [job.usage where resource == disk, htcondor.proposed-request where attribute == RequestDisk]
    confidence: high
  - all: ['htcondor.hold-code where code in 21,34 and subcode == 104']
    also: *proposal
    confidence: high
  - all: [htcondor.policy-fired where result == TRUE and expression ~ DiskUsage and expression !~ Memory|ResidentSet|time\(|CurrentTime|WallClock]
    also: *proposal
    confidence: high
  - all: [site]
    also: *proposal
    confidence: medium
explains:
  - job/terminated
  - job/killed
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
  - text: Compare usage with the request, in KB. Use condor_history if the job was removed.
    command: condor_q {job|JOBID} -af DiskUsage RequestDisk
fixes:
  - text: Ask for enough for inputs, unpacked archives, container image and outputs together.
    command: request_disk = {proposed|20GB}
    who: user
  - text: Or raise the held job's request, in KB, and release it.
    command: condor_qedit {job|JOBID} RequestDisk {number|20971520} && condor_release {job|JOBID}
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/param_info.in
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_starter.V6.1/starter.cpp
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/codes-other-values/hold-table.rst
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    Error from slot1_2@ep07.example.org: Job has exceeded allocated disk (1.00 GB). Consider increasing the value of request_disk.
  - |
    Job removed by SYSTEM_PERIODIC_REMOVE due to disk usage exceeded allowed max.
near_misses:
  - |
    Error from slot1_2@ep07.example.org: memory usage exceeded request_memory
