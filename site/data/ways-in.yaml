# The site's ways in. A diagnosis is on a symptom's page when it matches one of:
#   ids       ids and globs, separated by spaces
#   reads     shared symptoms or tables that one of its cases starts from (so a centre's rules join by themselves)
#   severity  its severity
# and none of `but`. `first` are the common ones, which head the page. Tests fail on a name that matches nothing.

software:
  slurm: {title: Slurm, about: "sbatch, srun, the daemons, accounting and MUNGE"}
  htcondor: {title: HTCondor, about: "Holds, file transfer, DAGMan, the daemons and security"}
  mpi: {title: MPI, about: "Open MPI, MPICH, Intel MPI, Cray, UCX and PMIx"}
  gpu: {title: GPUs, about: "CUDA, ROCm, NCCL, drivers and PyTorch"}
  container: {title: Containers, about: "Apptainer, Singularity, Docker, Podman and Enroot"}
  build: {title: Builds, about: "Compilers, linkers, CMake, pip, R, Spack and EasyBuild"}
  env: {title: The environment, about: "Modules, conda, shells, libraries and licences"}
  job: {title: Your program, about: "Signals, exceptions, limits and workflows"}
  system: {title: The system, about: "Disks, quotas, file systems, networks and ssh"}

symptoms:
  pending:
    title: The job stays pending
    about: It sits in the queue, pending or idle, and does not start.
    advice: >-
      Ask the scheduler why: `squeue -j JOBID` shows a [pending reason](../codes/pending-reasons.md), and
      `condor_q -better-analyze JOBID` shows which requirement no machine meets.
    first: slurm/pending-behind-other-jobs slurm/pending-nodes-unavailable slurm/dependency-never-satisfied
      htcondor/idle-pool-busy htcondor/idle-memory-too-large
    reads: htcondor.unmatched htcondor.all-rejected
    ids: slurm/pending-* slurm/limit-* htcondor/idle-* slurm/dependency-never-satisfied slurm/partition-not-up
      slurm/time-request-exceeds-partition slurm/node-count-outside-limits slurm/node-configuration-unavailable
      slurm/job-takes-whole-node slurm/deadline-cannot-be-met slurm/reservation-invalid slurm/priority-factors-off
      htcondor/requirements-match-nothing htcondor/match-never-claimed htcondor/negotiator-not-running
      htcondor/parallel-no-dedicated-scheduler htcondor/parallel-too-few-slots htcondor/pool-has-no-slots
      htcondor/schedd-running-limit htcondor/slots-in-owner-state htcondor/scheduler-universe-not-started
    but: slurm/limit-submitted-jobs slurm/limit-not-propagated
  held:
    title: The job is held
    about: The scheduler has set it aside until someone releases it.
    advice: >-
      `condor_q -hold JOBID` gives the reason and its [hold code](../codes/hold-codes.md). Under Slurm, read `Reason=` in
      `scontrol show job JOBID`. Mend the cause before you release the job, or it is held again.
    first: htcondor/memory-request-exceeded htcondor/input-file-missing htcondor/output-file-missing
      htcondor/disk-request-exceeded slurm/launch-failed-requeued-held
    reads: htcondor.hold-code htcondor.exec-failed htcondor.read-failed htcondor.write-failed htcondor.plugin-failed
    ids: htcondor/held-* htcondor/job-held htcondor/url-* htcondor/transfer-* htcondor/removed-after-long-hold
      htcondor/runtime-limit-exceeded slurm/job-held slurm/launch-failed-requeued-held slurm/user-env-retrieval-failed
    but: htcondor/job-evicted htcondor/claim-activation-refused htcondor/attempt-failed-on-node htcondor/removed-by-user
      htcondor/execute-node-lost htcondor/dag-*
  killed:
    title: The job was killed
    about: It ran, and then a limit, a signal or a lost node ended it.
    advice: >-
      `sacct -j JOBID -o JobID,State,ExitCode,ReqMem,MaxRSS,Elapsed,Timelimit` or `condor_history -long JOBID` shows how
      it ended. Look the number up among the [exit codes](../codes/exit-codes.md).
    first: job/out-of-memory job/time-limit job/killed job/segmentation-fault gpu/out-of-memory
    reads: job.signal
    ids: job/out-of-memory job/time-limit job/cancelled job/preempted job/heap-corruption job/worker-process-died
      */*-killed */*memory-limit gpu/out-of-memory gpu/worker-killed-for-memory mpi/rank-segfault mpi/daemon-lost
      htcondor/*-request-exceeded htcondor/allowed-duration-exceeded htcondor/runtime-limit-exceeded htcondor/removed-*
      htcondor/job-evicted htcondor/node-out-of-memory htcondor/execute-node-lost htcondor/claim-lease-expired
      slurm/node-failed-under-job slurm/job-requeued slurm/step-ended-after-first-task slurm/allocation-inactive
      slurm/time-request-read-as-minutes slurm/memory-request-without-unit system/kernel-oom-killer
      system/login-node-limits system/stack-limit
    but: build/* htcondor/daemon-killed mpi/locked-memory-limit mpi/registered-memory-limit
  hangs:
    title: The job hangs
    about: It is running, but nothing happens, or it ends on a time-out.
    advice: >-
      A hang seldom logs its cause. Find the last line that each process wrote, and try the same job on one node: if that
      works, suspect the network between them.
    first: slurm/step-waits-for-resources mpi/tcp-wrong-interface gpu/ranks-out-of-step gpu/nccl-p2p-hang
      job/waits-for-input
    ids: "*/*-hang */*-hangs */*-deadlock */*waits-for-* */*-stuck-* mpi/*-timeout mpi/tcp-firewall
      mpi/*wrong-interface mpi/daemon-cannot-call-back mpi/snow-no-workers gpu/*-wrong-interface gpu/gloo-wrong-address
      gpu/ranks-* gpu/slow-rank-exceeds-timeout gpu/master-unreachable gpu/lightning-slurm-mismatch */job-suspended
      slurm/srun-ports-blocked slurm/task-launch-timed-out slurm/prolog-too-slow htcondor/dag-waits-on-node
      htcondor/job-lingers-in-queue htcondor/restart-loop system/nfs-server-not-responding system/lock-held
      system/lustre-server-unreachable system/workers-cannot-connect-back"
  refused:
    title: The job is refused
    about: sbatch, srun or condor_submit will not take it.
    advice: The line before the last one often holds the real reason, so read all that the command printed.
    first: slurm/account-not-associated slurm/node-configuration-unavailable slurm/partition-does-not-exist
      htcondor/submit-executable-not-found
    reads: slurm.submission-refused slurm.account-refused slurm.node-config-refused slurm.gres-refused
      slurm.accounting-policy slurm.filter-refused slurm.access-refused slurm.site-message htcondor.submit-cannot-open
    ids: htcondor/submit-* htcondor/getenv-forbidden htcondor/late-materialization-refused slurm/submi* slurm/script-*
      slurm/directive* slurm/option* slurm/array-* slurm/site-* slurm/*-not-allowed-in-partition slurm/qos-not-permitted
      slurm/partition-does-not-exist slurm/partition-group-denied slurm/no-default-partition slurm/*-request-exceeds-*
      slurm/*-request-invalid slurm/*-request-unknown slurm/*-request-refused slurm/feature-unknown slurm/wckey-invalid
      slurm/dependency-job-id-invalid slurm/reservation-access-denied slurm/limit-submitted-jobs
      slurm/memory-options-conflict slurm/gpu-option* slurm/step-*-allocation
    but: slurm/script-runs-from-spool htcondor/submit-host-storage-full
  not-found:
    title: Something is not found
    about: A command, library, module or file is missing, perhaps only in batch.
    advice: >-
      If it works in your shell, [compare the two
      environments](../../getting-started.md#when-it-works-interactively-but-not-in-batch).
    first: env/command-not-found env/library-not-found env/python-package-missing env/module-unknown
      env/batch-differs-from-interactive
    ids: env/*-not-found env/*-missing* env/module* env/conda-activate-* env/conda-not-on-path env/bad-interpreter
      env/batch-differs-from-interactive env/export-none-drops-environment env/venv-not-activated
      env/search-path-overwritten env/windows-line-endings htcondor/path-* htcondor/*-not-on-*node
      htcondor/file-not-in-sandbox htcondor/home-not-set slurm/exec-* slurm/export-drops-path slurm/commands-not-on-path
      slurm/script-runs-from-spool slurm/workdir-missing-on-node system/*-file-missing system/script-path-missing
      system/*-directory-missing mpi/executable-* mpi/remote-daemon-* mpi/variable-not-forwarded gpu/*-not-found
      container/command-not-in-image container/path-not-bound container/image-file-missing
  build:
    title: A build fails
    about: Compiling, linking or installing a package stops.
    advice: Find the first error, not the last. The closing lines of make, pip or rpmbuild only say that something failed.
    first: build/header-missing build/undefined-reference build/link-library-missing build/cmake-package-not-found
      build/compiler-too-old
    ids: build/* container/build-* container/definition-header-invalid env/conda-unsatisfiable
  daemon:
    title: A daemon won't start
    about: slurmctld, slurmd, munged or a condor daemon exits or cannot be reached.
    advice: >-
      Read the daemon's own log from its last start, not what systemd says about it. A healthy first start logs errors
      too: see [harmless lines](harmless.md).
    first: slurm/munge-key-mismatch slurm/slurmctld-not-running slurm/state-directory-unwritable
      htcondor/daemons-not-running htcondor/config-syntax-error
    ids: slurm/*-not-running slurm/daemon-* slurm/config* slurm/munge* slurm/dbd-* slurm/state-* slurm/plugin-*
      slurm/cgroup-* slurm/auth-* slurm/controller-* slurm/pid-file-* slurm/spool-* slurm/slurmrestd-* slurm/slurmuser-*
      slurm/log-file-unwritable slurm/port-in-use slurm/not-the-controller-host slurm/cluster-name-mismatch
      slurm/node-name-not-in-config slurm/node-defined-twice slurm/partition-*-undefined slurm/version-mismatch
      slurm/select-parameters-invalid slurm/service-account-missing slurm/slurmstepd-missing slurm/two-primary-controllers
      htcondor/*-not-running htcondor/daemon-* htcondor/config-* htcondor/master-already-running htcondor/port-*
      htcondor/lo*-directory-unwritable htcondor/spool-* htcondor/condor-user-missing htcondor/job-queue-log-corrupt
      htcondor/procd-failed htcondor/slot-type-syntax htcondor/slots-exceed-machine htcondor/own-hostname-unresolved
      htcondor/collector-host-unresolved htcondor/shared-port-target-gone htcondor/network-interface-wrong
      htcondor/windows-master-not-a-service job/service-failed
  node:
    title: A node is down or sick
    about: It is drained, not responding, or its hardware fails.
    advice: "`sinfo -R` gives the reason. For a GPU, look for an [Xid](../codes/xids.md) in the kernel's log."
    first: slurm/slurmd-not-running slurm/node-memory-too-low slurm/kill-task-failed gpu/fallen-off-bus
    reads: sinfo
    ids: slurm/node-*-differ* slurm/node-*-too-low slurm/node-health-check-failed slurm/node-re* slurm/node-address-unknown
      slurm/gres-co* slurm/gres-gpu-lost slurm/kill-task-failed slurm/prolog-failed slurm/epilog-failed slurm/cloud-*
      slurm/clock-skew slurm/slurmd-port-blocked htcondor/one-node-fails-every-attempt htcondor/execute-directory-*
      gpu/fallen-off-bus gpu/ecc-uncorrectable gpu/gsp-timeout gpu/nvlink-error gpu/row-remapping gpu/thermal-throttling
      gpu/driver-library-mismatch gpu/driver-not-loaded gpu/adapter-init-failed system/cpu-* system/disk-failing
      system/infiniband-* system/memory-* system/gpfs-expelled system/lustre-evicted system/kernel-module-mismatch
  denied:
    title: Access is denied
    about: A permission, token, key or certificate is refused.
    advice: The side that refuses logs the reason. The side that is refused often hears only that it failed.
    first: system/permission-denied system/ssh-login-refused htcondor/no-shared-credential slurm/ssh-denied-without-job
    ids: "*/*-denied* */*permission* */*token-* */*certificate* */*kerberos-* */ssh-login-refused */ssh-host-key*
      htcondor/ssl-* htcondor/proxy-* htcondor/gsi-* htcondor/*authentication-* htcondor/*security-*
      htcondor/*credential* htcondor/pool-password-differs htcondor/identity-unmapped htcondor/deny-list-matches
      htcondor/signing-key-unreadable slurm/jwt-* slurm/munge-key-mismatch system/account-disabled system/nfs-root-squash"
  full:
    title: A disk or quota is full
    about: No space is left, or a quota is exceeded.
    advice: The path in the message tells which file system it is. `df -h PATH` and `df -i PATH` show its space and inodes.
    first: system/home-quota system/disk-full system/tmp-full system/shared-memory-full
    ids: "system/*quota* */*disk-full */*tmp-full */*storage-full system/inodes-exhausted system/lustre-ost-full
      system/shared-memory-full container/cache-fills-home container/session-tmpfs-full htcondor/disk-request-exceeded
      gpu/dataloader-shared-memory mpi/shared-memory-too-small"
  harmless:
    title: A line looks alarming
    about: It says error or warning, and is harmless.
    advice: Healthy runs print these too. If your job failed, its cause is another line.
    severity: info
