#!/bin/bash
# A DAG's POST script: write a failed node's diagnosis to NODE.diagnosis. In the DAG file:
#   SCRIPT POST ALL_NODES post.sh $JOB $JOBID $RETURN
node=$1 job=$2 result=$3

if [ "$result" != 0 ]; then
    timeout --kill-after=5 60 troubleshoot diagnose --job "$job" --exit-zero >"$node.diagnosis" 2>&1
fi
# This exit code replaces the job's, so pass it on. Signals and DAGMan's own failures are negative.
exit $((result < 0 ? 1 : result))
