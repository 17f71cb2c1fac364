#!/bin/sh
# icecream-farm.sh FOLDER COMMAND...: runs a command beside an icecream scheduler and two daemons.
# The far one compiles, and logs into FOLDER. All of them broadcast, so they get a network of their own.
set -eu
if [ -z "${ICECC_TEST_REMOTEBUILD:-}" ]; then
    # Makes icecc send a job to the far daemon even though that is on the same machine.
    export ICECC_TEST_REMOTEBUILD=1 ICECC_ENV_COMPRESSION=none PATH="$PATH:/usr/sbin"
    exec bwrap --dev-bind / / --tmpfs /run --unshare-net --unshare-pid --proc /proc \
        --die-with-parent --cap-add ALL sh "$0" "$@"
fi
farm=$1
shift
chmod 777 "$farm" # they give up root
icecc-scheduler -vvv -l "$farm/scheduler.log" &
iceccd -N near -s 127.0.0.1 -m 0 --no-remote -b "$farm/near" &
ICECC_TEST_SOCKET=$farm/socket \
    iceccd -N far -s 127.0.0.1 -m 2 -p 10246 -b "$farm/far" -vvv -l "$farm/far.log" &
for _ in $(seq 300); do
    [ "$(grep -cs login "$farm/scheduler.log")" = 2 ] || sleep 0.2
done
"$@"
