#!/bin/sh
# make-environment.sh ENVIRONMENT RECORDS COMMAND...: runs the command that makes a Python
# environment, unless that works already. The command is venv's, uv's or conda's. None of them
# copes by itself with an environment that was cut off, or whose Python is gone.
set -eu
environment=$1 records=$2
shift 2
unfinished=$records/making-environment

has_pip() {
    [ -e "$environment/bin/pip" ] && "$environment/bin/python" -I -B -m pip --version >/dev/null 2>&1
}

# An installer trusts any package that is listed, however little of it was unpacked.
unlist() {
    rm -rf "$environment"/lib/python3*/site-packages/"$1"-[0-9]*.dist-info
}

if [ ! -e "$unfinished" ] && [ -e "$environment/bin/python" ] && [ -e "$environment/bin/pip" ]; then
    has_pip && exit 0
    unlist pip
    exec "$environment/bin/python" -I -m ensurepip --default-pip
fi

[ -e "$environment/bin/pip" ] || : >"$unfinished"
if [ -e "$unfinished" ]; then
    unlist pip
    unlist setuptools
fi

if [ "$2" != create ]; then
    # venv keeps a link that is there, wherever it leads.
    for link in "$environment"/bin/python "$environment"/bin/python3 \
        "$environment"/bin/python3.[0-9] "$environment"/bin/python3.[0-9][0-9]; do
        [ ! -L "$link" ] || rm "$link"
    done
elif [ -d "$environment/conda-meta" ] && [ -e "$environment/bin/python3" ]; then
    # "create" would delete the environment, with all that is in it. "install" runs its Python.
    [ -e "$environment/bin/python" ] || ln -sf python3 "$environment/bin/python"
    conda=$1
    shift 2
    set -- "$conda" install --force-reinstall "$@"
elif [ -e "$environment" ]; then
    aside=$(mktemp -d "$environment.broken-XXXXXX")
    mv -T "$environment" "$aside"
    echo "The environment has no Python. What is left of it is now in $aside."
fi
"$@"
if ! has_pip; then
    unlist pip
    "$@"
fi
if ! has_pip; then
    echo "rocm-assistant: The new environment in $environment has no working pip."
    exit 1
fi
rm -f "$unfinished"
