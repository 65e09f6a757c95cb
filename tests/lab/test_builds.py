"""Compilers, the linker, make, CMake and pkg-config."""

import pytest
from pastes import failure, success
from rig.fault import assert_no_alarm

PREFIX = "/home/user/sw/mesh"
USES_MESH = '#include <mesh.h>\n#include <stdio.h>\nint main(void) { printf("%d cells\\n", mesh_cells()); }\n'
HELLO = '#include <stdio.h>\nint main(void) { puts("42 cells"); }\n'
PROJECT = "cmake_minimum_required(VERSION 3.16)\nproject(sim {})\n"
RESULT = "42 cells"


@pytest.fixture
def mesh(machine):
    """A static library under its own prefix, as a module would provide it, and a program that uses it."""
    machine.write("sim.c", USES_MESH)
    machine.run(f"""
        mkdir -p {PREFIX}/{{include,lib,src}}; cd {PREFIX}
        echo 'int mesh_cells(void);' >include/mesh.h
        echo 'int cells = 42; int mesh_cells(void) {{ return cells; }}' >src/mesh.c
        gcc -c src/mesh.c -o src/mesh.o; ar rcs lib/libmesh.a src/mesh.o
    """)


@pytest.mark.reproduces("build/header-missing")
def test_header_under_another_prefix(machine, mesh, fault):
    work = "make sim LDLIBS=-lmesh; ./sim"
    fault.ranks_first(failure(machine, work))

    fault.is_gone(success(machine, f"{fault.fix('CPPFLAGS', **{'/PREFIX': PREFIX})}\n{work}", RESULT))


@pytest.mark.reproduces("build/link-library-missing")
def test_library_under_another_prefix(machine, mesh, fault):
    work = f"gcc -I{PREFIX}/include sim.c -lmesh -o sim; ./sim"
    fault.ranks_first(failure(machine, f"export LD_LIBRARY_PATH={PREFIX}/lib; {work}"))

    fault.is_gone(success(machine, f"{fault.fix('LIBRARY_PATH', **{'/PREFIX': PREFIX})}\n{work}", RESULT))


@pytest.mark.reproduces("build/undefined-reference")
def test_library_named_before_the_object(machine, mesh, fault):
    fault.ranks_first(failure(machine, f"cc -I{PREFIX}/include -c sim.c -o main.o; cc -L{PREFIX}/lib -lmesh main.o"))

    command = fault.fix("after the objects", NAME="mesh", DEPENDENCY="m", **{"/PREFIX": PREFIX})
    fault.is_gone(success(machine, f"{command}; ./a.out", RESULT))


@pytest.mark.reproduces("build/runtime-library-not-linked")
def test_maths_library_left_out(machine, fault):
    machine.write(
        "sim.c",
        '#include <math.h>\n#include <stdio.h>\nint main(int n, char **v) { printf("%g cells", sqrt(1764 * n)); }',
    )
    fault.ranks_first(failure(machine, "make sim"))

    option = fault.fix("-lm").split()[0]
    fault.is_gone(success(machine, f"make sim LDLIBS={option}; ./sim", RESULT))


@pytest.mark.reproduces("build/filesystem-library-not-linked")
def test_filesystem_library_left_out(machine, fault):
    """Today's GCC keeps only the experimental version in libstdc++fs, where GCC 8 kept both."""
    machine.write("sim.cpp", """
        #include <cstdio>
        #include <experimental/filesystem>
        int main() { if (std::experimental::filesystem::exists("sim.cpp")) std::puts("42 cells"); }
    """)  # fmt: skip
    fault.ranks_first(failure(machine, "g++ -c sim.cpp -o main.o; g++ main.o -o sim"))

    fault.is_gone(success(machine, fault.fix("-lstdc++fs", PROGRAM="sim") + "; ./sim", RESULT))


@pytest.mark.reproduces("build/mpi-wrapper-not-used")
def test_mpi_program_built_with_plain_cc(machine, fault):
    machine.write("sim.c", "#include <mpi.h>\nint main(void) { MPI_Init(0, 0); return MPI_Finalize(); }\n")
    machine.write("Makefile", "sim: sim.c\n")
    machine.write("modules/openmpi/5.lua", 'setenv("MPI_HOME", "/usr")\n')
    fault.ranks_first(failure(machine, "make"))

    lmod = "source /etc/profile.d/lmod.sh; module use ~/modules"
    fault.is_gone(success(machine, f"{lmod}; {fault.fix('CC=mpicc')}; test -x sim"))


