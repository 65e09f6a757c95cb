title: The job's owner may not write {path|the file that chirp opens} on the submit host
cause: >-
  The shadow opens chirp's files as the job's owner, and the file or its directory on the submit host is not
  writable by that user (errno 13).
when:
  - all: [htcondor.chirp-open-failed, htcondor.chirp-errno where reason == Permission denied]
    confidence: medium
  - all: [htcondor.chirp-put-failed where reason == Permission denied]
    confidence: medium
  - all: [htcondor.chirp-open-failed]
    none: [htcondor.chirp-errno]
    confidence: low
ruled_out_by: [tried.open-permissions, htcondor.directory-access-denied]
explains: [htcondor.chirp-keys-failed, htcondor.chirp-errno]
question: Does touching that file on the submit host, as the job's owner, give "Permission denied"?
checks:
  - text: On the submit host, look at the owner and mode of each folder on the path.
    command: namei -l {path|PATH}
fixes:
  - text: Write to a directory that you own on the submit host, or have this one made writable for you. If it is yours, run this.
    command: chmod u+w "$(dirname {path|PATH})"
    who: user
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_chirp/condor_chirp.cpp
  - run: HTCondor 23.9.6 on Debian 13
verified: reproduced
examples:
  - |
    Can't chirp_client_open /data/shared/status.txt:-1
    Error: 13 (Permission denied)
near_misses:
  - |
    I gave everyone write access to the folder.
    Can't chirp_client_open /data/shared/status.txt:-1
