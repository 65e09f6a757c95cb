title: An R object is too large to serialise, because this R limits a raw vector to 2 GB
cause: >-
  To pass an object to or from a worker, R first packs it into one raw vector. An R without long vectors, which means a
  32-bit or very old build, cannot make one of more than 2^31 - 1 bytes.
symptoms:
  too-large: 'serialization is too large to store in a raw vector'
when:
  - all: [too-large]
    none: [mpi.present]
    confidence: high
explains: [job/r-error]
checks:
  - text: See whether this R is a 64-bit build (8 bytes), and which release it is.
    command: Rscript -e '.Machine$sizeof.pointer; R.version.string'
fixes:
  - text: Use a current 64-bit R.
    who: user
  - text: Or pass less at a time. Split the work into more tasks, or save the object to a shared file and pass the file's name.
    command: saveRDS(x, "x.rds")
    who: user
sources:
  - source: https://github.com/wch/r-source/blob/226d80a4fbc4/src/main/serialize.c
  - report: https://stat.ethz.ch/pipermail/r-sig-hpc/2009-May/thread.html
verified: inferred
examples:
  - |
    Error: serialization is too large to store in a raw vector
near_misses:
  - |
    Error: cannot allocate vector of size 2.4 Gb
