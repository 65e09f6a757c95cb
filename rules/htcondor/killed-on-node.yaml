title: The job was killed with SIGKILL on its execute node, most likely for running out of memory
cause: >-
  HTCondor neither held nor removed the job, so signal 9 (exit code 137) came from the node or from the job itself. The
  sender is nearly always the kernel's OOM killer.
level: generic
when:
  - all: [job/killed, setting where name == jobstatus and value == 4]
    any: [setting as signal where name == exitsignal and value == 9, setting as code where name == exitcode and value == 137]
    none: [job/out-of-memory, htcondor/node-out-of-memory]
    also: [job.usage where resource == memory]
    confidence: medium
explains: [job/killed]
checks:
  - text: Compare usage with the request, in MB. Usage is sampled, so the true peak may be higher.
    command: condor_history {job|JOBID} -limit 1 -af MemoryUsage RequestMemory LastRemoteHost
  - text: On the node, the kernel names what it killed.
    command: dmesg -T | grep -i 'killed process'
    who: admin
fixes:
  - text: Ask for about twice the memory in the submit file, or start fewer worker processes.
    command: request_memory = {proposed|8GB}
    who: user
sources:
  - run: HTCondor 23.9.6, a job that ends with signal 9
verified: inferred
examples:
  - |
    ClusterId = 31
    ExitBySignal = true
    ExitReason = "died on signal 9 (Killed)"
    ExitSignal = 9
    JobStatus = 4
near_misses:
  - |
    ClusterId = 31
    ExitBySignal = true
    ExitReason = "died on signal 11 (Segmentation fault)"
    ExitSignal = 11
    JobStatus = 4