@pytest.mark.reproduces("build/implicit-declaration")
def test_old_c_without_its_includes(machine, fault):
    machine.write("sim.c", 'main() { printf("%d cells\\n", atoi("42")); }\n')
    fault.ranks_first(failure(machine, "make sim"))

    fault.is_gone(success(machine, f"{fault.fix('CFLAGS')}\nmake sim; ./sim", RESULT))


@pytest.mark.reproduces("build/common-symbols")
def test_variable_defined_in_a_header(machine, fault):
    machine.write("state.h", "int cells;\nvoid refine(void);\n")
    machine.write("refine.c", '#include "state.h"\nvoid refine(void) { cells = 42; }\n')
    machine.write(
        "sim.c", '#include <stdio.h>\n#include "state.h"\nint main(void) { refine(); printf("%d cells", cells); }'
    )
    machine.write("Makefile", "sim: sim.o refine.o\nclean:\n\trm -f *.o sim\n")
    fault.ranks_first(failure(machine, "make"))

    fault.is_gone(success(machine, fault.fix("-fcommon") + "; ./sim", RESULT))


@pytest.mark.reproduces("build/language-standard-not-set")
def test_newer_cxx_than_the_default(machine, fault):
    machine.write("sim.cpp", """
        #include <cstdio>
        template <class T> concept Countable = requires(T a) { a + 1; };
        template <Countable T> T next(T a) { return a + 1; }
        int main() { std::printf("%d cells\\n", next(41)); }
    """)  # fmt: skip
    machine.write("Makefile", "sim: sim.cpp\n")
    fault.ranks_first(failure(machine, "make"))

    fault.is_gone(success(machine, fault.fix("-std=") + "\n./sim", RESULT))


@pytest.mark.reproduces("build/fortran-argument-mismatch")
def test_old_fortran_passes_two_types(machine, fault):
    machine.write("sim.f90", "call send(1)\ncall send(1.0)\nprint *, '42 cells'\nend\n")
    machine.write("send.f90", "subroutine send(buffer)\nend\n")
    work = "gfortran $FFLAGS sim.f90 send.f90 -o sim; ./sim"
    fault.ranks_first(failure(machine, work))

    fault.is_gone(success(machine, f"{fault.fix('FFLAGS')}\n{work}", RESULT))


@pytest.mark.reproduces("build/fortran-module-missing")
def test_fortran_files_compiled_out_of_order(machine, fault):
    machine.write("grid.f90", "module grid\ninteger :: cells = 42\nend module\n")
    machine.write("sim.f90", "use grid\nprint '(i0, a)', cells, ' cells'\nend\n")
    fault.ranks_first(failure(machine, "gfortran sim.f90 grid.f90 -o sim"))

    fault.fix("compile its source first")
    fault.is_gone(success(machine, "gfortran grid.f90 sim.f90 -o sim; ./sim", RESULT))


@pytest.mark.reproduces("build/makefile-missing-separator")
def test_recipe_indented_with_spaces(machine, fault):
    machine.write("sim.c", HELLO)
    machine.write("Makefile", "sim: sim.c\n    gcc sim.c -o sim\n")
    fault.ranks_first(failure(machine, "make"))

    fault.fix("one tab")
    fault.is_gone(success(machine, r"sed -i '2s/^ */\t/' Makefile; make; ./sim", RESULT))


@pytest.mark.reproduces("build/cmake-package-not-found")
def test_cmake_package_under_another_prefix(machine, fault):
    machine.write(f"{PREFIX}/lib/cmake/Mesh/MeshConfig.cmake", "set(Mesh_LIBRARIES mesh)\n")
    machine.write("CMakeLists.txt", PROJECT.format("NONE") + "find_package(Mesh REQUIRED)\n")
    fault.ranks_first(failure(machine, "mkdir build; cd build; cmake .."))

    command = fault.fix("CMAKE_PREFIX_PATH", **{"/PREFIX": PREFIX})
    fault.is_gone(success(machine, f"cd build; {command}", "Build files have been written"))


@pytest.mark.reproduces("build/cmake-cache-stale")
def test_cmake_tree_was_moved(machine, fault):
    machine.write("old/CMakeLists.txt", PROJECT.format("NONE"))
    machine.run("cmake -S old -B old/build; mv old new")
    fault.ranks_first(failure(machine, "cd new/build; cmake .."))

    fault.is_gone(success(machine, f"cd new/build; {fault.fix('CMakeCache.txt')}", "Build files have been written"))


