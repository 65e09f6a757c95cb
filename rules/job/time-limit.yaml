title: The job reached its wall time limit and the scheduler killed it
cause: >-
  It was still running when the time that it asked for (--time, or else the partition's default) ran out. The
  requested walltime is too short for the work; the program itself did not crash.
symptoms:
  expired:
    - 'CANCELLED AT \S+ DUE TO TIME'
    - '(?-i:DUE TO TIME LIMIT)'
    - 'Time limit exhausted for (?:JobId=)?(?P<job>\d+)'
    - 'Job (?P<job>\d+) has exceeded its time limit'
    - 'JobState=TIMEOUT|\bState: TIMEOUT|Run time [\d:-]+, TIMEOUT'
    - 'job killed: walltime \d+ exceeded limit'
    - 'TERM_RUNLIMIT\b'
    - 'exceeded hard wallclock time'
  enforced: 'qmaster enforced h_rt, h_cpu, or h_vmem limit'
when:
  - all: [enforced]
    confidence: medium
  - all: [expired, system/process-limit as crash where before $expired and text ~ system_error]
    confidence: low
    title: The job ran into its time limit after one of its processes had crashed
    cause: A process aborted earlier, and the others probably waited for it until the time ran out. More time will not help.
  - all: [expired]
    none: [system/process-limit where before $expired and text ~ system_error]
    also: [setting where name == time, job.usage where resource == time]
    confidence: high
  - all: [sacct where state ~ ^TIMEOUT]
    also: [job.usage where resource == time]
    confidence: high
  # 128 + SIGUSR2, which LSF sends at the run limit and which Nextflow asks Slurm to send just before it.
  - all: [job.status where code == 140]
    confidence: medium
explains: [mpi/rank-killed, mpi/daemon-lost, gpu/nccl-error, job/cancelled, job/killed, job/interrupted, job/worker-process-died, job.step-torn-down, job.sigterm]
checks:
  - text: Compare the limit with the time used. Almost no CPU time means that the job hung, and more time will not help.
    command: sacct -j {job|JOBID} -o JobID,State,Timelimit,Elapsed,TotalCPU,AllocCPUS
fixes:
  - text: Ask for more time, up to the partition's maximum (`sinfo -o "%P %l"`). PBS has -l walltime, LSF -W, Grid Engine -l h_rt.
    command: "#SBATCH --time={proposed|1-00:00:00}"
    who: user
  - text: If the work needs more than the maximum, split it, or save a checkpoint on this warning signal and restart from it. It reaches programs started by srun; B:USR1 sends it to the script instead. A program with no handler for it dies.
    command: "#SBATCH --signal=USR1@300"
    who: user
  - text: Extend a job that is still running.
    command: scontrol update JobId={job|JOBID} TimeLimit=+04:00:00
    who: admin
sources:
  - source: "https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmd/slurmstepd/req.c"
  - source: "https://github.com/openpbs/openpbs/blob/cd7ab5edaf03/src/resmom/mom_main.c"
  - source: "https://github.com/nextflow-io/nextflow/blob/2aad02f65758/modules/nextflow/src/main/groovy/nextflow/executor/SlurmExecutor.groovy"
  - report: https://github.com/OSC/ood_core/issues/25
  - run: messages of Grid Engine 8.1.9
  - docs: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmstepd: error: *** JOB 88120 ON cn14 CANCELLED AT 2025-03-04T10:15:02 DUE TO TIME LIMIT ***
  - |
    =>> PBS: job killed: walltime 3642 exceeded limit 3600
  - |
    TERM_RUNLIMIT: job killed after reaching LSF run time limit.
near_misses:
  - |
    slurmstepd: error: *** JOB 88120 ON cn14 CANCELLED AT 2025-03-04T10:15:02 ***
