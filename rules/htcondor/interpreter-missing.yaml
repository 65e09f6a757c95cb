title: 'The script''s #! line names {interpreter|an interpreter}, which does not exist on the execute node'
cause: >-
  The script itself is there, but the interpreter in its shebang line is not installed at that path on the node or
  in the container, so exec fails with errno 2.
likelihood: 4
when:
  - all: ['htcondor.bad-interpreter where interpreter !~ ^/(usr/)?bin/((ba)?sh|env)$|\\r|\^M']
    none: [file where kind == script and line_ends == crlf]
    confidence: high
  - all: [htcondor.bad-interpreter]
    confidence: low
  - all: [htcondor.exec-failed where errno == 2]
    none: [htcondor.bad-interpreter]
    confidence: low
explains:
  - htcondor/removed-by-user
  - htcondor/removed-after-long-hold
  - htcondor/job-evicted
  - htcondor/restart-loop
  - htcondor/site-policy-hold
  - htcondor.shadow-exception
recovered_by:
  - htcondor.exited-zero
checks:
  - text: Read the first line. A trailing ^M means Windows line ends instead.
    command: head -1 SCRIPT | cat -v
fixes:
  - text: Name an interpreter that the nodes have, and submit again.
    command: '#!/usr/bin/env python3'
    who: user
  - text: If it is your own conda or virtual environment, ship it with the job or use a container, and start it from a shell wrapper.
    who: user
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_starter.V6.1/os_proc.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_daemon_core.V6/daemon_core.cpp
verified: reproduced
examples:
  - |
    Error from slot1_2@ep07.example.org: Failed to execute '/var/lib/condor/execute/dir_811/fit.py': invalid interpreter (/home/ab/env/bin/python) specified on first line of script (errno=2: 'No such file or directory')
near_misses:
  - |
    Error from slot1_2@ep07.example.org: Failed to execute '/home/ab/fit.py': (errno=13: 'Permission denied')