@pytest.mark.reproduces("build/install-prefix-not-writable")
def test_install_into_usr_local(machine, fault):
    machine.write("sim", "#!/bin/sh\necho 42 cells\n")
    machine.write("CMakeLists.txt", PROJECT.format("NONE") + "install(PROGRAMS sim DESTINATION bin)\n")
    fault.ranks_first(failure(machine, "mkdir build; cd build; cmake ..; make install"))

    with_cmake = fault.fix("CMAKE_INSTALL_PREFIX").split("# ")[-1]
    fault.is_gone(success(machine, f"cd build; {with_cmake} ..; make install; ~/sw/bin/sim", RESULT))


@pytest.mark.reproduces("build/pkg-config-missing")
def test_pc_file_under_another_prefix(machine, mesh, fault):
    flags = f"Cflags: -I{PREFIX}/include\nLibs: -L{PREFIX}/lib -lmesh\n"
    machine.write(f"{PREFIX}/lib/pkgconfig/mesh.pc", "Name: mesh\nDescription: Meshes\nVersion: 1\n" + flags)
    work = "gcc sim.c $(pkg-config --cflags --libs mesh) -o sim; ./sim"
    fault.ranks_first(failure(machine, work))

    fault.is_gone(success(machine, f"{fault.fix('PKG_CONFIG_PATH', **{'/PREFIX': PREFIX})}\n{work}", RESULT))


LUA_51_HOST = """
#include <lauxlib.h>
#include <lualib.h>
int main(void) {
    lua_State *state = luaL_newstate();
    luaL_openlibs(state);
    lua_State *L = lua_newthread(state);
    lua_newtable(L);
    lua_newtable(L);
    lua_pushstring(L, "__index");
    lua_pushvalue(L, LUA_GLOBALSINDEX);
    lua_settable(L, -3);
    lua_setmetatable(L, -2);
    lua_replace(L, LUA_GLOBALSINDEX);
    return luaL_dostring(L, "print('42 cells')");
}
"""
WITH_LUA_54 = 'make CFLAGS="$(pkg-config --cflags lua-5.4)" LDLIBS="$(pkg-config --libs lua-5.4)"'


@pytest.mark.reproduces("build/lua-globalsindex-removed")
def test_lua_51_code_with_newer_headers(machine, fault):
    machine.write("host.c", LUA_51_HOST)
    machine.write("Makefile", "host: host.c\n")
    fault.ranks_first(failure(machine, WITH_LUA_54))

    fault.is_gone(success(machine, fault.fix("lua-5.1") + "; ./host", RESULT))


@pytest.mark.reproduces("build/lua-port-unbalanced-stack")
def test_wrong_port_to_newer_lua(machine, fault):
    patched = LUA_51_HOST.replace("lua_pushvalue(L, LUA_GLOBALSINDEX)", 'lua_setglobal(L, "__index")')
    machine.write("host.c", patched.replace("lua_replace(L, LUA_GLOBALSINDEX);", ""))
    machine.write("Makefile", "host: host.c\n")
    fault.ranks_first(machine.diagnose("host.c", "-", text=machine.fail(f"{WITH_LUA_54}; ./host")))

    fault.fix("Revert the patch, and build against Lua 5.1")
    machine.write("host.c", LUA_51_HOST)
    fault.is_gone(success(machine, f"rm host; {WITH_LUA_54.replace('5.4', '5.1')}; ./host", RESULT))


def test_good_build_with_warnings_raises_no_alarm(machine):
    machine.write("sim.c", """
        #include <stdio.h>
        int main(int argc, char **argv) {
            int error, failed;
            char name[L_tmpnam];
            if (argc < sizeof name) tmpnam(name);
            printf("%ld cells\\n", 42);
        }
    """)  # fmt: skip
    machine.write("CMakeLists.txt", """
        cmake_minimum_required(VERSION 3.5)
        project(sim C)
        include(CheckIncludeFile)
        check_include_file(mkl.h HAVE_MKL)
        find_package(Doxygen)
        add_compile_options(-Wall -Wextra)
        add_executable(sim sim.c)
    """)  # fmt: skip
    report = success(machine, "cmake -B build -DUNUSED=1; make -C build; build/sim", "warning: unused variable")
    assert_no_alarm(report, ("healthy", "inconclusive"))
