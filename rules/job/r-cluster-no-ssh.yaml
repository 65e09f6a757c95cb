title: R cannot start its workers, because this machine has no ssh program in PATH
cause: >-
  A snow or parallel socket cluster starts every worker that is not called "localhost" through ssh. No ssh client is
  installed here, or its folder is not in the PATH that R sees.
symptoms:
  missing: 'system\(cmd, wait = FALSE[^\n]{0,30}\) ?:\s+"?ssh"? not found'
when:
  - all: [missing]
    confidence: high
explains: [job/r-error]
checks:
  - text: Ask R where it finds ssh. An empty answer means nowhere.
    command: Rscript -e "Sys.which('ssh')"
fixes:
  - text: For workers on this machine, name it "localhost". Its own host name counts as a remote machine.
    command: makeCluster(rep("localhost", 4))
    who: user
  - text: For other machines, install an ssh client here and a server there, and add the client's folder to PATH or name the program.
    command: makeCluster(hosts, rshcmd = "C:/PATH/TO/ssh.exe")
    who: user
  - text: Or start each worker by hand, with the command that R then prints.
    command: makeCluster(hosts, manual = TRUE)
    who: user
sources:
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2010-January/thread.html
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2010-October/thread.html
  - run: R 4.2.2 (the source of its parallel package)
verified: confirmed
examples:
  - |
    Warning message:
    In system(cmd, wait = FALSE, input = "") : ssh not found
near_misses:
  - |
    In system(cmd, wait = FALSE, input = "") : Rscript not found
