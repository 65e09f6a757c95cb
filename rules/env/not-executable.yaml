title: '{program|The program} lacks execute permission'
cause: The script runs a file whose execute bit is not set, as happens after a download, unzip or transfer.
likelihood: 4
survivable: true
symptoms:
  denied:
    - '(?:line \d+|: \d+|bash|env): "?(?P<program>\./[\w./+-]+|[\w./+-]+\.(?:sh|py|pl|exe|x)|[\w./+-]*/bin/[\w.+-]+)"?: Permission denied'
when:
  - all: [denied where program !~ \.(txt|log|out|err|csv|dat|json)$]
    confidence: medium
checks:
  - text: Look at its mode, and for noexec among the mount's options.
    command: ls -l {program|PROGRAM}; findmnt -T {program|PROGRAM}
fixes:
  - text: Set the bit. For files that HTCondor transfers, do it in the job's script.
    command: chmod +x {program|PROGRAM}
    who: user
  - text: On a noexec file system, move it elsewhere, or hand a script to its interpreter.
    command: bash SCRIPT
    who: user
sources:
  - run: bash 5.2 and dash on Debian 12
  - run: bash 5.2 on Debian 13
verified: reproduced
examples:
  - |
    /var/spool/slurmd/job58/slurm_script: line 11: ./align.sh: Permission denied
near_misses:
  - |
    /var/spool/slurmd/job58/slurm_script: line 11: /data/results.txt: Permission denied
