#!/usr/bin/env bash
# debian-torch.sh UPSTREAM_ARCHIVE DEBIAN_ARCHIVE OUTPUT: makes one source archive of Debian's
# PyTorch, with the patches by which it uses the system's libraries in the place of submodules.
set -euo pipefail
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
mkdir "$tree/pytorch"
tar --extract --file "$1" --directory "$tree/pytorch" --strip-components 1
tar --extract --file "$2" --directory "$tree/pytorch"
(
    cd "$tree/pytorch"
    # The one that is left out ignores the version that the recipe sets.
    grep -v version.patch debian/patches/series | while read -r name; do
        patch --quiet --strip 1 --no-backup-if-mismatch --input "debian/patches/$name"
    done
    # Debian installs the libraries into /usr/lib. In a wheel they must find each other, by one name.
    # shellcheck disable=SC2016 # for CMake
    sed -i 's/^set(CMAKE_INSTALL_RPATH "")/set(CMAKE_INSTALL_RPATH "${_rpath_portable_origin}")/' \
        cmake/Dependencies.cmake
    sed -i '/^option(HAVE_SOVERSION/s/ ON)/ OFF)/' CMakeLists.txt
    sed -i 's/sympy==/sympy>=/' setup.py

    # To save hours: no AVX copies of the CPU kernels, and light optimisation of the host's code.
    sed -i -E 's/^( *(end)?if)\(CXX_AVX(2|512)_FOUND\)/\1(FALSE)/; s/"-O3 "/"-O1 "/' cmake/Codegen.cmake
    sed -i 's/>:-O2>/>:-O1>/' cmake/public/utils.cmake
)
tar --create --file "$3.part" --directory "$tree" pytorch
mv "$3.part" "$3"
