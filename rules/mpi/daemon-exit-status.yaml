title: Open MPI's daemon on another node exited before the job could start
cause: >-
  mpirun starts orted on each node through ssh, and that command failed. The reason is in what ssh or the remote shell
  printed above this line. The time-outs around it only follow from that.
level: wrapper
symptoms:
  exited: 'The daemon exited unexpectedly with status (?P<status>\d+)'
  timed-out: 'ORTE_ERROR_LOG: Timeout in file \S*(?:pls_base_orted_cmds|pls_rsh_module|errmgr_hnp)'
when:
  - all: [exited]
    also: [timed-out]
    confidence: medium
    title: Open MPI's daemon on another node exited with status {status|} before the job could start
  - all: [timed-out]
    none: [exited]
    confidence: low
checks:
  - text: Start the daemon as mpirun does. Status 127 means that the shell did not find it, and 255 that ssh itself failed.
    command: ssh NODE 'which orted && ompi_info | head -2'
fixes:
  - text: Install the same Open MPI at the same path on every node, and tell mpirun where that is.
    command: mpirun --prefix /PATH/TO/OPENMPI ...
    who: user
  - text: If ssh asks for a password or cannot reach the node, mend that first.
    who: user
sources:
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2008-November/thread.html
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2009-March/thread.html
  - report: 'Open MPI users, "mpirun ERROR: The daemon exited unexpectedly with status 255.", October 2007'
verified: inferred
examples:
  - |
    [login1:20417] ERROR: The daemon exited unexpectedly with status 2.
  - |
    [login1:20417] [0,0,0] ORTE_ERROR_LOG: Timeout in file pls_rsh_module.c at line 1166
near_misses:
  - |
    [login1:20417] [[4410,0],0] ORTE_ERROR_LOG: Timeout in file oob_tcp.c at line 212
