title: "{program|The process} was killed with SIGKILL, most likely for running out of memory"
cause: >-
  Signal 9 (exit code 137) comes from outside the program. With no time limit or cancellation in the log, the sender
  is nearly always the kernel's OOM killer: the job used more RAM than it requested or than the node has.
level: generic
when:
  - all: [job.sigkill]
    confidence: medium
  - all: [job.signal where number == 9]
    confidence: medium
  - all: [job.status where code == 137]
    confidence: medium
  - all: ["sacct where exitcode ~ ^(0:9|137:0)$"]
    confidence: low
explains: [job.step-torn-down, job.sigterm]
checks:
  - text: Look for OUT_OF_MEMORY, or a peak near the request. Under HTCondor, compare MemoryUsage with RequestMemory.
    command: sacct -j {job|JOBID} -o JobID,State,ExitCode,ReqMem,MaxRSS,Elapsed,Timelimit
  - text: On the node, the kernel names what it killed.
    command: dmesg -T | grep -i 'killed process'
    who: admin
fixes:
  - text: Ask for more memory (request_memory under HTCondor), or use fewer workers or ranks on each node.
    command: "#SBATCH --mem=32G"
    who: user
  - text: If this ran on a login node, run it as a job. Sites kill heavy processes there.
    who: user
sources:
  - run: bash 5.2.15, Python 3.11.7 and Open MPI 4.1; glibc 2.36 message catalogues
  - report: https://github.com/ncbi/fcs/issues/69
verified: inferred
examples:
  - |
    run.sh: line 12: 30412 Killed ./assemble reads.fq
  - |
    epoch 3:  41%|####      | 82/200 [01:04<01:32,  1.28it/s]Killed
  - |
    mpirun noticed that process rank 3 with PID 0 on node cn02 exited on signal 9 (Killed).
  - |
    Loading shard 3 of 8
    Killed
near_misses:
  - |
    Number of mutants Killed
