# The site's look-up tables. No diagnosis is named here: a row's articles come from the rules.
#   probes  lines in which CODE and MEANING stand for a row's. The build diagnoses them, and lists what it finds
#   field   KIND.FIELD: a rule that starts from a test of this field is listed under the values that it tests
#   phrase  the words by which search finds a row's articles
#   codes   each code with its name; or codes alone, which share a row when they share their articles

hold-codes:
  title: HTCondor hold codes
  about: HoldReasonCode, as in "Code 13 Subcode 2"
  advice: >-
    `condor_q JOBID -af HoldReasonCode HoldReasonSubCode HoldReason` prints the code. Where one has several causes, the
    subcode and the reason's text tell them apart. Codes from 1000 say why a job left its machine.
  phrase: Hold code CODE
  columns: [Code, Name]
  source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_utils/condor_holdcodes.h
  field: htcondor.hold-code.code
  codes:
    0: Unspecified
    1: UserRequest
    2: GlobusGramError
    3: JobPolicy
    4: CorruptedCredential
    5: JobPolicyUndefined
    6: FailedToCreateProcess
    7: UnableToOpenOutput
    8: UnableToOpenInput
    9: UnableToOpenOutputStream
    10: UnableToOpenInputStream
    11: InvalidTransferAck
    12: TransferOutputError
    13: TransferInputError
    14: IwdError
    15: SubmittedOnHold
    16: SpoolingInput
    17: JobShadowMismatch
    18: InvalidTransferGoAhead
    19: HookPrepareJobFailure
    20: MissedDeferredExecutionTime
    21: StartdHeldJob
    22: UnableToInitUserLog
    23: FailedToAccessUserAccount
    24: NoCompatibleShadow
    25: InvalidCronSettings
    26: SystemPolicy
    27: SystemPolicyUndefined
    28: GlexecChownSandboxToUser
    29: PrivsepChownSandboxToUser
    30: GlexecChownSandboxToCondor
    31: PrivsepChownSandboxToCondor
    32: MaxTransferInputSizeExceeded
    33: MaxTransferOutputSizeExceeded
    34: JobOutOfResources
    35: InvalidDockerImage
    36: FailedToCheckpoint
    37: EC2UserError
    38: EC2InternalError
    39: EC2AdminError
    40: EC2ConnectionProblem
    41: EC2ServerError
    42: EC2InstancePotentiallyLostError
    43: PreScriptFailed
    44: PostScriptFailed
    45: SingularityTestFailed
    46: JobDurationExceeded
    47: JobExecuteExceeded
    48: HookShadowPrepareJobFailure
    49: CannotSwitchPrimaryGroup
    1000: JobPolicyVacate
    1001: SystemPolicyVacate
    1002: ShadowException
    1003: JobNotStarted
    1004: UserVacateJob
    1005: JobShouldRequeue
    1006: FailedToActivateClaim
    1007: StarterError
    1008: ReconnectFailed
    1009: ClaimDeactivated
    1010: StartdVacateCommand
    1011: StartdPreemptExpression
    1012: StartdException
    1013: StartdShutdown
    1014: StartdDraining
    1015: StartdCoalesce
    1016: StartdHibernate
    1017: StartdReleaseCommand
    1018: StartdPreemptingClaimRank
    1019: StartdPreemptingClaimUserPrio
    1020: VMError
    1021: ContainerError
    1022: ScheddVacate
    1023: JobRemoved
    1024: ScratchDirError
    1025: SuccessfulCheckpoint
    1026: ActivationRefusedBadRequest
    1027: ActivationRefusedNoMatch
    1028: ActivationRefusedStillCleaning
    1029: ActivationRefusedWorklifeExpired
    1030: ActivationRefusedPreempted
    1031: ActivationRefusedBroken
    1032: ActivationRefusedNotIdle
    1033: ActivationRefusedUnclaimed
    1034: ActivationRefusedClaimNotFound
    1035: ActivationRefusedOldClaim
    1036: ActivationRefusedUnhealthy
    1037: StartdRehoming

