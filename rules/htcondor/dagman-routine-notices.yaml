title: Routine DAGMan lines that look like errors
cause: >-
  DAGMan prints these in healthy runs. It has no parent DAG, no earlier log, and no need for the pool's signing keys.
severity: info
symptoms:
  notice:
    - 'Warning: failed to get attribute DAGNodeName'
    - 'Log last touched time unavailable'
    - 'Can"t open directory "\S+/passwords\.d" as PRIV_ROOT'
    - 'Failed to determine available TOKEN keys: CRED:1:Cannot open'
    - 'Failed to set SciTokens cache directory to [^\n]+'
    - 'Ignoring value of DAGMAN_LOG_ON_NFS_IS_ERROR'
    - 'was unused by DAGMAN\. Is it a typo'
    - 'Warning: ReadMultipleUserLogs destructor called, but still monitoring'
    - 'Submit cycle elapsed time \(\d+ s\) has exceeded log scan interval'
when:
  - all: [notice]
    confidence: high
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_dagman/dagman_main.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_dagman/dag.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/read_multiple_logs.cpp
  - run: HTCondor 23.9.6 on Debian 13
verified: inferred
examples:
  - |
    Warning: failed to get attribute DAGNodeName
near_misses:
  - |
    Node align job proc (4410.0.0) failed with status 2.
