title: The directory for {path|the file that chirp writes} does not exist on the submit host
cause: >-
  condor_chirp opens files on the submit host, relative to the job's initial directory, and creates no folders.
  The folder that the path names is missing there.
likelihood: 5
when:
  - all: [htcondor.chirp-open-failed, htcondor.chirp-errno where reason ~ No such file]
    confidence: high
  - all: [htcondor.chirp-put-failed where reason ~ No such file]
    confidence: medium
  - all: [htcondor.chirp-open-failed]
    none: [htcondor.chirp-errno]
    confidence: low
ruled_out_by: [htcondor/chirp-job-has-no-spool]
explains:
  - htcondor.chirp-errno
  - htcondor.parallel-shadow-assertion
  - htcondor.shadow-exception
  - htcondor.starter-link-lost
question: Is the file's folder missing on the submit host?
checks:
  - text: On the submit host, from the job's initial directory, list the folder.
    command: ls -ld "$(dirname {path|PATH})"
fixes:
  - text: Create the folder on the submit host before the job starts.
    command: mkdir -p "$(dirname {path|PATH})"
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_chirp/condor_chirp.cpp
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_chirp/chirp_client.c
verified: reproduced
examples:
  - files:
      run.err: |
        Can't chirp_client_open results/day1/progress.txt:-1
      run.out: |
        Error: 2 (No such file or directory)
near_misses:
  - |
    Can't chirp_client_open results/progress.txt:-1
    Error: 13 (Permission denied)
