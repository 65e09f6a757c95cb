title: srun could not start mpirun's daemons, and the complaint about Slurm's version is false
cause: >-
  When that launch fails, mpirun checks whether Slurm is too old. It cannot parse the version line of Debian's and
  Ubuntu's Slurm, takes it for 0.0, and prints this in place of the real error.
symptoms:
  refused: 'The Slurm process starter requires a minimum Slurm version ... Major: (?P<major>\d+)'
when:
  - all: [refused where major == 0]
    confidence: medium
  - all: [refused where major > 0]
    confidence: high
    title: Slurm {major|here} is too old for Open MPI's mpirun
    cause: mpirun starts its daemons with srun, and needs Slurm 17.11 or later for that.
checks:
  - text: See Slurm's real version.
    command: srun --version
fixes:
  - text: In the same job, start a plain step on every node, and mend the error that it prints.
    command: srun --ntasks-per-node=1 hostname
    who: user
  - text: If you may ssh between a job's nodes, have mpirun do that in place of srun.
    command: export PRTE_MCA_plm=^slurm
    who: user
sources:
  - report: https://github.com/openpmix/prrte/pull/2155
  - report: https://github.com/openpmix/prrte/pull/1434
  - run: Open MPI 5.0.7 with Slurm 24.11 on Debian 13
verified: inferred
examples:
  - |
    The Slurm process starter requires a minimum Slurm version level
    of v17.11. The detected version being used here is:

      Major: 0
      Minor: 0
near_misses:
  - |
    slurm-wlm 24.11.5
