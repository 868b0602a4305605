# shellcheck shell=bash
# How .ci/run runs its steps.

is_among() {
    [[ " ${*:2} " == *" $1 "* ]]
}

# In one call where it can be, since each has seconds of overhead. A step reports its own failures.
install_ahead() {
    local step packages=''
    for step in "$@"; do packages+=" ${PACKAGES[$step]-}"; done
    # shellcheck disable=SC2086
    need $packages || true
    ! is_among page "$@" || need_browser || true
}

attempt() {
    (
        set -e
        # shellcheck disable=SC2086
        [[ -z ${PACKAGES[$1]-} ]] || need ${PACKAGES[$1]}
        "step_$1"
    ) 2>&1
}

run_step() {
    local started=$SECONDS status TIMEFORMAT='%0U + %0S'
    echo "== $1"
    # Not under `if` or `||`, where the shell would ignore failures inside the step.
    set +e
    { time attempt "$1"; } 2>"$RESULTS/$1.time"
    status=$?
    set -e
    ((status != 0)) || touch "$RESULTS/$1.passed"
    echo "== $1: status $status after $((SECONDS - started)) s," \
        "with $(($(tail -n 1 "$RESULTS/$1.time"))) s of CPU time"
}

run_second_lane() {
    local step
    renice 19 "$BASHPID" >/dev/null
    for step in "$@"; do run_step "$step"; done
}

# Jobs in the background do not hear Ctrl-C, so each has a process group to be ended by.
in_background() {
    set -m
    "$@" </dev/null &
    set +m
}

report() {
    local step failed=()
    for step in "$@"; do [[ -f $RESULTS/$step.passed ]] || failed+=("$step"); done
    echo "All steps took $SECONDS s."
    echo "$(($# - ${#failed[@]})) passed, ${#failed[@]} failed${failed[*]:+: ${failed[*]}}"
    ((${#failed[@]} == 0))
}

run_steps() {
    local step first=() second=() known=("${FIRST_LANE[@]}" "${SECOND_LANE[@]}" "${ON_REQUEST[@]}")
    (($#)) || set -- "${FIRST_LANE[@]}" "${SECOND_LANE[@]}"
    for step in "$@"; do
        if ! is_among "$step" "${known[@]}"; then
            echo "Usage: .ci/run [STEP]...   The steps are: ${known[*]}" >&2
            exit 2
        fi
        if is_among "$step" "${SECOND_LANE[@]}"; then second+=("$step"); else first+=("$step"); fi
    done
    if ((${#first[@]} == 0)); then first=("${second[@]}") second=(); fi

    mkdir -p "$BUILDS"
    install_packages "${BUILD_PACKAGES[@]}" check clang python3
    install_sanitizers
    RESULTS=$(mktemp -d)
    trap '[[ -z ${SECOND_JOB-} ]] || kill -- "-$SECOND_JOB"; rm -rf "$RESULTS"' EXIT
    install_ahead "$@" >"$RESULTS/installing" 2>&1 &
    in_background run_second_lane "${second[@]}" >"$RESULTS/second" 2>&1
    SECOND_JOB=$!
    for step in "${first[@]}"; do run_step "$step"; done
    wait
    SECOND_JOB=
    cat "$RESULTS/second"
    report "$@"
}
