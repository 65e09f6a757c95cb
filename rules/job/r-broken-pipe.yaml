title: R wrote to a pipe or socket whose reader had already gone
cause: >-
  The process at the other end ended first: the next command of a pipeline, such as head, or a peer that crashed. R turns
  the SIGPIPE signal into this error, and the script stops.
level: generic
symptoms:
  broken: '(?:Error in (?!serialize\(data, node)(?P<call>[\w.]+)\([^\n]{0,120}?:\s+|Error: )ignoring SIGPIPE signal'
when:
  - all: [broken]
    confidence: medium
explains: [job/r-error]
checks:
  - text: Look above this line, and in the other ranks' or workers' logs, for the process that ended first.
fixes:
  - text: If R's output is piped into a command that stops reading early, write it to a file first.
    command: Rscript script.R > out.txt && head out.txt
    who: user
  - text: If it comes while Rmpi loads, mend the rank that crashed first. A script that spawns its own workers is started as one process.
    command: mpirun -np 1 R --no-save -f script.R
    who: user
sources:
  - run: R 4.2.2
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2010-March/thread.html
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2010-October/thread.html
verified: inferred
examples:
  - |
    Error in cat(step, total) : ignoring SIGPIPE signal
    Execution halted
  - |
    Error in f(libname, pkgname) : ignoring SIGPIPE signal
near_misses:
  - |
    Error in serialize(data, node$con, xdr = FALSE) : ignoring SIGPIPE signal
