title: 'An #SBATCH line has a stray word: {word|see the message}'
cause: >-
  sbatch found text in a directive that is not an option. The usual reasons are spaces round = or inside a value,
  a missing or typographic dash, or a comment without #.
symptoms:
  refused:
    - 'Invalid directive found in batch script(?:: (?P<word>\S+))?'
    - 'sbatch: error: Invalid argument: (?P<word>\S+)'
when:
  - all: [refused]
    confidence: high
checks:
  - text: Show the directives, with any odd characters.
    command: grep -n '^#SBATCH' SCRIPT | cat -A
fixes:
  - text: Write each as --name=value, with two plain hyphens and no spaces. Quote a value that holds a space.
    command: '#SBATCH --job-name="my run"'
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/sbatch/opt.c
  - source: https://github.com/SchedMD/slurm/blob/0f1078a201e7/src/sbatch/opt.c
  - run: Slurm 22.05.8 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sbatch: error: Invalid directive found in batch script: trial
near_misses:
  - |
    sbatch: error: Invalid --time specification
