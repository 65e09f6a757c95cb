title: 'Clock skew: the hosts'' clocks are out of sync'
cause: The time on a node differs from the controller's by minutes, so MUNGE and job credentials look expired or from
  the future and are rejected. Time synchronisation (NTP, chrony) is not working on one of them.
likelihood: 4
symptoms:
  rewound:
    - 'Rewound credential'
    - 'Check for out of sync clocks'
  expired: '(?:decode failed|munge: Error|Info|STATUS|signature check): Expired credential'
when:
  - all: [rewound]
    confidence: high
  - all: [expired, rewound]
    confidence: high
  - all: [expired]
    confidence: medium
  - all: [slurm.credential-expired]
    confidence: medium
  - all: [slurm.auth-error]
    confidence: low
  - all: [slurm.zero-bytes]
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
  - slurm.credential-expired
question: Does date -u differ by more than two minutes between the hosts?
checks:
  - text: Compare the clocks in UTC.
    command: date -u; ssh NODE date -u
    who: admin
fixes:
  - text: Turn on time synchronisation on every host and step the wrong clock, then restart slurmd.
    command: systemctl enable --now chronyd && chronyc makestep
    who: admin
  - text: Return any node that went down meanwhile.
    command: scontrol update NodeName=NODE State=RESUME
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/plugins/auth/munge/auth_munge.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/dun/munge/blob/9317fe8a7efe/src/libmunge/strerror.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/troubleshoot.shtml
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmd: error: Munge decode failed: Rewound credential
    slurmd: error: Check for out of sync clocks
  - |
    srun: error: Task launch for StepId=88.0 failed on node c3: Job credential expired
near_misses:
  - |
    slurmd: error: Munge decode failed: Invalid credential
