title: The submit file has no queue statement, so no job is submitted
cause: >-
  Settings alone create no job. The file must end with a line that says queue. If a tool wrote the file, an earlier step
  failed or found no inputs, as when the grid proxy for its data look-up is missing.
likelihood: 4
symptoms:
  absent: 'doesn"t contain any "queue" commands|of submit file: no queue statement'
when:
  - all: [absent]
    confidence: high
explains:
  - htcondor/submit-syntax-error
  - htcondor/dag-node-submit-failed
checks:
  - text: Look at the end of the file.
    command: tail -n 3 SUBMIT_FILE | cat -A
fixes:
  - text: Add this as the last line.
    command: queue
    who: user
  - text: If a tool wrote the file, mend its earlier errors, check its inputs and grid proxy (voms-proxy-init, X509_USER_PROXY), and run it again.
    who: user
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_submit.V6/submit.cpp
  - report: https://github.com/UCATLAS/xAODAnaHelpers/issues/1344
verified: reproduced
examples:
  - |
    ERROR: on Line 5 of submit file: no queue statement
    ERROR: Failed to parse command file (line 5).
  - |
    03/04/25 10:15:02 ERROR: on Line 4 of submit file: no QUEUE statement
    03/04/25 10:15:02 Job submit try 1/6 failed, will try again in >= 1 second.
near_misses:
  - |
    WARNING: "fit.sub" has only empty "queue" commands -- no jobs queued
