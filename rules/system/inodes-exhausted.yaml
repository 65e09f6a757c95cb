title: The file system {mount|} has run out of inodes
cause: >-
  It holds as many files as it can, so creating one fails with "No space left on device" although bytes are free.
  Very many small files have used up the inodes.
when:
  - all: [system.enospc, system.df-inodes where mount !~ ^/snap/]
    confidence: high
  - all: [system.df-inodes where mount !~ ^/snap/]
    confidence: medium
explains: [job/python-exception, system/disk-full, system/tmp-full]
checks:
  - text: Find the directories that hold the most files.
    command: du --inodes -x --max-depth=2 {mount|MOUNT} | sort -n | tail
fixes:
  - text: Delete the small files that you no longer need, or pack them into archives.
    who: user
  - text: Stop whatever makes them. On GPFS, raise the limit with mmchfileset --inode-limit; ext4 gains inodes only by growing.
    who: admin
sources:
  - run: df and du of coreutils 9.1
  - run: coreutils 9.7 on Debian 13
verified: reproduced
examples:
  - |
    touch: cannot touch '/data/x': No space left on device
    Filesystem      Inodes   IUsed IFree IUse% Mounted on
    /dev/sdb1      6553600 6553600     0  100% /data
near_misses:
  - |
    touch: cannot touch '/data/x': No space left on device
    Filesystem      Inodes   IUsed   IFree IUse% Mounted on
    /dev/sdb1      6553600  655360 5898240   10% /data
