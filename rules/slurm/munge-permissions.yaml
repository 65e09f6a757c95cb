title: munged refuses to start, because {path|its key or one of its directories} has the wrong owner or permissions
cause: 'munged requires its key, log, socket and PID paths, and every directory above them, to belong to the munge
  user or root and not to be writable by others. The key must not be readable by them either: {detail|one of them fails that check}.'
likelihood: 4
symptoms:
  unsafe:
    - '(?:Keyfile|Logfile|Socket|PIDfile|PRNG seed dir) is (?:insecure|inaccessible): (?P<detail>[^"]{0,90}"(?P<path>[^"\s]+)"(?: (?:should|must) [\w ]+)?)'
    - '(?:Keyfile|Logfile|PIDfile|PRNG seed dir) is insecure'
    - 'Failed to (?:check|open|find) (?:keyfile|logfile|socket dir|keyfile dir|logfile dir|PIDfile dir) "(?P<path>[^"\s]*munge[^"\s]*)":.{0,90}?Permission denied'
  forced: 'Warning: (?:Keyfile|Logfile|Socket|PIDfile|PRNG seed dir) is in'
  socket: 'Failed to (?:access|connect to) "(?P<path>[^"\s]*munge\.socket[^"\s]*)": Permission denied'
when:
  - all: [unsafe]
    none: [forced, slurm/munged-wrong-user]
    confidence: high
  - all: [socket]
    confidence: high
    title: The permissions of munged's socket directory keep this user out
    cause: Every user must be able to reach {path|the socket in /run/munge}. Its directory is not mode 755, so Slurm cannot get a MUNGE credential.
explains:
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
  - slurm/munged-not-running
checks:
  - text: List the owner and mode of each part of the path.
    command: namei -l {path|/etc/munge/munge.key}
    who: admin
fixes:
  - text: Restore the owners and modes, and start the service.
    command: |-
      chown -R munge: /etc/munge /var/log/munge /var/lib/munge /run/munge
      chmod 700 /etc/munge /var/log/munge; chmod 711 /var/lib/munge; chmod 755 /run/munge
      chmod 400 /etc/munge/munge.key; systemctl restart munge
    who: admin
  - text: If the message names a parent such as /etc or /var/log, give it back to root and remove write access for
      group and others.
    who: admin
sources:
  - source: https://github.com/dun/munge/blob/9317fe8a7efe/src/munged/munged.c
  - source: https://github.com/dun/munge/blob/9317fe8a7efe/src/munged/conf.c
  - run: MUNGE 0.5.15 on Debian 12
  - run: Slurm 24.11.5 on Debian 13
verified: reproduced
examples:
  - |
    munged: Error: Keyfile is insecure: "/etc/munge/munge.key" should not be readable or writable by group (perms=0644)
  - |
    munged: Error: Logfile is insecure: world-writable permissions without sticky bit set on "/var/log"
  - |
    squeue: error: Munge encode failed: Failed to access "/run/munge/munge.socket.2": Permission denied
near_misses:
  - |
    munged: Warning: Logfile is insecure: group-writable permissions without sticky bit set on "/var/log"
