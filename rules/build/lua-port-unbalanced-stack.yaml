title: A wrong patch for Lua 5.2 unbalances the Lua stack, so the program aborts
cause: >-
  lua_setglobal pops a value, where the lua_pushvalue(L, LUA_GLOBALSINDEX) that it replaced pushed the globals table.
  The stack is then two short, and the next lua_settable indexes a nil value outside any protected call.
symptoms:
  wrong-call: 'lua_setglobal ?\([^,]+, ?"__index"'
  old-api: 'LUA_GLOBALSINDEX'
when:
  - all: [build.lua-panic where reason ~ index a nil, wrong-call]
    confidence: high
  - all: [build.lua-panic where reason ~ index a nil, old-api]
    confidence: medium
  - all: [build.lua-panic where reason ~ index a nil]
    confidence: low
question: Was this code patched to get rid of LUA_GLOBALSINDEX?
checks:
  - text: Look for the substitution in the source.
    command: grep -rn 'lua_setglobal.*__index' .
fixes:
  - text: Revert the patch, and build against Lua 5.1.
    who: user
  - text: >-
      Or use lua_pushglobaltable(L) in its place, set the script's table as the chunk's _ENV with lua_setupvalue, and
      fetch the script's functions with lua_getfield. The article build/lua-globalsindex-removed has the lines.
    who: user
  - text: If it is a SPANK plugin, comment it out of plugstack.conf meanwhile, because it aborts every srun.
    who: admin
sources:
  - run: gcc 12.2 with Lua 5.4
  - report: 'slurm-users, "Slurm SPANK GPU Compute Mode plugin", January 2018'
  - run: GCC 14.2 with Lua 5.1 and 5.4 on Debian 13
verified: reproduced
examples:
  - |
    -    lua_pushvalue(vm, LUA_GLOBALSINDEX);
    +    lua_setglobal(vm, "__index");
    $ srun true
    PANIC: unprotected error in call to Lua API (attempt to index a nil value)
near_misses:
  - |
    PANIC: unprotected error in call to Lua API (not enough memory)
