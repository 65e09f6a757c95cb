#!/usr/bin/env bash
# boot.sh IMAGE PRODUCT FOLDER HOME NAME: the first process of one machine, run inside its new namespaces.
# The machine and all its daemons end when standard input closes.
set -euo pipefail
image=$1 product=$2 folder=$3 home=$4 name=$5

cd "$folder"
mount -t tmpfs tmpfs "$folder"
cd "$folder"
mkdir changes work root
mount -t overlay overlay -o "lowerdir=$image,upperdir=changes,workdir=work" root
mount -t proc proc root/proc
mount --bind -o ro root/proc/sys root/proc/sys
mount -t sysfs -o ro sysfs root/sys
mount -t tmpfs -o mode=755 tmpfs root/sys/fs/cgroup
mount -t tmpfs -o mode=755 tmpfs root/dev
for device in null zero full random urandom tty; do
    touch "root/dev/$device"
    mount --bind "/dev/$device" "root/dev/$device"
done
mkdir root/dev/shm root/dev/pts root/opt/troubleshoot root/old
mount -t tmpfs tmpfs root/dev/shm
mount -t devpts -o newinstance,ptmxmode=666,gid=5 devpts root/dev/pts
ln -s pts/ptmx root/dev/ptmx
ln -s /proc/self/fd root/dev/fd
ln -s fd/0 root/dev/stdin && ln -s fd/1 root/dev/stdout && ln -s fd/2 root/dev/stderr
mount --bind "$home" root/home
mount --bind -o ro "$product" root/opt/troubleshoot
cd root
pivot_root . old
cd /
umount --lazy /old
hostname "$name"
ln -s /opt/troubleshoot/bin/troubleshoot /usr/local/bin/
mkdir -p /run/lock

echo ready
read -r || true
