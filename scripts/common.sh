# shellcheck shell=bash
# What the scripts and .ci/run share. It moves to the root of the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034  # read by the scripts that source this one
BUILD_PACKAGES=(gcc libc6-dev meson ninja-build pkg-config libarchive-dev libcjson-dev libedit-dev libmicrohttpd-dev
    libsqlite3-dev)
# shellcheck disable=SC2034
DEBIAN_PACKAGES=(build-essential debhelper git xz-utils)

# Answers --help with the comment that opens the script, and refuses anything else.
takes_no_arguments() {
    (($#)) || return 0
    if [[ $1 == --help ]]; then
        sed -n '2,/^$/s/^# //p' "scripts/${0##*/}"
        exit
    fi
    echo "${0##*/} takes no arguments, but has --help." >&2
    exit 2
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# Installs those of the named Debian packages that are missing. Elsewhere, the user provides them.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the packages may be at another.
    as_root apt-get update -qq </dev/null >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        return 1
    }
}

# configure FOLDER [OPTION]...
configure() {
    local again=()
    [[ -f $1/build.ninja ]] && again=(--reconfigure)
    quietly meson setup "${again[@]}" "$@"
}

# shellcheck disable=SC2034
SANITIZER_OPTIONS=(-Ddebug=true -Doptimization=2 -Db_ndebug=false -Db_lundef=false)

# Some releases package clang's sanitizer runtimes apart from it.
install_sanitizers() {
    if ! compgen -G "$(clang -print-runtime-dir)/libclang_rt.tsan*" >/dev/null; then
        install_packages "libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev"
    fi
}

# Sanitizers before LLVM 18 can crash at start under the address randomisation of newer kernels.
without_randomisation() {
    if setarch --addr-no-randomize true 2>/dev/null; then
        setarch --addr-no-randomize "$@"
    else
        "$@"
    fi
}
