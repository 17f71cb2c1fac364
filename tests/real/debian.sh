# shellcheck shell=bash
# Gets packages of Debian 13 and sid into the current folder. It uses an apt configuration of its
# own, so the system's is not touched.

private_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$PWD/apt/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::State::status=/dev/null \
        -o Dir::Cache="$PWD/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands this, not the shell
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | head -n 1 | grep . ||
        { echo "This test needs a Debian mirror; run apt-get update." >&2; return 1; }
}

update_index() {
    [ ! -e apt/updated ] || return 0
    local mirror suite key=/usr/share/keyrings/debian-archive-keyring.gpg
    mirror=$(debian_mirror)
    mkdir -p apt/lists/partial apt/cache/archives/partial
    for suite in sid trixie; do
        printf '%s [signed-by=%s] %s %s main\n' \
            deb "$key" "$mirror" "$suite" deb-src "$key" "$mirror" "$suite"
    done > apt/sources.list
    private_apt update
    touch apt/updated
}

# fetch_source FILE PACKAGE [orig|debian]: one archive of a source package, by default the upstream
# one. Mirrors do not always have all of a package's files.
fetch_source() {
    local file=$1 package=$2 address hash
    [ ! -e "$file" ] || return 0
    update_index
    read -r address _ _ hash < <(private_apt source --print-uris "$package" | grep "\.${3:-orig}\.tar")
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
        download-file "${address//\'/}" "$PWD/$file.part" "$hash"
    mv "$file.part" "$file"
}

unpack_binary() {
    update_index
    rm -rf unpacked tree ./*.deb
    private_apt download "$1"
    dpkg-deb --extract ./*.deb unpacked
}
