"""The lines of each kind of generated log, each with how often it comes."""
# ruff: noqa: E501

ORDINARY = {
    "slurmctld.log": [
        (220, "[{iso}] _slurm_rpc_submit_batch_job: JobId={job} InitPrio={pid} usec={n}"),
        (180, "[{iso}] sched: Allocate JobId={job} NodeList={node} #CPUs={small} Partition={partition}"),
        (205, "[{iso}] _job_complete: JobId={job} WEXITSTATUS 0"),
        (10, "[{iso}] _job_complete: JobId={job} WEXITSTATUS 1"),
        (215, "[{iso}] _job_complete: JobId={job} done"),
        (40, "[{iso}] sched/backfill: _start_job: Started JobId={job} in {partition} on {node}"),
        (10, "[{iso}] _slurm_rpc_kill_job: REQUEST_KILL_JOB JobId={job} uid {n}"),
        (5, "[{iso}] _slurm_rpc_update_job: complete JobId={job} uid={n} usec={n}"),
        (2, "[{iso}] Warning: Note very large processing time from _slurm_rpc_dump_jobs: usec={pid} began=10:{small}:07.{n}"),
        (2, "[{iso}] error: High latency for 1000 calls to gettimeofday(): {n} microseconds"),
    ],
    "syslog": [
        (150, "{syslog} {node} systemd[1]: Started Session {n} of user {user}."),
        (100, "{syslog} {node} systemd-logind[{n}]: Removed session {n}."),
        (100, "{syslog} {node} sshd[{pid}]: Accepted publickey for {user} from {ip} port {n} ssh2"),
        (100, "{syslog} {node} sshd[{pid}]: pam_unix(sshd:session): session closed for user {user}"),
        (150, "{syslog} {node} slurmd[{n}]: Launching batch job {job} for UID {n}"),
        (150, "{syslog} {node} slurmstepd[{pid}]: [{job}.batch] done with job"),
        (100, "{syslog} {node} slurmd[{n}]: task/affinity: batch_bind: job {job} CPU final HW mask for node: 0x{hex}"),
        (80, "{syslog} {node} CROND[{pid}]: (root) CMD (/usr/lib64/sa/sa1 1 1)"),
        (40, "{syslog} {node} chronyd[{n}]: Selected source {ip}"),
        (28, "{syslog} {node} kernel: [{pid}.{n}] perf: interrupt took too long ({n} > {n}), lowering kernel.perf_event_max_sample_rate to {n}"),
        (2, "{syslog} {node} sshd[{pid}]: error: kex_exchange_identification: Connection closed by remote host"),
    ],
    "job output": [
        (500, "{stamp} - INFO - epoch {small} step {step} - loss: 0.{n}{small} - lr: 3.0e-04 - {small}.{n} it/s"),
        (300, "Iteration {step}: residual = {small}.{n}e-06, elapsed {small}.{n} s, 4096 cells refined on level {small}"),
        (150, "[rank{small}]: wrote block {step} of /scratch/ada/run{small}/{word}_{n}.h5 ({n} MB)"),
        (45, "validation accuracy 0.{n}, best so far 0.{n}; saving checkpoint to ckpt/model_{step}.pt"),
        (4, "step {step}: relative error 0.00{n}, 0 failures"),
        (1, "/opt/venv/lib/python3.11/site-packages/scipy/sparse/base.py:{n}: UserWarning: matrix is nearly singular"),
    ],
    # Hashes and sample names make every line differ in its letters too.
    "pipeline log": [
        (450, "{stamp} [Task submitter] INFO  nextflow.Session - [{hash}] Submitted process > align (sample_{sample})"),
        (450, "{stamp} [Task monitor] DEBUG TaskPollingMonitor - Task completed > name: align; workDir: /scratch/work/{hash}"),
        (99, "{stamp} [main] INFO  staging /data/reads/{sample}_R{small}.fastq.gz ({n} MB, md5 {hash})"),
        (1, "{stamp} [main] WARN  retrying download of {sample}: error rate {n} per million"),
    ],
}  # fmt: skip

#: In each list, rules know the first messages and not the last two.
ERRORS = {
    "slurmctld.log": [
        (20, "[{iso}] error: Munge decode failed: Invalid credential"),
        (20, "[{iso}] error: Nodes {node} not responding"),
        (15, "[{iso}] error: Node {node} has low real_memory size (1{n} < 256000)"),
        (10, "[{iso}] error: Node {node} appears to have a different slurm.conf than the slurmctld.  This could cause issues with communication and functionality."),
        (5, "[{iso}] Time limit exhausted for JobId={job}"),
        (10, "[{iso}] error: slurm_receive_msg [{ip}:{n}]: Zero Bytes were transmitted or received"),
        (10, "[{iso}] error: site_filter: JobId={job} of {user} has no {word} tag"),
        (10, "[{iso}] error: power_meter: reading {n} from {node} is out of range"),
    ],
    "syslog": [
        (15, "{syslog} {node} kernel: NVRM: Xid (PCI:0000:{small}:00): 79, pid={pid}, GPU has fallen off the bus."),
        (15, "{syslog} {node} kernel: Memory cgroup out of memory: Killed process {pid} ({word}) total-vm:{pid}kB, anon-rss:{pid}kB"),
        (20, "{syslog} {node} kernel: nfs: server store{small} not responding, still trying"),
        (15, "{syslog} {node} slurmd[{n}]: error: Unable to register: Unable to contact slurm controller (connect failure)"),
        (10, "{syslog} {node} kernel: {word}[{pid}]: segfault at {hex} ip 0000{hex} sp 0000{hex} error 4 in libc.so.6"),
        (15, "{syslog} {node} healthd[{n}]: ERROR: sensor {small} of {word} answered {n}"),
        (10, "{syslog} {node} backupd[{pid}]: error: snapshot {hex} of {user} is stale"),
    ],
    "job output": [
        (15, "slurmstepd: error: Detected 1 oom_kill event in StepId={job}.batch. Some of the step tasks have been OOM Killed."),
        (10, "slurmstepd: error: *** JOB {job} ON {node} CANCELLED AT {iso} DUE TO TIME LIMIT ***"),
        (15, "srun: error: {node}: task {small}: Exited with exit code 1"),
        (15, "[rank{small}]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate {small}.00 MiB. GPU 0 has a total capacity of 79.15 GiB"),
        (15, "FileNotFoundError: [Errno 2] No such file or directory: '/scratch/{user}/{word}_{n}.npy'"),
        (5, "OSError: [Errno 122] Disk quota exceeded: '/home/{user}/{word}{small}.ckpt'"),
        (15, "{stamp} - ERROR - {word} {n} rejected: checksum {hex} is not in the manifest"),
        (10, "meshtool: error: {word} '{word}_{small}' has no faces"),
    ],
    "pipeline log": [
        (30, "{stamp} [main] ERROR cp: cannot stat '/data/reads/{sample}_R{small}.fastq.gz': No such file or directory"),
        (20, "{stamp} [main] ERROR /scratch/work/{hash}/.command.sh: line {small}: {word}: command not found"),
        (30, "{stamp} [Task monitor] ERROR sample_{sample} has {n} reads, fewer than the {n} required"),
        (20, "{stamp} [main] ERROR lock {hash} is held by {user}"),
    ],
}  # fmt: skip
