title: A parallel worker process died, most often because it ran out of memory
cause: >-
  The parent only noticed that a worker vanished. Each worker holds its own copy of the data, so together they
  usually exceeded the job's memory and the OOM killer ended one.
level: generic
symptoms:
  died:
    - 'A process in the process pool was terminated abruptly'
    - 'A worker process managed by the executor was unexpectedly terminated'
    - 'but all those workers died while running it|distributed\.scheduler\.KilledWorker'
    - 'did not deliver (?:a result|results)'
    - 'serialize\([^\n]{0,30}\) ?:\s+error reading from connection'
    - 'serialize\(data, node\$con[^\n]{0,30}\) ?:\s+(?:error writing to connection|ignoring SIGPIPE)'
    - 'ProcessExitedException\(\d*\)'
  budget: 'exceeded \d+% memory budget'
when:
  - all: [died, budget]
    confidence: high
    title: Dask workers were killed for exceeding their memory limit
  - all: [died]
    confidence: medium
  - all: [budget]
    none: [job.finished]
    confidence: medium
    title: Dask workers were killed for exceeding their memory limit
explains: [job/python-exception, job/r-error, job/julia-error, job/killed]
checks:
  - text: Look for an OOM kill. If there is none, run with one worker, so that the real error or crash is printed.
    command: sacct -j {job|JOBID} -o JobID,State,ReqMem,MaxRSS
fixes:
  - text: Use fewer workers or smaller chunks, or ask for more memory. Take the worker count from SLURM_CPUS_PER_TASK, not from the node's core count.
    who: user
  - text: In R, keep the workers' own messages.
    command: makeCluster(n, outfile = "")
    who: user
sources:
  - source: "https://github.com/wch/r-source/blob/0c26529e807a/src/library/parallel/R/unix/mclapply.R"
  - source: "https://github.com/wch/r-source/blob/0c26529e807a/src/main/serialize.c"
  - source: "https://github.com/dask/distributed/blob/40fcd99a8cd4/distributed/worker_memory.py"
  - source: "https://github.com/JuliaLang/Distributed.jl/blob/6e9c901ffd39/src/cluster.jl"
  - run: concurrent.futures in Python 3.11.7
  - run: R 4.2.2
verified: inferred
examples:
  - |
    concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly while the future was running or pending.
  - |
    Error in unserialize(node$con) : error reading from connection
near_misses:
  - |
    Error in readRDS("fit.rds") : error reading from connection
