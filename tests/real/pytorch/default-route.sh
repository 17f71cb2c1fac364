#!/usr/bin/env bash
# Runs in the root without ROCm: a new user's way from Home to "PyTorch works", on the simulator.
set -euo pipefail
set -- /srv/assistant ''
# shellcheck source=tests/real/checking.sh
source "$(dirname "$0")/../checking.sh"

# Debian's MIOpen passes "-isystem /usr/include", behind which the C++ headers find no math.h.
export CCC_OVERRIDE_OPTIONS='#s/^-isystem$/-idirafter/'

find ~ -mindepth 1 -delete
python3 -m http.server --bind 127.0.0.1 --directory /srv/index 8000 > /dev/null 2>&1 &

# No real release has these versions, so a catalogue has to name them.
rocm-assistant catalogue export ~/catalogue.toml
first=$(grep --line-number --max-count 1 '^\[\[stack\]\]' ~/catalogue.toml | cut -d : -f 1)
sed -i "$((first - 1))r $here/stack.toml" ~/catalogue.toml
rocm-assistant catalogue load --yes ~/catalogue.toml

has_no_rocm() {
    ! /sbin/ldconfig --print-cache | grep -E 'libhsa|libamdhip|librocblas'
}

clicks_through() {
    mkdir ~/pictures
    QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1 xvfb-run --auto-servernum \
        --server-args '-noreset -screen 0 1000x620x24' \
        dbus-run-session -- python3 -B /tests/desktop/click_to_pytorch.py ~/pictures \
        simgpu gfx900 rocm-assistant --index http://127.0.0.1:8000/
}

example_runs() {
    simgpu gfx900 rocm-assistant exec -- python ~/rocm/*/examples/fit_line.py | tee printed &&
        grep -q 'y = 3.00x + 1.00' printed
}

verdict_is_pass() {
    simgpu gfx900 rocm-assistant verify --json | tee printed && grep -q '"verdict":"pass"' printed
}

check "the system has no ROCm" has_no_rocm
check "the wizard leads from Home to \"PyTorch works\", and on to the monitor" clicks_through
check "the example learns its line" example_runs
check "the verdict is pass" verdict_is_pass
conclude
