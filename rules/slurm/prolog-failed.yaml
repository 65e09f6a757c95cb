title: The site's Prolog script failed on the node
cause: The Prolog named in slurm.conf exited with a non-zero status, or is missing or not executable there. Slurm
  drains the node and requeues or fails the job; the job itself is not at fault.
likelihood: 4
symptoms:
  prolog:
    - '(?-i:Prolog error)'
    - 'Job prolog failed'
    - '(?<!task)prolog failed(?: status=|: rc:)'
    - 'Prolog (?:failure on node|or job env setup failure|launch failure)'
    - 'Prolog/Epilog failure'
  ctld: 'prolog_slurmctld \S+(?: \d+)? prolog exit status [1-9]'
  cpupower: 'cpupower not found for kernel|cpupower: (?:command )?not found'
  script: '/(?:prolog|epilog)[\w.-]*[/:]'
when:
  - all: [cpupower]
    any: [script, prolog]
    confidence: high
    title: The Prolog or Epilog script fails, because cpupower is not installed for the running kernel
    cause: The script sets the CPU governor with cpupower. On Ubuntu that needs the linux-tools package of the exact kernel release, which is missing here, so Slurm drains the node.
  - all: [prolog]
    confidence: high
  - all: [ctld]
    confidence: high
    title: The site's PrologSlurmctld script failed on the controller
    cause: The script named by PrologSlurmctld exited with a non-zero status, so the job was requeued or cancelled before it started.
explains:
  - slurm/node-failed-under-job
  - slurm/pending-nodes-unavailable
  - slurm/launch-failed-requeued-held
  - slurm/job-requeued
  - slurm.node-drained
  - slurm/node-drained
  - slurm/batch-launch-failure
  - env.command-not-found
checks:
  - text: On the node, find the script and its exit status.
    command: scontrol show config | grep -i '^Prolog'; grep -i prolog /var/log/slurm/slurmd.log | tail
    who: admin
fixes:
  - text: Install the script on every node, executable, with full paths to its commands, and make it exit 0 unless
      the node is unfit.
    who: admin
  - text: Install any program that it lacks. On Ubuntu, cpupower is in linux-tools-$(uname -r).
    who: admin
  - text: Return the node, and release any held job.
    command: scontrol update NodeName=NODE State=RESUME; scontrol release {job|JOBID}
    who: admin
  - text: For PrologSlurmctld, mend the script on the controller, where it runs as SlurmUser. No node needs resuming.
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/node_mgr.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/slurmctld/prep_slurmctld.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/prolog_epilog.shtml
  - run: Slurm 22.05.8 on Debian 12
  - report: https://github.com/NVIDIA/deepops/issues/215
  - report: https://github.com/NVIDIA/deepops/issues/733
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmd: error: [job 311] prolog failed status=1:0
    slurmctld: error: validate_node_specs: Prolog or job env setup failure on node c05, draining the node
  - |
    /etc/slurm/prolog.d/20-governor: line 4: cpupower: command not found
near_misses:
  - |
    slurmstepd: error: TaskProlog failed status=1
