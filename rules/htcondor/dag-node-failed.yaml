title: The job of DAG node {name|in the list} failed with {how|an error}
cause: >-
  DAGMan submitted the node and only reports how its program ended. The reason is in that job's own error and output
  files; the node's descendants were not run.
level: wrapper
symptoms:
  failed:
    - 'Node (?P<name>\S+) job proc \([\d.]+\) failed with (?P<how>(?:status|signal) -?\d+)'
    - 'Error: Job proc \([\d.]+\) failed with (?P<how>(?:status|signal) -?\d+)'
    - 'last state: JOB_FAILURE'
  lite: 'PegasusLite: exitcode (?P<code>[1-9]\d*)'
  aborted: 'reported ULOG_JOB_ABORTED event for job'
when:
  - all: [failed]
    confidence: medium
  - all: [lite]
    none: [failed]
    confidence: low
    title: >-
      The Pegasus job failed with exit code {code|not zero}
    cause: >-
      PegasusLite only reports how the job ended. The reason is earlier in this file or, if the task itself failed, in the kickstart record in the job's .out file.
  - all: [aborted]
    none: [failed]
    confidence: low
    title: >-
      A DAG node failed because its job was removed from the queue
    cause: >-
      A user, a periodic_remove expression or site policy removed the job, and DAGMan counts that as a failure. The abort event in the nodes log says who did.
explains:
  - htcondor.dagman-gave-up
  - htcondor/dag-failed
recovered_by:
  - htcondor.dagman-succeeded
checks:
  - text: Find the node's error file, and diagnose that.
    command: condor_history -limit 1 -constraint 'DAGNodeName == "{name|NODE}"' -af Iwd Err
fixes:
  - text: Mend the job and submit the same DAG again. The rescue file skips finished nodes.
    command: condor_submit_dag FILE.dag
    who: user
  - text: For a failure that comes and goes, let DAGMan try again.
    command: RETRY {name|NODE} 3
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_dagman/dag.cpp
  - run: HTCondor 23.9.6 on Debian 13
  - report: https://github.com/pegasus-isi/pegasus/issues/926
  - source: https://github.com/pegasus-isi/pegasus/blob/7bb616dcbf17/share/pegasus/sh/pegasus-lite-common.sh
verified: reproduced
examples:
  - |
    Node align job proc (4410.0.0) failed with status 2.
    ERROR: the following job(s) failed:
  - |
    PegasusLite: exitcode 2
  - |
    Error: HTCondor reported ULOG_JOB_ABORTED event for job proc (4410.0.0)
near_misses:
  - |
    Node align job proc (4410.0.0) completed successfully.
