title: The script looks for files beside itself, but Slurm runs a copy of it from the spool directory
cause: >-
  sbatch copies only the script to the node, so $0, BASH_SOURCE and __file__ point into slurmd's job directory.
  {path|The path built from them} is not where your files are.
likelihood: 5
symptoms:
  missing:
    - '(?P<path>/[\w/.-]*(?:spool|slurm)[\w/.-]*/job\d+/(?!slurm_script)[^\s:"]+)"?: (?:\[Errno \d+\] )?(?:No such file|Permission denied|not found)'
    - '(?:No such file or directory|Permission denied|cannot open|can"t open(?: file)?|does not exist):? "?(?P<path>/[\w/.-]*(?:spool|slurm)[\w/.-]*/job\d+/(?!slurm_script)[^\s:"]+)'
  import: 'File "/\S+/job\d+/slurm_script", line \d+, in <module> (?:import|from) .+?$ ... No module named'
when:
  - all: [missing]
    confidence: high
  - all: [import]
    confidence: low
    title: Python looks for your own module beside the script, but Slurm runs a copy of the script from the spool directory
explains:
  - env.command-not-found
  - job/python-exception
  - job.python-exception
  - system/input-file-missing
  - system/script-path-missing
  - system/permission-denied
  - system/output-directory-missing
checks:
  - text: Find where the script works out its own location.
    command: grep -nE 'dirname|BASH_SOURCE|__file__' SCRIPT
fixes:
  - text: Use the directory that you submitted from, or an absolute path.
    command: source "$SLURM_SUBMIT_DIR/common.sh"
    who: user
  - text: Or have a small job run the real script in place.
    command: sbatch --wrap 'bash /path/to/script.sh'
    who: user
sources:
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/man/man1/sbatch.1
  - report: https://github.com/molgenis/vip/pull/44
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    /var/spool/slurmd/job04410/slurm_script: line 9: /var/spool/slurmd/job04410/common.sh: No such file or directory
near_misses:
  - |
    /var/spool/slurmd/job04410/slurm_script: line 9: /home/ana/common.sh: No such file or directory
