title: The directory for {path|the job's output} does not exist
cause: >-
  The path given by output, error or transfer_output_remaps points into a directory that is missing, and HTCondor
  does not create it.
likelihood: 4
when:
  - all: [htcondor.write-failed where errno == 2 and path !~ \bdir_\d+\b]
    confidence: high
  - all: [htcondor.stdio-failed where stream != input and errno == 2]
    confidence: high
    title: The directory for the job's standard {stream|output} {path|file} does not exist on the execute node
    cause: >-
      Without file transfer the node opens the output and error files itself. The directory was never created, or is on a file system that the node does not share or mount.
  - all: [htcondor.submit-cannot-open where flags !~ ^0+$|^0100000$ and reason ~ No.such]
    confidence: high
  - all: ['htcondor.hold-code where code in 7,9 and subcode == 2']
    none: [htcondor.hold-text]
    confidence: medium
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
  - text: See where the files are meant to go.
    command: condor_q {job|JOBID} -af Iwd Out Err TransferOutputRemaps
fixes:
  - text: Create the directory, then release the job. It runs again from the start.
    command: mkdir -p "$(dirname {path|PATH})" && condor_release {job|JOBID}
    who: user
  - text: If the directory exists only on the submit host, turn file transfer on.
    command: should_transfer_files = YES
    who: user
sources:
  - run: HTCondor 23.9.6 on Debian 13
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/file_transfer.cpp
verified: reproduced
examples:
  - |
    Transfer output files failure at access point ap1 while receiving files from execution point slot1_6@ep07.example.org. Details: writing to file /home/ab/results/3.csv: (errno 2) No such file or directory
  - |
    Error from slot1_5@ep07.example.org: Failed to open '/home/ab/logs/3.out' as standard output: No such file or directory (errno 2)
  - |
    ERROR: Can't open "/home/ab/logs/3.out"  with flags 01101 (No such file or directory)
near_misses:
  - |
    Error from slot1_5@ep07.example.org: Failed to open '/home/ab/logs/3.out' as standard output: Permission denied (errno 13)