pending-reasons:
  title: Slurm pending reasons
  about: What squeue shows in brackets, such as (Priority)
  advice: "`squeue -j JOBID -o '%i %T %r'` prints the reason in full. Slurm shows only one, even when several apply."
  phrase: Reason=CODE
  columns: [Reason]
  source: https://github.com/SchedMD/slurm/blob/284c3b95f08a/src/common/job_state_reason.c
  probes:
    - |
      JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
      71 short fit ana PD 0:00 1 (CODE)
    - JobId=71 JobState=PENDING Reason=CODE Dependency=(null)
  codes: >-
    None Prolog Priority Dependency Resources PartitionNodeLimit PartitionTimeLimit PartitionDown PartitionInactive
    JobHeldAdmin JobHeldUser NvidiaImexChannels BeginTime Licenses AssociationJobLimit AssociationResourceLimit
    AssociationTimeLimit Reservation ReqNodeNotAvail SchedDefer NodeDown BadConstraints InvalidAccount InvalidQOS
    QOSUsageThreshold QOSJobLimit QOSResourceLimit QOSTimeLimit Cleaning QOSNotAllowed AccountNotAllowed
    DependencyNeverSatisfied QOSGrpCpuLimit QOSGrpCPUMinutesLimit QOSGrpCPURunMinutesLimit QOSGrpJobsLimit
    QOSGrpMemLimit QOSGrpNodeLimit QOSGrpSubmitJobsLimit QOSGrpWallLimit QOSMaxCpuPerJobLimit
    QOSMaxCpuMinutesPerJobLimit QOSMaxNodePerJobLimit QOSMaxWallDurationPerJobLimit QOSMaxCpuPerUserLimit
    QOSMaxJobsPerUserLimit QOSMaxNodePerUserLimit QOSMaxSubmitJobPerUserLimit QOSMinCpuNotSatisfied AssocGrpCpuLimit
    AssocGrpCPUMinutesLimit AssocGrpCPURunMinutesLimit AssocGrpJobsLimit AssocGrpMemLimit AssocGrpNodeLimit
    AssocGrpSubmitJobsLimit AssocGrpWallLimit AssocMaxJobsLimit AssocMaxCpuPerJobLimit AssocMaxCpuMinutesPerJobLimit
    AssocMaxNodePerJobLimit AssocMaxWallDurationPerJobLimit AssocMaxSubmitJobLimit JobHoldMaxRequeue JobArrayTaskLimit
    BurstBufferResources BurstBufferStageIn BurstBufferOperation AssocMaxCpuPerNode AssocGrpMemMinutes
    AssocGrpMemRunMinutes AssocMaxMemPerJob AssocMaxMemPerNode AssocMaxMemMinutesPerJob AssocGrpNodeMinutes
    AssocGrpNodeRunMinutes AssocMaxNodeMinutesPerJob AssocGrpEnergy AssocGrpEnergyMinutes AssocGrpEnergyRunMinutes
    AssocMaxEnergyPerJob AssocMaxEnergyPerNode AssocMaxEnergyMinutesPerJob AssocGrpGRES AssocGrpGRESMinutes
    AssocGrpGRESRunMinutes AssocMaxGRESPerJob AssocMaxGRESPerNode AssocMaxGRESMinutesPerJob AssocGrpLicense
    AssocGrpLicenseMinutes AssocGrpLicenseRunMinutes AssocMaxLicensePerJob AssocMaxLicenseMinutesPerJob AssocGrpBB
    AssocGrpBBMinutes AssocGrpBBRunMinutes AssocMaxBBPerJob AssocMaxBBPerNode AssocMaxBBMinutesPerJob QOSMaxCpuPerNode
    QOSGrpMemoryMinutes QOSGrpMemoryRunMinutes QOSMaxMemoryPerJob QOSMaxMemoryPerNode QOSMaxMemoryPerUser
    QOSMaxMemoryMinutesPerJob QOSMinMemory QOSGrpNodeMinutes QOSGrpNodeRunMinutes QOSMaxNodeMinutesPerJob QOSMinNode
    QOSGrpEnergy QOSGrpEnergyMinutes QOSGrpEnergyRunMinutes QOSMaxEnergyPerJob QOSMaxEnergyPerNode QOSMaxEnergyPerUser
    QOSMaxEnergyMinutesPerJob QOSMinEnergy QOSGrpGRES QOSGrpGRESMinutes QOSGrpGRESRunMinutes QOSMaxGRESPerJob
    QOSMaxGRESPerNode QOSMaxGRESPerUser QOSMaxGRESMinutesPerJob QOSMinGRES QOSGrpLicense QOSGrpLicenseMinutes
    QOSGrpLicenseRunMinutes QOSMaxLicensePerJob QOSMaxLicensePerUser QOSMaxLicenseMinutesPerJob QOSMinLicense QOSGrpBB
    QOSGrpBBMinutes QOSGrpBBRunMinutes QOSMaxBBPerJob QOSMaxBBPerNode QOSMaxBBPerUser QOSMinBB DeadLine MaxBBPerAccount
    MaxCpuPerAccount MaxEnergyPerAccount MaxGRESPerAccount MaxNodePerAccount MaxLicensePerAccount MaxMemoryPerAccount
    MaxJobsPerAccount MaxSubmitJobsPerAccount PartitionConfig AccountingPolicy FedJobLock MaxMemPerLimit AssocGrpBilling
    AssocGrpBillingMinutes AssocGrpBillingRunMinutes AssocMaxBillingPerJob AssocMaxBillingPerNode
    AssocMaxBillingMinutesPerJob QOSGrpBilling QOSGrpBillingMinutes QOSGrpBillingRunMinutes QOSMaxBillingPerJob
    QOSMaxBillingPerNode QOSMaxBillingPerUser QOSMaxBillingMinutesPerJob MaxBillingPerAccount QOSMinBilling
    ReservationDeleted ReservationInvalid Constraints MaxBBRunMinsPerAccount MaxBillingRunMinsPerAccount
    MaxCpuRunMinsPerAccount MaxEnergyRunMinsPerAccount MaxGRESRunMinsPerAccount MaxNodeRunMinsPerAccount
    MaxLicenseRunMinsPerAccount MaxMemoryRunMinsPerAccount MaxBBRunMinsPerUser MaxBillingRunMinsPerUser
    MaxCpuRunMinsPerUser MaxEnergyRunMinsPerUser MaxGRESRunMinsPerUser MaxNodeRunMinsPerUser MaxLicenseRunMinsPerUser
    MaxMemoryRunMinsPerUser MaxPoweredUpNodes MpiPortsBusy

