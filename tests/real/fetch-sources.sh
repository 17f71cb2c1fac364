#!/usr/bin/env bash
# fetch-sources.sh FOLDER [libraries|companions|readable]: gets the archives of Debian's source
# packages into FOLDER, and prints the arguments, one a line, that make the assistant use them. They
# are the runtime's, those of the libraries that are built on it, those of PyTorch's companions, or
# all whose build files can be read.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/real/debian.sh
source "$here/debian.sh"
mkdir -p "$1"
cd "$1"

make_rocm_cmake_stand_in() {
    unpack_binary rocm-cmake=6.3.2-1
    mv unpacked/usr tree
    cp "$here/stand-ins/rocm-cmake.cmake" tree/CMakeLists.txt
    tar -cf rocm-cmake.tar tree
}

make_hip_headers_stand_in() {
    unpack_binary libamdhip64-dev=6.4.3-5
    mkdir -p tree/{bin,cmake,include/hip}
    cp unpacked/usr/include/hip/*.h tree/include/hip
    rm tree/include/hip/hip_version.h
    cp -r unpacked/usr/lib/*/cmake/hip/FindHIP* tree/cmake
    cp "$here/stand-ins/hip-lang-config.cmake.in" tree
    printf '%s\n' 6 4 43484 > tree/VERSION
    tar -cf hip-headers.tar tree
}

# roctracer's build imports CppHeaderParser, which imports ply.
make_python_stand_in() {
    local info=modules/header_parser-1.dist-info package
    rm -rf modules wheels
    mkdir -p "$info" wheels
    for package in python3-cppheaderparser=2.7.4+ds-1 python3-ply; do
        unpack_binary "$package"
        find unpacked/usr/lib/python3/dist-packages -mindepth 1 -maxdepth 1 ! -name '*-info' \
            -exec cp -r {} modules \;
    done
    printf '%s\n' 'Metadata-Version: 2.1' 'Name: header_parser' 'Version: 1' > "$info/METADATA"
    printf '%s\n' 'Wheel-Version: 1.0' 'Root-Is-Purelib: true' 'Tag: py3-none-any' > "$info/WHEEL"
    /usr/bin/python3 -m wheel pack --dest-dir wheels modules
    tar -cf python.tar wheels
}

print_sources() {
    local name file
    while read -r name file; do
        printf '%s\n' "--source=$name=$PWD/$file"
    done
}

runtime() {
    {
        fetch_source rocm-llvm.tar.xz rocm-llvm=7.0.2+dfsg-3
        fetch_source device-libs-6.0.tar.xz rocm-device-libs=6.0+git20231212.5a852ed-2
        fetch_source rocr.tar.xz rocr-runtime=6.4.3+dfsg-5
        fetch_source clr.tar.gz rocm-hipamd=6.4.3-5
        fetch_source rocm-smi.tar.gz rocm-smi-lib=6.4.1-1.1
        fetch_source rocprim.tar.gz rocprim=6.4.3-2
        fetch_source rocrand.tar.gz rocrand=6.4.3-1
        [ -e rocm-cmake.tar ] || make_rocm_cmake_stand_in
        [ -e hip-headers.tar ] || make_hip_headers_stand_in
    } >&2
    printf '%s\n' "--recipes=$here/overlay" --components=system-llvm
    print_sources <<'LIST'
rocm-cmake rocm-cmake.tar
device-libs rocm-llvm.tar.xz
device-libs.older device-libs-6.0.tar.xz
comgr rocm-llvm.tar.xz
hipcc rocm-llvm.tar.xz
rocr rocr.tar.xz
hip clr.tar.gz
hip.headers hip-headers.tar
rocm-smi rocm-smi.tar.gz
rocprim rocprim.tar.gz
rocrand rocrand.tar.gz
LIST
}

fetch_and_print() {
    local name package
    while read -r name package; do
        fetch_source "$name.archive" "$package" >&2
        printf '%s\n' "--source=$name=$PWD/$name.archive"
    done
}

built_libraries='dbgapi rocdbgapi=6.4.3-1.1
hipblas-common hipblas-common=7.1.0-1
hipcub hipcub=6.4.3-2
hipfft hipfft=6.4.3-2
hipify hipify=7.0.2+dfsg-1
hipsolver hipsolver=6.4.1-1
hipsparse hipsparse=6.4.3-1
opencl rocm-hipamd=6.4.3-5
rocalution rocalution=5.7.1-3
rocblas rocblas=6.4.4-4
rocfft rocfft=6.4.3-1
rocsolver rocsolver=6.4.3-2
rocsparse rocsparse=6.4.3-3
rocthrust rocthrust=6.4.4-1
roctracer roctracer=6.4.1-1'

built_companions='torchaudio pytorch-audio=2.6.0-1
torchvision pytorch-vision=0.21.0-3'

# with_python OVERLAY LIST
with_python() {
    [ -e python.tar ] || make_python_stand_in >&2
    printf '%s\n' "--recipes=$here/$1" "--source=python=$PWD/python.tar"
    cut -d ' ' -f 1 <<< "$2"
    fetch_and_print <<< "$2"
}

# These as well, which need a package that cannot be had.
readable() {
    fetch_and_print <<LIST
$built_libraries
$built_companions
hipblas hipblas=5.5.1-4
magma magma-rocm=2.9.0+ds-3
onnxruntime onnxruntime=1.21.0+dfsg-1
rocr rocr-runtime=6.4.3+dfsg-5
torch pytorch=2.6.0+dfsg-7
LIST
}

case ${2:-runtime} in
runtime) runtime ;;
libraries) with_python library-overlay "$built_libraries" ;;
companions) with_python cpu-torch "$built_companions" ;;
readable) readable ;;
*) echo "There are sources for runtime, libraries, companions and readable only." >&2; exit 2 ;;
esac
