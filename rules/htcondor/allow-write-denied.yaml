title: ALLOW_WRITE on the daemon does not include {user|this user or host}
cause: >-
  The client was identified, but the daemon's ALLOW_WRITE list has no entry for that user and host. So it is not
  authorized for WRITE commands, such as submitting or removing jobs.
likelihood: 4
symptoms:
  store: 'Make sure your ALLOW_WRITE setting includes this host'
when:
  - all: [htcondor.access-denied where level == WRITE and user !~ unmapped|unauthenticated]
    none: [htcondor.deny-entry-matched, htcondor.limited-authorization]
    confidence: high
  - all: [htcondor.access-denied where level == WRITE and user ~ unauthenticated]
    none: [htcondor.no-method-worked, htcondor.deny-entry-matched]
    confidence: medium
  - all: ['htcondor.told-denied where user !~ unmapped|unauthenticated|^condor and method == FS', htcondor.queue-connect-failed]
    none: [htcondor.access-denied]
    confidence: high
  - all: ['htcondor.told-denied where user !~ unmapped|unauthenticated|^condor']
    none: [htcondor.access-denied, htcondor.limited-authorization]
    confidence: medium
  - all: [store]
    confidence: medium
  - all: [htcondor.told-denied where user ~ unauthenticated, htcondor.queue-connect-failed]
    none: [htcondor.access-denied, htcondor.method-failed]
    confidence: medium
explains:
  - job/python-exception
  - htcondor.told-denied
  - htcondor.not-authorized
  - htcondor.queue-connect-failed
  - htcondor.method-failed
checks:
  - text: On the client, see who the schedd takes you for.
    command: condor_ping -verbose -type schedd WRITE
  - text: On the daemon's host, see the list and the file that sets it.
    command: condor_config_val -v ALLOW_WRITE DENY_WRITE
    who: admin
fixes:
  - text: Add the identity as the log spells it, then run condor_reconfig. If the log says unauthenticated, give the client
      a token instead, since allowing that name admits anyone.
    command: ALLOW_WRITE = $(ALLOW_WRITE) {user|USER@DOMAIN}/*
    who: admin
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_daemon_core.V6/daemon_core.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_io/condor_ipverify.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_tools/store_cred_main.cpp
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/admin-manual/security.rst
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    PERMISSION DENIED to kim@lab.example from host 10.0.3.7 for command 1112 (QMGMT_WRITE_CMD), access level WRITE: reason: WRITE authorization policy contains no matching ALLOW entry for this request
  - |
    ERROR: Failed to connect to local queue manager
    SECMAN:2010:Received "DENIED" from server for user kim@lab.example using method FS.
near_misses:
  - |
    PERMISSION DENIED to kim@lab.example from host 10.0.3.7 for command 60004 (DC_RECONFIG), access level ADMINISTRATOR: reason: cached result
