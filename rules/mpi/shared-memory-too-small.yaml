title: /dev/shm is too small or full for MPI's shared-memory segments
cause: >-
  Ranks on one node communicate through files in /dev/shm (or TMPDIR), and there is no room for them. Docker gives
  /dev/shm only 64 MB by default; on a cluster, files left by killed jobs may fill it.
symptoms:
  full:
    - 'It appears as if there is not enough space for (?P<path>\S+)'
    - 'Not enough memory to write total of \d+ bytes'
    - 'Please check that /dev/shm or the directory you specified has'
  alloc: 'unable to allocate shared memory'
  init: '(?:\bMPI_Init \[\(libmpi|libmpi\.so[.\d]*\(P?MPI_Init|\(mca_btl_base_select\+)'
  caught: 'Caught SIGBUS at \S+ nonexistent physical address'
when:
  - all: [caught, init]
    confidence: medium
  - all: [job/bus-error, init]
    confidence: medium
  - all: [full]
    confidence: high
  - all: [alloc, mpi.present]
    confidence: medium
explains: [mpi.unreachable, job/bus-error, job/segmentation-fault]
checks:
  - text: Look at its size and contents, inside the job or container.
    command: df -h /dev/shm; ls -l /dev/shm
fixes:
  - text: Give the container more. In Kubernetes, mount an emptyDir with medium Memory on /dev/shm.
    command: docker run --shm-size=2g ...
    who: user
  - text: Delete your own leftover segments while you have no job on the node, or move Open MPI's elsewhere.
    command: export OMPI_MCA_btl_vader_backing_directory=/tmp
    who: user
sources:
  - source: https://github.com/open-mpi/ompi/blob/ffb0adcdd677/opal/mca/shmem/mmap/help-opal-shmem-mmap.txt
  - source: https://github.com/openucx/ucx/blob/348d14f111de/src/uct/sm/mm/posix/mm_posix.c
  - source: https://github.com/pmodels/mpich/blob/fba49d670a7c/src/mpi/errhan/errnames.txt
  - run: Open MPI 4.1.4 on Debian 12
  - docs: https://github.com/pmodels/mpich/blob/6a79bf6575c3/doc/wiki/faq/Frequently_Asked_Questions.md
  - report: https://github.com/pmodels/mpich/issues/7530
  - report: https://github.com/ofiwg/libfabric/issues/9422
  - run: Open MPI 5.0.7 on Debian 13
verified: reproduced
examples:
  - |
    It appears as if there is not enough space for /dev/shm/vader_segment.cn01.0.181b0001.1 (the shared-memory backing
    file). It is likely that your MPI job will now either abort or experience
  - |
    [cn01:04410] Signal: Bus error (7)
    [cn01:04410] [ 8] /usr/lib64/openmpi/lib/libopen-pal.so.40(mca_btl_base_select+0x126)[0x7f11ecd56ba9]
near_misses:
  - |
    shm 64M 0 64M 0% /dev/shm
