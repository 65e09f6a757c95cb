title: No condor_schedd is running on this machine, or SCHEDD is not in its DAEMON_LIST
cause: >-
  condor_q and condor_submit need a schedd, and found no address for one. The machine lacks the submit role, or its
  schedd is down.
likelihood: 4
when:
  - all: [htcondor.schedd-not-found, setting where name == daemon_list and value !~ SCHEDD|DAEMON_LIST]
    confidence: high
    title: SCHEDD is missing from DAEMON_LIST, so this machine runs no schedd
    cause: >-
      The master starts only the daemons in DAEMON_LIST ({value|as set here}). Without a schedd there is no job queue
      for condor_submit and condor_q to reach.
  - all: [htcondor.schedd-not-found]
    none: [htcondor.master-not-found, htcondor.collector-silent]
    confidence: medium
  - all: [htcondor.schedd-not-found]
    confidence: low
  - all: [htcondor.queue-connect-failed, htcondor.cedar-connect-failed]
    confidence: low
explains:
  - htcondor.schedd-not-found
  - htcondor.queue-connect-failed
checks:
  - text: See whether it should run, and whether it does.
    command: condor_config_val -v DAEMON_LIST; pgrep -a 'condor_(master|schedd)'
fixes:
  - text: If it is not listed, add the role and restart HTCondor.
    command: 'use ROLE : Submit'
    who: admin
  - text: If it is listed, start the service, or mend the last error in its log.
    command: systemctl start condor; tail -30 "$(condor_config_val SCHEDD_LOG)"
    who: admin
  - text: To use a schedd elsewhere, name it.
    command: condor_q -name SCHEDD_NAME
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_q.V6/queue.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_submit.V6/submit.cpp
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    ERROR: Can't find address of local schedd
near_misses:
  - |
    -- Schedd: ap.lab.example : <10.0.3.2:9618?... @ 03/02/25 10:15:01
