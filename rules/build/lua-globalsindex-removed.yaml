title: "{source|The code} uses {symbol|LUA_GLOBALSINDEX}, which Lua 5.2 removed"
cause: >-
  The code is written for the Lua 5.1 C API but is compiled against the headers of Lua {version|5.2 or later}, where
  that pseudo-index no longer exists.
symptoms:
  undeclared:
    - '(?:(?P<source>[\w./+-]+):\d+(?::\d+)?: )?error: "?(?P<symbol>LUA_(?:GLOBALS|ENVIRON)INDEX)"? (?:undeclared|was not declared)'
    - '(?:(?P<source>[\w./+-]+):\d+(?::\d+)?: )?error: use of undeclared identifier "(?P<symbol>LUA_(?:GLOBALS|ENVIRON)INDEX)'
    - '(?P<symbol>LUA_(?:GLOBALS|ENVIRON)INDEX)"?:? (?:is )?(?:undeclared|undefined|not (?:declared|defined))'
  lua:
    role: context
    match: '(?:\blib|include/|-l)lua ?(?P<version>5\.[2-9])'
when:
  - all: [undeclared]
    also: [lua]
    confidence: high
explains: [build/lua-port-unbalanced-stack]
checks:
  - text: See which Lua the compiler finds.
    command: pkg-config --modversion lua
fixes:
  - text: Build the unchanged code against Lua 5.1 (liblua5.1-0-dev on Debian, compat-lua-devel on Fedora and EL).
    command: make CFLAGS="$(pkg-config --cflags lua-5.1)" LDLIBS="$(pkg-config --libs lua-5.1)"
    who: user
  - text: >-
      Or port it, with all three changes: push the globals with lua_pushglobaltable, make the script's table its
      chunk's _ENV in place of lua_replace, and look its functions up in that table. Do not use lua_setglobal for it.
    command: |
      lua_pushglobaltable(L);                          /* was lua_pushvalue(L, LUA_GLOBALSINDEX) */
      lua_pushvalue(L, -2); lua_setupvalue(L, -2, 1);  /* after loading the chunk; was lua_replace */
      lua_getfield(L, 1, "hook");                      /* was lua_getglobal(L, "hook") */
    who: user
sources:
  - run: gcc 12.2, g++ 12.2 and clang 14 with Lua 5.4
  - report: 'slurm-users, "Slurm SPANK GPU Compute Mode plugin", January 2018'
  - run: GCC 14.2 with Lua 5.1 and 5.4 on Debian 13
verified: reproduced
examples:
  - |
    hooks.c:57:22: error: ‘LUA_GLOBALSINDEX’ undeclared (first use in this function)
    error: Bad exit status from /var/tmp/rpm-tmp.Zk81aQ (%build)
  - |
    src/bind.cpp:12:19: error: 'LUA_GLOBALSINDEX' was not declared in this scope
  - |
    hooks.c:57:22: error: use of undeclared identifier 'LUA_GLOBALSINDEX'
near_misses:
  - |
    hooks.c:57:22: warning: "LUA_GLOBALSINDEX" redefined
  - |
    hooks.c:57:22: error: ‘LUA_STATE_INDEX’ undeclared (first use in this function)
