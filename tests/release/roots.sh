# shellcheck shell=bash
# Clean Debian systems in folders, each with an ordinary user called tester. Needs root.

# shellcheck source=tests/real/debian.sh
source "$(dirname "${BASH_SOURCE[0]}")/../real/debian.sh"

# make_root FOLDER SUITE
make_root() {
    local mirror
    mirror=$(debian_mirror)
    rm -rf --one-file-system "$1"
    debootstrap --variant=minbase --include=sudo,ca-certificates "$2" "$1" "$mirror" > "$1.log"
    cp /etc/hosts /etc/resolv.conf "$1/etc"
    chroot "$1" useradd --create-home --shell /bin/bash tester
    echo 'tester ALL=(ALL) NOPASSWD: ALL' > "$1/etc/sudoers.d/tester"
}

# as_tester FOLDER SCRIPT. The old root is unmounted, so the checkout is out of reach; unlike a
# chroot, this also lets bubblewrap work inside. Whatever the script leaves running ends with it.
as_tester() {
    # shellcheck disable=SC2016 # for the inner shell
    unshare --mount --propagation private --pid --kill-child bash -ec '
        mount --bind "$0" "$0"
        for folder in dev sys; do mount --rbind "/$folder" "$0/$folder"; done
        mount --types proc proc "$0/proc"
        cd "$0"
        pivot_root . mnt
        umount --lazy /mnt
        runuser --login tester --session-command "set -e; $1"
        exit' "$1" "$2"
}
