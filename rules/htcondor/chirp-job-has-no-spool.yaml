title: The job's spool directory was never created, so chirp cannot write to it
cause: >-
  The schedd makes no spool directory for a job that has JobRequiresSandbox off. A parallel job
  needs one, because sshd.sh puts its keys and contact file there.
likelihood: 4
when:
  - all: [htcondor.chirp-open-failed where path ~ spool, setting where name == jobrequiressandbox and value == false]
    confidence: high
  - all: [htcondor.chirp-open-failed where path ~ subproc, htcondor.chirp-errno where reason ~ No such file]
    confidence: high
  - all: [htcondor.chirp-put-failed where reason ~ No such file]
    any: [setting where name == jobrequiressandbox and value == false, htcondor.chirp-keys-failed]
    confidence: high
  - all: [htcondor.chirp-open-failed where path ~ subproc]
    none: [htcondor.chirp-errno]
    confidence: low
  - all: [htcondor.chirp-keys-failed]
    none: [htcondor.chirp-open-failed, htcondor.chirp-errno]
    confidence: low
ruled_out_by: [htcondor/chirp-spool-not-created]
explains:
  - htcondor.chirp-errno
  - htcondor.chirp-keys-failed
  - htcondor.parallel-shadow-assertion
  - htcondor.shadow-exception
  - htcondor.starter-link-lost
question: Is the job's own folder missing from the spool on the submit host?
checks:
  - text: Ask the job. It should say true.
    command: condor_q {job|JOBID} -af JobRequiresSandbox
fixes:
  - text: Remove +JobRequiresSandbox = false from the submit file, or set it to true. Turning file transfer on does not override it.
    command: +JobRequiresSandbox = true
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_chirp/condor_chirp.cpp
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_scripts/sshd.sh
  - source: https://github.com/htcondor/htcondor/commit/0080fe5921deb0d4831335d356cf9989a1cbb135
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - files:
      mpi.err: |
        chirp: couldn't putfile: No such file or directory
      mpi.sub: |
        universe = parallel
        +JobRequiresSandbox = False
        queue
  - |
    Can't chirp_client_open /var/spool/condor/77/0/cluster77.proc0.subproc0/contact:-1
    Error: 2 (No such file or directory)
near_misses:
  - |
    Can't chirp_client_open results/progress.txt:-1
    Error: 2 (No such file or directory)
