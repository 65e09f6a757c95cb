title: "{path|The file} already exists on the submit host, and chirp was told not to overwrite it"
cause: The mode given to condor_chirp put includes x, which fails when the file is already there (errno 17).
when:
  - all: [htcondor.chirp-open-failed, htcondor.chirp-errno where reason == File exists]
    confidence: high
explains: [htcondor.chirp-errno]
checks:
  - text: On the submit host, see when the file was written. An earlier run or a restart may have left it.
    command: ls -l {path|PATH}
fixes:
  - text: Drop x from -mode (wct replaces the file, wca appends), or give each job its own file name.
    command: condor_chirp put -mode wct LOCAL {path|REMOTE}
    who: user
sources:
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/man-pages/condor_chirp.rst
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    Can't chirp_client_open lock.txt:-1
    Error: 17 (File exists)
near_misses:
  - |
    Error: 17 (File exists)
