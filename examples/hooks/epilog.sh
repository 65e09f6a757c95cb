#!/bin/bash
# Slurm's Epilog: write a failed job's diagnosis beside its output, as OUTPUT.diagnosis.
# An epilog that fails drains its node, so this one always exits 0.
export PATH=/usr/local/bin:/usr/bin:/usr/sbin:/bin:/sbin

diagnose() {
    record=$(scontrol show job "$1") || return
    grep -q "BatchHost=$2\$" <<<"$record" || return
    grep -q 'ExitCode=0:0' <<<"$record" && ! grep -q Reason=TimeLimit <<<"$record" && return
    output=$(sed -n 's/^ *StdOut=//p' <<<"$record")
    [ -f "$output" ] || output=$(sed -n 's/^ *WorkDir=//p' <<<"$record")/slurm-$1
    troubleshoot diagnose --job "$1" --exit-zero >"$output.diagnosis" 2>&1
}

# The job's owner chose that path, so root must not be the one to write to it.
timeout --kill-after=5 60 runuser -u "$SLURM_JOB_USER" -- \
    bash -c "$(declare -f diagnose); diagnose \"\$@\"" - "$SLURM_JOB_ID" "$SLURMD_NODENAME" &>/dev/null
exit 0
