# What train-guide and train-prospects share. Source it first: it reads FOLDER ROUNDS POSITIONS...
# shellcheck shell=bash

usage="Usage: scripts/$(basename "$0") FOLDER ROUNDS POSITIONS..."
folder=$(realpath -m -- "${1:?$usage}")
rounds=${2:?$usage}
: "${3:?$usage}"
mapfile -t games < <(realpath -- "${@:3}")
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

# train_in_rounds KIND COUNT TRAINER [OPTION]... Each round has `tune_eval KIND` work on COUNT
# positions, with the program as it then is, and the trainer learn from all rounds so far.
train_in_rounds() {
    local kind=$1 count=$2 tool=src/train/tune_eval round lessons
    export PYTHONDONTWRITEBYTECODE=1
    if grep -qw avx2 /proc/cpuinfo; then tool+=_avx2; fi
    install_packages "${BUILD_PACKAGES[@]}" python3-torch libopenblas0
    [[ -f build/build.ninja ]] || configure build
    mkdir -p "$folder"
    for ((round = 1; round <= rounds; round++)); do
        lessons=$folder/$round.$kind
        if [[ ! -f $lessons ]]; then
            ninja -C build "$tool" >&2
            # Each position as a game of its own.
            grep -h '^[0-9]' "${games[@]}" | shuf -n "$count" | sed G |
                "build/$tool" "$kind" "$round" >"$lessons.part"
            mv "$lessons.part" "$lessons"
        fi
        "${@:3}" "$folder"/*."$kind"
    done
}
