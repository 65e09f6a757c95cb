title: The process reached its limit on open files (ulimit -n)
cause: >-
  It holds as many file descriptors as RLIMIT_NOFILE allows, often only 1024. Sockets, pipes and shared-memory handles
  count too, so the limit is too low for this many files or workers, or the program leaks them.
level: generic
symptoms:
  ancillary:
    - 'received 0 items of ancdata'
    - 'limits? on the number of files a process can open is too low'
when:
  - all: [system.emfile]
    confidence: high
  - all: [ancillary]
    confidence: high
explains: [job/python-exception, job/r-error, job/java-exception, job/cpp-exception, job/panic, job/aborted, job/worker-process-died]
checks:
  - text: Show the soft and hard limits inside a job. A count that only grows is a leak.
    command: ulimit -Sn; ulimit -Hn; ls /proc/PID/fd | wc -l
fixes:
  - text: Raise the soft limit in the job script, before the program starts.
    command: ulimit -n "$(ulimit -Hn)"
    who: user
  - text: Close files after use, or use fewer workers. In PyTorch, call torch.multiprocessing.set_sharing_strategy("file_system").
    who: user
  - text: Raise the hard limit in the unit file of the daemon that starts the process.
    command: LimitNOFILE=131072
    who: admin
sources:
  - report: https://github.com/davidemms/OrthoFinder/issues/581
  - run: strerror in glibc 2.36; multiprocessing in Python 3.11.7
  - run: Python 3.13 on Debian 13
verified: reproduced
examples:
  - |
    OSError: [Errno 24] Too many open files: 'shard-01021.npy'
  - |
    ERROR: The system limits on the number of files a process can open is too low.
near_misses:
  - |
    bash: /etc/profile: Too many open files in system
