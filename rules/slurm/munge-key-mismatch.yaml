title: The MUNGE key does not match between the hosts
cause: The munged that signed the message and the munged that checked it hold different keys (/etc/munge/munge.key),
  so Slurm's authentication fails. Either the key was not copied to every host, or munged was not restarted after
  the copy.
likelihood: 5
when:
  - all: [slurm.munge-invalid]
    none: [slurm.munge-key-same]
    confidence: high
  - all: [slurm.auth-error]
    confidence: medium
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
question: Does the checksum of /etc/munge/munge.key differ between the two hosts?
checks:
  - text: Sign on one host and decode on the other. Invalid credential means different keys; Expired or Rewound means
      clocks.
    command: munge -n | ssh NODE unmunge
    who: admin
  - text: Compare the key on both hosts, as root.
    command: sha256sum /etc/munge/munge.key
    who: admin
fixes:
  - text: Copy the controller's key to the host, then restart munged and the Slurm daemon there.
    command: |-
      scp -p /etc/munge/munge.key NODE:/etc/munge/
      ssh NODE 'chown munge: /etc/munge/munge.key; chmod 400 /etc/munge/munge.key; systemctl restart munge slurmd'
    who: admin
sources:
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/plugins/auth/munge/auth_munge.c
  - source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/slurm_errno.c
  - source: https://github.com/dun/munge/blob/9317fe8a7efe/src/libmunge/strerror.c
  - docs: https://github.com/SchedMD/slurm/blob/284c3b95f08a/doc/html/authentication.shtml
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    slurmctld: error: Munge decode failed: Invalid credential
    slurmctld: auth/munge: _print_cred: ENCODED: Thu Jan 01 00:00:00 1970
    slurmctld: error: slurm_receive_msg [10.2.0.7:41822]: Protocol authentication error
near_misses:
  - |
    slurmd: error: Munge decode failed: Rewound credential
