#!/usr/bin/env bash
# Runs in a root without ROCm, network or index: an exported setup of wheels works in another folder.
set -euo pipefail
set -- /srv/assistant ''
# shellcheck source=tests/real/checking.sh
source "$(dirname "$0")/../checking.sh"

# For Debian's MIOpen, as in default-route.sh.
export CCC_OVERRIDE_OPTIONS='#s/^-isystem$/-idirafter/'

find ~ -mindepth 1 -delete
rocm-assistant catalogue load --yes /srv/export/catalogue.toml

pytorch_works() {
    simgpu gfx900 rocm-assistant verify --json --timeout 3600 | tee printed &&
        grep -q '"verdict":"pass"' printed && grep -q 'PyTorch works' printed
}

check "the export is imported" \
    simgpu gfx900 rocm-assistant setups import --yes --prefix ~/"another folder" /srv/export/setup.tar.zst
check "PyTorch works there" pytorch_works
conclude
