title: Routine notices of the Slurm daemons
cause: These lines are worded as errors or warnings, but healthy clusters log them and the daemons carry on.
severity: info
symptoms:
  notice:
    - 'Configured MailProg is invalid'
    - 'Job accounting information (?:gathered, but not stored|stored, but details not gathered)'
    - 'Even though we are collecting accounting information'
    - 'High latency for 1000 calls to gettimeofday'
    - 'chdir\(/\S*\): Permission denied(?<=log\): Permission denied)'
    - 'Unable to remove pidfile "'
    - 'Not running as root\. Can"t drop supplementary groups'
    - 'Core limit is only \d+ KB'
    - 'Note very large processing time from'
    - 'CPU frequency setting not configured for this node'
    - 'No memory enforcing mechanism configured'
    - 'No parameter for mcs plugin, default values set'
    - 'slurmdbd\.conf lacks DbdHost parameter'
    - '_shutdown_bu_thread:send/recv'
    - 'trying to register a cluster \(\S+\) with no remote port'
    - 'error:? Job/step already completing or completed'
    - '(?-i:Info): Unauthorized credential for client UID='
    - 'Can not stat gres\.conf file \(\S+\), using slurm\.conf data'
    - 'xcpuinfo_hwloc_topo_load: failed \(load will be required'
    - 'gres: Couldn"t find the specified plugin name for gres/'
    - 'MessageTimeout is too high for effective fault-tolerance'
    - 'Running with local config file despite slurmctld'
    - 'specified more than once, latest value used'
    - 'If using PrologFlags=Contain for pam_slurm_adopt'
    - 'error: We can"t find assoc 1 on cluster \S'
when:
  - all: [notice]
    confidence: high
  - all: [slurm.dbd-unreachable where text !~ sacct|sreport, slurm.controller-started where after $dbd-unreachable]
    none: [slurm.dbd-unreachable as again where after $controller-started]
    confidence: high
    title: slurmctld started before slurmdbd was ready
    cause: The first connections to slurmdbd were refused. The controller then came up, and the errors stopped.
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/controller.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/timers.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmdbd/proc_req.c
  - run: Slurm 22.05.8 on Debian 12
verified: inferred
examples:
  - |
    slurmctld: error: Configured MailProg is invalid
  - |
    slurmctld: error: chdir(/var/log): Permission denied
near_misses:
  - |
    slurmctld: error: This host (c1/c1) not a valid controller
