#!/usr/bin/env bash
# Proves a position with Makeflow and two Work Queue workers, of which one is killed during a job.
# With no project name, neither program talks to a catalog. Usage: workflow.sh PROGRAM
set -euo pipefail

# Makeflow listens on every interface, so where it can, the test leaves it only the loopback.
if [[ -z ${ISOLATED:-} ]] && unshare --map-root-user --net true 2>/dev/null; then
    # shellcheck disable=SC2016
    ISOLATED=1 exec unshare --map-root-user --net sh -c 'ip link set lo up && exec "$0" "$@"' "$0" "$@"
fi

zertz=$(realpath "$1")
folder=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$folder"' EXIT
cd "$folder"
head -c 16 /dev/urandom | base64 >password

# Leaves the verdict in the last line of `log`.
merge_and_split() {
    "$zertz" prove --variant blitz --fen 'ooo/oooo/1ooo 5/7/9 0/0/0 0/0/0 1' --threads 1 \
        --memory 16 --nodes 1500 --jobs 40 --split work --out proof | tee log
}

start_worker() {
    mkdir -p "$1"
    work_queue_worker --single-shot --cores 1 --memory 500 --disk 500 --password password \
        --workdir "$1" --timeout 60 127.0.0.1 "$(cat port)" >/dev/null 2>&1 &
}

# This worker's jobs hang, so it is certain to be killed in the middle of one.
lose_a_worker() {
    mkdir stall
    printf '#!/bin/sh\necho $$ >%s/stalled\nexec sleep 60\n' "$PWD" >stall/zertz
    chmod +x stall/zertz
    STALL=$PWD/stall/zertz start_worker doomed
    local worker=$!
    disown
    until [[ -s stalled ]]; do sleep 0.1; done
    kill -9 "$worker" "$(cat stalled)"
}

run_workflow() {
    rm -f port
    (cd work && exec makeflow -T wq --port-file ../port --password ../password >>../flow.log 2>&1) &
    local manager=$!
    until [[ -s port ]]; do kill -0 "$manager" && sleep 0.1 || exit; done
    [[ -e stalled ]] || lose_a_worker
    start_worker first
    start_worker second
    wait "$manager" || { cat flow.log && exit 1; }
    wait
}

merge_and_split
rm work/zertz
# shellcheck disable=SC2016
printf '#!/bin/sh\nexec "${STALL:-%s}" "$@"\n' "$zertz" >work/zertz
chmod +x work/zertz

rounds=0
while [[ $(tail -n 1 log) == unknown ]]; do
    ((++rounds <= 12))
    run_workflow
    merge_and_split
done
((rounds >= 2)) # so some jobs ran out, and were split again
[[ $("$zertz" verify proof | tail -n 1) == loss ]]
echo "Proven in $rounds rounds."
