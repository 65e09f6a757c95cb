title: munged is not running on the host that printed this
cause: The MUNGE daemon is stopped, so its socket {path|/run/munge/munge.socket.2} is missing or dead. Slurm cannot
  create or verify credentials there, and every request fails authentication.
likelihood: 4
symptoms:
  socket:
    - 'Failed to (?:access|connect to) "(?P<path>[^"\s]*munge\.socket[^"\s]*)": (?:No such file|Connection refused)'
    - 'Munge (?:en|de)code failed: (?:Socket communication error|Failed to access "[^"\s]*$)'
    - 'Did you start munged\?'
  hint: 'If munged is up, restart with --num-threads'
  busy: 'munge\.socket[^"\s]*": (?:Resource temporarily|Permission denied)'
  inside: '(?-i:Singularity|Apptainer)> |\b(?:singularity|apptainer) (?:exec|run|shell) '
when:
  - all: [socket, inside where before $socket and near $socket]
    confidence: medium
    title: MUNGE's socket is missing inside the container
    cause: munged runs on the host, and its directory /run/munge is not bound into the container, so Slurm's commands cannot authenticate there.
  - all: [socket]
    none: [inside where before $socket and near $socket]
    confidence: high
  - all: [hint]
    none: [busy]
    confidence: medium
  - all: [slurm.auth-error]
    confidence: low
explains:
  - slurm/node-failed-under-job
  - slurm/pending-nodes-unavailable
  - slurm/launch-failed-requeued-held
  - slurm.auth-error
  - slurm.zero-bytes
  - slurm.controller-unreachable
  - slurm.register-failed
  - slurm.node-not-responding
  - slurm/slurmd-not-running
  - slurm.credential-invalid
  - slurm.no-config-source
  - slurm.dbd-unreachable
  - slurm.dbd-handshake-failed
  - slurm.plugin-failed
question: Does munge -n fail on that host?
checks:
  - text: Make and decode a credential on that host.
    command: munge -n | unmunge
fixes:
  - text: Start munged now and at every boot, then restart the Slurm daemon.
    command: systemctl enable --now munge
    who: admin
  - text: If it does not stay up, read why. In a container, start munged or mount the host's /run/munge.
    command: journalctl -u munge -n 30
    who: admin
  - text: In a container, bind the host's socket directory, with --bind /run/munge.
    who: user
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/plugins/auth/munge/auth_munge.c
  - source: https://github.com/dun/munge/blob/9317fe8a7efe/src/libmunge/m_msg_client.c
  - run: MUNGE 0.5.15 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    sinfo: error: If munged is up, restart with --num-threads=10
    sinfo: error: Munge encode failed: Failed to access "/run/munge/munge.socket.2": No such file or directory
    slurm_load_partitions: Protocol authentication error
near_misses:
  - |
    munged: Info: Created socket "/run/munge/munge.socket.2"
