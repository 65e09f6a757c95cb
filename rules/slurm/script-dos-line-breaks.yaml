title: The batch script has Windows (CRLF) line endings
cause: The script was saved with DOS line breaks, and sbatch accepts only Unix ones.
symptoms:
  refused:
    - 'script contains DOS line breaks'
    - 'instead of expected UNIX line breaks'
when:
  - all: [refused]
    confidence: high
checks:
  - text: Look for "CRLF line terminators".
    command: file SCRIPT
fixes:
  - text: Convert the file, with dos2unix or with sed.
    command: sed -i 's/\r$//' SCRIPT
    who: user
  - text: Set your editor to LF, and stop Git from converting.
    command: git config core.autocrlf input
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/sbatch/sbatch.c
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Batch script contains DOS line breaks (\r\n)
    sbatch: error: instead of expected UNIX line breaks (\n).
near_misses:
  - |
    sbatch: error: Batch script is empty!
