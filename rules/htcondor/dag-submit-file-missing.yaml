title: DAGMan cannot find the node's submit file {path|named on its JOB line}
cause: >-
  The submit file on the JOB line does not exist relative to the directory where condor_submit_dag ran (or the node's
  DIR), so each attempt to submit the node fails.
likelihood: 4
symptoms:
  errno: 'submit attempt failed, errno=2 No such file'
when:
  - all: [htcondor.dag-submit-file-unopened]
    confidence: high
  - all: [htcondor.dag-command-file-unopened, htcondor.dag-submit-failed]
    confidence: high
  - all: [errno]
    confidence: medium
explains:
  - htcondor/submit-file-not-found
  - htcondor.dag-submit-failed
  - htcondor.dagman-gave-up
  - errno
checks:
  - text: Look for it from the directory in which you submitted the DAG.
    command: ls -l {path|NODE.sub}
fixes:
  - text: Correct the path on the JOB line, or add its directory, and submit the DAG again. Finished nodes are skipped.
    command: JOB A a.sub DIR subdir
    who: user
  - text: If paths are relative to the DAG file, say so.
    command: condor_submit_dag -usedagdir subdir/FILE.dag
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_dagman/dagman_submit.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_submit.V6/submit.cpp
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    ERROR: submit attempt failed, errno=2 No such file or directory
    could not open submit file : fit.sub - can't open file fit.sub: No such file or directory
    Job submit try 1/6 failed, will try again in >= 1 second.
near_misses:
  - |
    Submitting node A from file fit.sub using direct job submission
