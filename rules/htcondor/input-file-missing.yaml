title: The input file {path|listed in the submit file} does not exist on the submit host
cause: >-
  A file named in transfer_input_files (or input) was not found when it was to be sent: the name or path is wrong,
  or the file was moved, deleted or not yet made. Relative names start from initialdir.
likelihood: 4
symptoms:
  expand: 'Failed to expand "(?P<path>[^"\n]+)" in transfer input file list'
  cut: 'Transfer input files failure at (?:the )?acc'
when:
  - all: [htcondor.read-failed where errno == 2 and path !~ \bdir_\d+\b|/execute/|_condor_std]
    none: [htcondor.sending-output where near $read-failed]
    confidence: high
  - all: [htcondor.read-failed where errno == 2 and text ~ SHADOW.at.\S+.failed.to.send|Transfer.input.files, htcondor.sending-input]
    confidence: high
  - all: [htcondor.submit-cannot-open where flags ~ ^0+$|^0100000$ and reason ~ No.such]
    confidence: high
  - all: [htcondor.stdio-failed where stream == input and errno == 2]
    confidence: high
    title: The job's standard input {path|file} does not exist on the execute node
    cause: >-
      The file named by input was not transferred, because a shared file system was assumed, and the node has nothing at that path.
  - all: [expand]
    confidence: high
  - all: ['htcondor.hold-code where code in 8,10,13 and subcode == 2']
    none: [htcondor.hold-text]
    confidence: medium
  - all: [cut]
    none: [htcondor.read-failed, htcondor.write-failed, htcondor.plugin-failed, htcondor.hold-code]
    confidence: low
  - all: ['htcondor.read-failed where errno in 20,36', htcondor.sending-input]
    confidence: medium
    title: >-
      The input path {path|in the submit file} is not a valid file name on the submit host
    cause: >-
      Part of it is a file and not a directory, as with a trailing slash after a file name, or the name is too long, as when the list has spaces in place of commas.
explains:
  - htcondor/removed-by-user
  - htcondor/removed-after-long-hold
  - htcondor/job-evicted
  - htcondor/restart-loop
  - htcondor/site-policy-hold
  - htcondor.shadow-exception
  - htcondor/spooling-unfinished
ruled_out_by:
  - setting where name == jobstatus and value == 4
recovered_by:
  - htcondor.exited-zero
checks:
  - text: Look for the file, and at the list as HTCondor read it. Names are separated by commas.
    command: ls -l {path|FILE}; condor_q {job|JOBID} -af Iwd TransferInput
fixes:
  - text: Put the file in place and release the job.
    command: condor_release {job|JOBID}
    who: user
  - text: If the name is wrong, correct transfer_input_files and submit again, or edit the held job.
    command: condor_qedit {job|JOBID} TransferInput '"a.dat,b.dat"'
    who: user
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/file_transfer.cpp
  - docs: https://github.com/osg-htc/user-documentation/blob/3069e00db27c/documentation/htc_workloads/submitting_workloads/monitor_review_jobs.md
verified: reproduced
examples:
  - |
    Transfer input files failure at access point ap1 while sending files to execution point slot1_6@ep07.example.org. Details: reading from file /home/ab/reads.fq: (errno 2) No such file or directory
  - |
    Error from slot1@ep07.example.org: SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:44309>: error reading from /home/ab/in.txt: (errno 2) No such file or directory; STARTER failed to receive file(s) from <192.0.2.4:9618>
  - |
    ERROR: Can't open "/home/ab/in.txt"  with flags 00 (No such file or directory)
  - |
    SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:9618>: error reading from /home/kim/in.dat/: (errno 20) Not a directory
near_misses:
  - |
    Transfer output files failure at execution point slot1_3@ep07.example.org while sending files to access point ap1. Details: reading from file /var/lib/condor/execute/dir_190/res.dat: (errno 2) No such file or directory
