title: HTCondor {version|7.4.1 or 7.4.2} never created the parallel job's spool directory
cause: >-
  Releases 7.4.1 to 7.4.3 make no spool directory for a job that transfers no files, yet sshd.sh puts its keys
  there ({path|in the spool}). It is a regression: not permissions, the firewall or SELinux.
likelihood: 5
when:
  - all:
      - htcondor.chirp-open-failed where path ~ spool|subproc\d
      - htcondor.version where version >= 7.4.1 and version < 7.4.4
    also: [htcondor.chirp-keys-failed]
    confidence: high
  - all: [htcondor.chirp-keys-failed, htcondor.version where version >= 7.4.1 and version < 7.4.4]
    none: [htcondor.chirp-open-failed]
    confidence: medium
  # 7.4 kept the jobs' folders directly under the spool; later releases add two levels.
  - all: ['htcondor.chirp-open-failed where path ~ spool/cluster\d+\.proc']
    none: [htcondor.version, htcondor.chirp-errno]
    confidence: low
ruled_out_by:
  - htcondor.version where version >= 7.4.4
  - setting where name == should_transfer_files and value ~ yes|if_needed
explains: [htcondor.chirp-keys-failed, htcondor.chirp-put-failed]
question: Does condor_version print 7.4.1, 7.4.2 or 7.4.3?
checks:
  - text: While the job runs, look for its folder on the submit host. It will not be there.
    command: ls -d "$(condor_config_val SPOOL)"/cluster*
fixes:
  - text: Turn file transfer on in the submit file, so that the job gets a spool directory.
    command: |
      should_transfer_files = YES
      when_to_transfer_output = ON_EXIT
    who: user
  - text: Upgrade HTCondor to 7.4.4 or later (in the 7.6 series, to 7.6.5 or later).
    who: admin
sources:
  - source: https://github.com/htcondor/htcondor/blob/7491a145f64a/src/condor_chirp/condor_chirp.cpp
  - source: https://github.com/htcondor/htcondor/commit/e99e49ad8c55bdcded97b142424ec7ce8a5be455
  - source: https://github.com/htcondor/htcondor/commit/0080fe5921deb0d4831335d356cf9989a1cbb135
  - report: 'condor-users, "Condor 7.4.2 (x86_64) on Fedora 14 - Condor_chirp error in Parallel runs"'
verified: inferred
examples:
  - |
    $CondorVersion: 7.4.2 Mar 29 2010 $
    Can't chirp_client_open /srv/condor/spool/cluster41.proc0.subproc0/0.key:-1
    error 0 chirp putting identity keys back
  - |
    Since we moved to condor-7.4.1 no MPI job starts. The output only says
    error 0 chirp putting identity keys back
near_misses:
  - |
    $CondorVersion: 7.4.4 Oct 14 2010 $
    Can't chirp_client_open /srv/condor/spool/cluster41.proc0.subproc0/0.key:-1
