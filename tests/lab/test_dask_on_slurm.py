"""The manual's dask-jobqueue script, with workers that are real Slurm jobs."""

import json
import re

from rig.image import CHECKOUT

#: The lab's nodes are smaller than those that the manual has in mind.
SMALLER = {"cores=8, processes=8": "cores=1, processes=1", '"4GB"': '"1GB"', "jobs=4": "jobs=2"}


def test_the_report_from_slurm_workers_is_the_single_process_one(slurm):
    script = re.search(r"(?s)```python\n(.*?SLURMCluster.*?)```", (CHECKOUT / "site" / "clusters.md").read_text())[1]
    for large, small in SMALLER.items():
        assert large in script
        script = script.replace(large, small)
    slurm.start(nodes=2)
    slurm.head.write("scan.py", script)
    slurm.head.run("""
        mkdir logs
        for job in $(seq 100 160); do
            echo "srun: error: cn$((job % 7)): task 0: Segmentation fault (core dumped)" >logs/slurm-$job.out
        done
    """)

    slurm.head.run("PYTHONPATH=/opt/troubleshoot python3 scan.py --format json --exit-zero logs >report.json")
    report = json.loads(slurm.head.run("cat report.json"))
    assert report == slurm.head.diagnose("logs")
    assert len(report["findings"][0]["jobs"]) == 61
    assert "dask-worker" in slurm.head.run("squeue --states=all --format=%j")
