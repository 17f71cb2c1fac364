# shellcheck shell=bash
# The Debian 13 systems in which PyTorch is built and used. They are filled from the current folder
# by tests/real/debian.sh, and need no network inside. Needs root.

# bootstrap ROOT: a minimal system with an ordinary user called tester.
bootstrap() {
    [ ! -e "$1/home/tester" ] || return 0
    rm -rf --one-file-system "$1"
    # Debian 12's own debootstrap may not know Debian 13's keys.
    unpack_binary debootstrap/trixie
    DEBOOTSTRAP_DIR=$PWD/unpacked/usr/share/debootstrap unpacked/usr/sbin/debootstrap \
        --variant=minbase trixie "$1" "$(debian_mirror)" > "$1.log"
    chroot "$1" useradd --create-home --shell /bin/bash tester
}

# add_packages ROOT PACKAGE...: those of Debian 13, or with "/sid" those of sid.
add_packages() {
    local root=$1 archives=$1/var/cache/apt/archives
    update_index
    private_apt -o Dir::State::status="$root/var/lib/dpkg/status" -o Dir::Cache::archives="$archives" \
        --target-release trixie --download-only --no-install-recommends install "${@:2}"
    compgen -G "$archives/*.deb" > /dev/null || return 0
    bwrap --bind "$root" / --dev /dev --proc /proc --unshare-net --cap-add ALL \
        env DEBIAN_FRONTEND=noninteractive LC_ALL=C sh -ec '
            apt-get install --yes --no-install-recommends /var/cache/apt/archives/*.deb
            apt-get clean' >> "$root.log"
}

# enter ROOT SCRIPT: runs it as tester, with loopback for a network. The tests are in /tests, and the
# folders beside the root in /srv. What it leaves running ends with it.
enter() {
    local tests folder mounts=()
    tests=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
    for folder in assistant conda export index sources wheels; do
        mkdir -p "$1/../$folder"
        mounts+=(--ro-bind "$1/../$folder" "/srv/$folder")
    done
    bwrap --bind "$1" / --dev /dev --proc /proc --ro-bind /sys /sys --perms 1777 --tmpfs /tmp \
        --perms 1777 --tmpfs /dev/shm --ro-bind "$tests" /tests \
        --ro-bind "$tests/../recipes" /recipes "${mounts[@]}" \
        --unshare-net --unshare-pid --die-with-parent --cap-add ALL \
        runuser --login tester --session-command \
        "set -e; export LC_ALL=C.UTF-8 PATH=/srv/assistant/bin:\$PATH; $2"
}
