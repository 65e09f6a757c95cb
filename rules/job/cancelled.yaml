title: The job was cancelled from outside, by its owner, an admin or a workflow tool
cause: >-
  The scheduler ended it on request (scancel, qdel, bkill or Ctrl-C). It names no time limit, memory limit or node
  failure, and the program did not fail by itself.
level: generic
symptoms:
  cancelled:
    - '\*\*\* JOB [\d_+]+ (?:ON \S+ )?CANCELLED AT \S+ (?:DUE to SIGNAL \w+ )?\*\*\*'
    - '\bCANCELLED by (?P<uid>\d+)'
    - 'TERM_(?:FORCE_)?(?:OWNER|ADMIN): job killed'
    - 'Job deleted at request of \S+'
  step: '\*\*\* STEP [\d._+]+ (?:ON \S+ )?CANCELLED AT \S+ (?:DUE to SIGNAL \w+ )?\*\*\*'
when:
  - all: [cancelled]
    none: [job.python-traceback where before $cancelled, job.sigsegv where before $cancelled]
    confidence: high
  # After a crash, the job was probably cancelled because it hung.
  - all: [cancelled]
    confidence: low
  - all: ['sacct where state ~ ^CANCELLED and text !~ ^\s*\d+(_\d+)?\.']
    confidence: medium
  - all: [step]
    none: [job.status, job.signal, job.python-exception, job.sigsegv, job.sigabrt, job.finished]
    confidence: low
    title: A job step was cancelled from outside, by scancel or by the launcher that started it
explains: [mpi/rank-killed, mpi/daemon-lost, job/killed, job/interrupted, job/worker-process-died, job.step-torn-down, job.sigterm]
checks:
  - text: Under Slurm, the state names the user id that cancelled it. 0 is root, so an admin or a site script.
    command: sacct -j {job|JOBID} -X -o JobID,State%30,Elapsed,Timelimit
fixes:
  - text: If you or your workflow tool cancelled it, nothing is broken; submit it again. Tools cancel their other jobs when one fails or when they are stopped.
    who: user
  - text: If someone else did, ask the admins why. The controller logs each request.
    command: grep 'REQUEST_KILL_JOB.*{job|JOBID}' /var/log/slurm/slurmctld.log
    who: admin
sources:
  - source: "https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/req.c"
  - report: https://github.com/nextflow-io/nextflow/issues/1592
  - report: https://github.com/cBio/cbio-cluster/issues/403
  - docs: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmstepd: error: *** JOB 88121 ON cn14 CANCELLED AT 2025-03-04T10:15:02 ***
near_misses:
  - |
    slurmstepd: error: *** JOB 88120 ON cn14 CANCELLED AT 2025-03-04T10:15:02 DUE TO TIME LIMIT ***
