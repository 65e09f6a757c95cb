title: The build directory's CMakeCache.txt comes from another location or generator
cause: >-
  The tree was copied or moved after it was configured, is reached by another path, or is now configured with another -G
  generator. CMake's cache records the paths and the generator, and cannot be reused.
symptoms:
  stale:
    - 'CMakeCache\.txt directory \S+ is different than the directory'
    - 'does not match the source "[^"\s]+" used to generate cache'
    - 'Does not match the generator used previously'
when:
  - all: [stale]
    confidence: high
checks:
  - text: See where it was made.
    command: grep -E 'CMAKE_(HOME_DIRECTORY|CACHEFILE_DIR|GENERATOR):' CMakeCache.txt
fixes:
  - text: Remove the cache, which discards the options saved in it, and configure again.
    command: rm -r CMakeCache.txt CMakeFiles; cmake ..
    who: user
sources:
  - run: CMake 3.25
  - run: CMake 3.31 on Debian 13
verified: reproduced
examples:
  - |
    CMake Error: The current CMakeCache.txt directory /scratch/kim/sim/build/CMakeCache.txt is different than the directory /home/kim/sim/build where CMakeCache.txt was created.
near_misses:
  - |
    -- Build files have been written to: /scratch/kim/sim/build
