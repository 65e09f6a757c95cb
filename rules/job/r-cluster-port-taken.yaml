title: R cannot start its socket cluster, because port {port|for its workers} is taken on this node
cause: >-
  The master of a snow or parallel cluster listens on one port while its workers start. Another R session on the same
  node, often another job of yours, was using the same port at that moment.
symptoms:
  listening: 'in socketConnection\((?:"localhost", )?port = port, server = TRUE(?:[^\n]{0,80})\s+\??cannot open the connection'
  taken: 'socketConnection\([^\n]{0,120}\s+\??port (?P<port>\d+) cannot be opened'
  waited: 'problem in (?:listening on port|accepting connections)'
when:
  - all: [taken]
    also: [listening]
    confidence: high
  - all: [listening]
    none: [waited, taken]
    confidence: medium
explains: [system/port-in-use, job/r-error]
checks:
  - text: On that node, see which R processes listen on a port.
    command: ss -ltnp | grep '"R"'
fixes:
  - text: Give each job a port of its own.
    command: makeCluster(n, port = 11000 + Sys.getpid() %% 1000)
    who: user
  - text: If all workers are on one node, use mclapply(), which forks and needs no port.
    who: user
sources:
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2012-December/thread.html
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2010-January/thread.html
  - run: R 4.2.2 (the source of its parallel package)
verified: inferred
examples:
  - |
    Error in socketConnection(port = port, server = TRUE, blocking = TRUE,  :
      cannot open the connection
    In addition: Warning message:
    In socketConnection(port = port, server = TRUE, blocking = TRUE,  :
      port 11563 cannot be opened
  - |
    Error in socketConnection("localhost", port = port, server = TRUE, blocking = TRUE,  :
      cannot open the connection
near_misses:
  - |
    Error in socketConnection(master, port = port, blocking = TRUE, open = "a+b",  :
      cannot open the connection
