#!/usr/bin/env bash
# companions.sh BUILD_FOLDER PYTHON: builds torchvision and torchaudio by their recipes, with no
# network, on the PyTorch 2.6.0 for the CPU that this Python has. It needs pip, setuptools and Pillow.
set -euo pipefail
build=$(cd "$1" && pwd)
python=$(command -v "${2:?Name a Python that has PyTorch 2.6.0.}")
home=$build/real/companions
set -- "$build" "$home/torch"
# shellcheck source=tests/real/checking.sh
source "$(dirname "$0")/checking.sh"

rm -rf "$home"
export XDG_CACHE_HOME=$home/cache XDG_CONFIG_HOME=$home/config
export XDG_DATA_HOME=$home/data XDG_STATE_HOME=$home/state
sources=$("$here/fetch-sources.sh" "$build/real/sources" companions)
mapfile -t arguments <<< "$sources"
version=$("$python" -c 'import sysconfig; print(sysconfig.get_python_version())')
# The assistant prefers the system's Python of that version, as long as it can make environments.
sandbox=(bwrap --dev-bind / / --unshare-net)
for ensurepip in /usr{,/local}/lib{,64}/"python$version"/ensurepip; do
    if [[ -d $ensurepip && $python != /usr/* ]]; then sandbox+=(--tmpfs "$ensurepip"); fi
done
PATH=$(dirname "$python"):$PATH "${sandbox[@]}" "$programs/rocm-assistant" install --yes \
    --stack source-6.4 --targets gfx1012 --prefix "$prefix" --python "$version" "${arguments[@]}"

is_imported_from_the_setup() {
    activated python -c "import $1; print($1.__file__, $1.__version__)" | tee printed &&
        grep -q "^$prefix/.*+rocm6" printed
}

computes_rightly() {
    activated python -B "$here/../../resources/checks/run_check.py" check_torch "$1" --any-device |
        tee printed && grep -q '"passed"' printed
}

for name in vision audio; do
    check "the activated Python imports our torch$name" is_imported_from_the_setup "torch$name"
    check "its wheel is kept" compgen -G "$prefix/share/wheels/torch$name-*.whl"
    check "its operators agree with float64" computes_rightly "$name"
done
conclude
