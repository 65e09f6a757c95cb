#!/usr/bin/env bash
# build-image.sh RELEASE FOLDER: a Debian root file system with the schedulers and a toolchain.
set -euo pipefail
release=$1 root=$2

packages=(
    hostname iproute2 mount procps python3 python3-venv faketime
    munge slurmctld slurmd slurm-client slurmdbd mariadb-server
    gcc g++ gfortran make cmake pkgconf lmod liblua5.1-0-dev liblua5.4-dev libopenmpi-dev openmpi-bin zlib1g-dev
)
# Debian 12 has no HTCondor.
[[ $release == bookworm ]] || packages+=(condor valgrind slurm-wlm-mysql-plugin)

# The packages' scripts must not see this machine's processes; the cluster gets its own network later.
unshare --mount --pid --fork --mount-proc mmdebstrap --quiet --mode=root --variant=apt \
    --dpkgopt=force-unsafe-io --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
    --include="${packages[*]}" "$release" "$root"

chroot "$root" useradd --uid 1500 --shell /bin/bash user
chroot "$root" useradd --uid 1501 --shell /bin/bash other
: >"$root/etc/resolv.conf"
