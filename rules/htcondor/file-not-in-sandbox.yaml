title: The job cannot find {path|a file} in its scratch directory, because it was not transferred to that path
cause: >-
  The job runs in an empty sandbox on the execute node. Only files in transfer_input_files are copied there, and they
  arrive without their directories; a directory listed with a trailing slash gives only its contents.
symptoms:
  script: 'can"t open file "(?P<path>[^"\n]*/dir_\d+/[^"\n]+)": \[Errno 2\]'
  absent: 'No such file or directory: "(?P<path>[^"\n]+)"'
  sandbox: 'File "[^"\n]*/(?:execute|condor)/(?:[^"\n]*/)?dir_\d+/'
  transferred: 'Started transferring input files'
  wrapper: 'condor_exec\.exe: |/(?:execute|condor)/(?:[\w.-]+/)?dir_\d+/\S+: line \d'
when:
  - all: [script]
    confidence: high
  - all: [absent where path ~ \bdir_\d+\b]
    confidence: medium
  - all: [absent where path !~ ^/, sandbox]
    none: [htcondor.read-failed where path !~ \bdir_\d+\b]
    confidence: medium
  - all: ['system.enoent where path ~ ^[^/]+/ and file ~ err|out', setting where name == transfer_input_files and value contains $enoent.path]
    none: [setting as kept where name == preserve_relative_paths]
    confidence: high
    title: '{path|The input file} was transferred without its directory, so the job does not find it under that path'
  - all: ['system.enoent where path ~ ^\w and file ~ \.err', transferred]
    any: [htcondor.exited-nonzero]
    confidence: medium
  - all: ['system.enoent where path ~ ^(\./)?\w and text !~ errno|warn|\.so\b|\benv:|^\d\d/\d\d', wrapper where near $enoent]
    confidence: medium
explains:
  - system/script-path-missing
  - job/python-exception
checks:
  - text: Compare the list with the path that the program opens. Put ls -lR in the job's script to see what arrived.
    command: condor_history -limit 1 {job|JOBID} -af TransferInput
fixes:
  - text: List the file, and open it by its bare name or keep its directories.
    command: |-
      transfer_input_files = fit.py, data/in.csv
      preserve_relative_paths = true
    who: user
  - text: If it is a file to be written, create its directory in the job's script first.
    who: user
sources:
  - docs: https://github.com/htcondor/htcondor/blob/7491a145f64a/docs/users-manual/file-transfer.rst
  - run: CPython 3.11.7
  - run: HTCondor 23.9.6
verified: reproduced
examples:
  - |
    python3: can't open file '/var/lib/condor/execute/dir_811/fit.py': [Errno 2] No such file or directory
  - files:
      job.sub: |
        executable = run.sh
        transfer_input_files = data/in.txt
        queue
      job.err: |
        cat: data/in.txt: No such file or directory
  - |
    /var/lib/condor/execute/dir_811/run.sh: line 4: ./solver: No such file or directory
near_misses:
  - |
    python3: can't open file '/home/ab/fit.py': [Errno 2] No such file or directory