exit-codes:
  title: Exit codes
  about: 1, 127, 137, 139 and the signals behind them
  advice: >-
    Below 126 the number is the program's own. A shell reports death by signal N as 128 + N. In the `ExitCode` of
    `sacct`, the number after the colon is the signal, so `0:9` is 137. Signal numbers are those of Linux on x86 and Arm.
  phrase: Exit code CODE
  columns: [Code, Meaning]
  probes:
    - Normal termination (return value CODE)
  field: job.status.code
  codes:
    1: A general error
    2: A usage error, by convention
    126: The command cannot be executed
    127: A command or library was not found
    129: Signal 1, SIGHUP
    130: Signal 2, SIGINT
    132: Signal 4, SIGILL
    134: Signal 6, SIGABRT
    135: Signal 7, SIGBUS
    136: Signal 8, SIGFPE
    137: Signal 9, SIGKILL
    139: Signal 11, SIGSEGV
    140: Signal 12, SIGUSR2
    141: Signal 13, SIGPIPE
    143: Signal 15, SIGTERM
    152: Signal 24, SIGXCPU
    153: Signal 25, SIGXFSZ
    255: The program returned -1, or ssh failed

xids:
  title: NVIDIA Xids
  about: The number in the kernel's "NVRM Xid" line
  advice: An admin finds them with `dmesg -T | grep Xid`. Start from the first one, which often causes the rest.
  phrase: Xid CODE
  columns: [Xid, Name in the driver]
  source: https://github.com/NVIDIA/open-gpu-kernel-modules/blob/df1c9a3de2be/src/common/sdk/nvidia/inc/nverror.h
  probes:
    - "NVRM: Xid (PCI:0000:3b:00): CODE, pid=4411, MEANING"
  codes:
    13: GR_EXCEPTION
    31: FIFO_ERROR_MMU_ERR_FLT
    32: PBDMA_ERROR
    43: RESETCHANNEL_VERIF_ERROR
    45: PREEMPTIVE_REMOVAL
    48: GPU_ECC_DBE
    61: PMU_BREAKPOINT
    62: PMU_HALT_ERROR
    63: INFOROM_PAGE_RETIREMENT_EVENT
    64: INFOROM_PAGE_RETIREMENT_FAILURE
    74: NVLINK_ERROR
    79: GPU_HAS_FALLEN_OFF_THE_BUS
    92: EXCESSIVE_SBE_INTERRUPTS
    94: CONTAINED_ERROR
    95: UNCONTAINED_ERROR
    119: GSP_RPC_TIMEOUT
    120: GSP_ERROR
    140: UNRECOVERABLE_ECC_ERROR_ESCAPE
    143: GPU_INIT_ERROR
    154: GPU_RECOVERY_ACTION_CHANGED
