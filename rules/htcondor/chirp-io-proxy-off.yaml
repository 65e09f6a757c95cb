title: The job did not ask for the chirp I/O proxy, so it cannot open {path|files on the submit host}
cause: >-
  Without WantIOProxy the starter refuses condor_chirp's file operations, and the client reports errno 22
  (Invalid argument).
likelihood: 4
when:
  - all: [htcondor.chirp-open-failed, htcondor.chirp-errno where reason == Invalid argument]
    also: [htcondor.chirp-proxy-off]
    confidence: high
  - all: [htcondor.chirp-open-failed, htcondor.chirp-proxy-off]
    none: [htcondor.chirp-proxy-on]
    confidence: high
  - all: [htcondor.chirp-put-failed where reason == Invalid argument]
    confidence: medium
  - all: [htcondor.chirp-open-failed]
    none: [htcondor.chirp-errno, htcondor.chirp-proxy-on, htcondor.parallel-universe]
    confidence: low
ruled_out_by:
  - tried.io-proxy
  - setting where name in wantioproxy|want_io_proxy and value == true
explains: [htcondor.chirp-errno]
question: Does the submit file lack +WantIOProxy = true?
checks:
  - text: Ask the job. Anything but true means that the proxy is off.
    command: condor_history -limit 1 {job|JOBID} -af WantIOProxy
fixes:
  - text: Add this line to the submit file, and submit again.
    command: +WantIOProxy = true
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_starter.V6.1/jic_shadow.cpp
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/man-pages/condor_chirp.rst
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - files:
      sim.err: |
        Can't chirp_client_open status.txt:-1
      sim.out: |
        Error: 22 (Invalid argument)
near_misses:
  - |
    We already set +WantIOProxy = true.
    Can't chirp_client_open status.txt:-1
  - |
    03/02/25 10:15:01 (pid:811) Chirp config summary: IO false, Updates false, Delayed updates true.
