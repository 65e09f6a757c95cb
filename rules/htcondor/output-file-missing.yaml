title: The job ended without creating its output file {path|listed in transfer_output_files}
cause: >-
  HTCondor could not send back a file named in transfer_output_files, because the job never wrote it there. Usually
  the program failed first, and its stderr says why; otherwise it wrote the file under another name or directory.
level: wrapper
symptoms:
  cut: 'Transfer output files failure at (?:the )?exec'
when:
  - all: [htcondor.read-failed where errno == 2 and path ~ \bdir_\d+\b|/execute/ and path !~ _condor_std]
    none: [htcondor.sending-input where near $read-failed]
    confidence: high
  - all: [htcondor.read-failed where errno == 2 and path !~ _condor_std, htcondor.sending-output where near $read-failed]
    confidence: high
  - all: [htcondor.hold-code where code == 12 and subcode == 2]
    none: [htcondor.hold-text]
    confidence: medium
  - all: [cut]
    none: [htcondor.read-failed, htcondor.write-failed, htcondor.plugin-failed, htcondor.hold-code]
    confidence: low
  - all: [htcondor.read-failed where errno == 2 and path ~ _condor_std]
    confidence: medium
    title: >-
      The job deleted or moved {path|_condor_stdout}, HTCondor's file for its output
    cause: >-
      Standard output and error are kept in the scratch directory as _condor_stdout and _condor_stderr. A clean-up such as rm * or mv * in the job's script took them, so they cannot be sent back.
explains:
  - htcondor/removed-by-user
  - htcondor/removed-after-long-hold
  - htcondor/job-evicted
  - htcondor/restart-loop
  - htcondor/site-policy-hold
  - htcondor.shadow-exception
  - htcondor.starter-link-lost
recovered_by:
  - htcondor.exited-zero
checks:
  - text: Read the job's own error file first, from the job's initial directory.
    command: tail -n 30 "$(condor_q {job|JOBID} -af Err)"
  - text: List what the job did write, with this as the last line of its script.
    command: ls -lR
fixes:
  - text: Mend the error that stopped the program, and submit again.
    who: user
  - text: If it ran well, make transfer_output_files match the real name, relative to the job's scratch directory. Without that line, all new top-level files come back.
    who: user
  - text: To get the job's stderr and exit code back in place of a hold, create the file at the top of its script.
    command: touch OUTPUT_FILE
    who: user
  - text: If the script cleans up after itself, remove files by name and not with a bare wildcard.
    who: user
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/file_transfer.cpp
  - report: https://github.com/pegasus-isi/pegasus/issues/1395
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/users-manual/self-checkpointing-applications.rst
verified: reproduced
examples:
  - |
    Transfer output files failure at execution point slot1_3@ep07.example.org while sending files to access point ap1. Details: reading from file /var/lib/condor/execute/dir_190/fit.root: (errno 2) No such file or directory
  - |
    Error from slot1@ep07.example.org: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /pool/condor/dir_77/fit.root: (errno 2) No such file or directory; SHADOW failed to receive file(s) from <192.0.2.9:3345>
  - |
    417.0   ab   3/4  10:15 Transfer output files failure at execution point slot1_3@ep07
  - |
    STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /var/lib/condor/execute/dir_77/_condor_stdout: (errno 2) No such file or directory
near_misses:
  - |
    Transfer output files failure at access point ap1 while receiving files from execution point slot1_6@ep07.example.org. Details: writing to file /home/ab/res/fit.root: (errno 2) No such file or directory
