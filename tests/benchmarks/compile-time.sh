#!/usr/bin/env bash
# compile-time.sh [REVISION [FOLDER]]: the CPU time of the build that a first ./run makes, against
# that of release 0.1.0 or the revision, with no ccache. With a folder, both builds are kept there.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
revision=${1:-4bb843e}
work=${2:-$(mktemp -d)}
[ $# -gt 1 ] || trap 'rm -rf "$work"' EXIT

# cpu_seconds SOURCE BUILD
cpu_seconds() {
    local TIMEFORMAT='%U %S'
    { time {
        cmake --fresh -S "$1" -B "$2" -G Ninja -DBUILD_TESTING=OFF -DCCACHE=OFF &&
            cmake --build "$2" --clean-first --parallel "$(nproc)"
    } > "$2.log" 2>&1; } 2>&1 | awk '{ printf "%.0f", $1 + $2 }'
}

mkdir -p "$work/source"
git -C "$root" archive "$revision" | tar --extract --directory "$work/source"
now=$(cpu_seconds "$root" "$work/now")
before=$(cpu_seconds "$work/source" "$work/before")
awk -v now="$now" -v before="$before" -v revision="$revision" 'BEGIN {
    printf "%d s against %d s for %s: %.2f (goal: 0.5 or less)\n", now, before, revision, now / before
    exit now > before / 2 }'
