# shellcheck shell=bash
# The steps of .ci/run that build for other machines.

signature() {
    timeout 200 "$@" bench | grep -oE '^[0-9]+ nodes'
}

# same_signature COMMAND... requires that program to search just as build/zertz does.
same_signature() {
    local here there
    here=$(signature build/zertz)
    there=$(signature "$@")
    echo "The signature is $here here, and $there for $*"
    [[ $here == "$there" ]]
}

# Unpacks Debian's Check for arm64 into a folder, so that the system needs no second architecture.
fetch_arm64_check() (
    mkdir -p "$1/lists/partial"
    cd "$1" || exit
    local package options=(-qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD"
        -o Dir::State::status=/dev/null -o APT::Architecture=arm64 -o APT::Architectures=arm64)
    apt-get "${options[@]}" update || true
    quietly apt-get "${options[@]}" download check libsubunit-dev
    for package in *.deb; do dpkg --extract "$package" .; done
    rm usr/lib/*/libsubunit.so # so that it is linked statically
    printf '%s\n' '[binaries]' "pkgconfig = 'pkg-config'" '[properties]' "sys_root = '$PWD'" \
        "pkg_config_libdir = '$PWD/usr/lib/aarch64-linux-gnu/pkgconfig'" >check.ini
)

step_aarch64() {
    local tests root=$BUILDS/arm64-check folder=$BUILDS/aarch64
    [[ -f $root/check.ini ]] || fetch_arm64_check "$root"
    configure "$folder" --cross-file packaging/cross/aarch64.ini --cross-file "$root/check.ini" \
        -Dwerror=true -Dtests=enabled
    quietly ninja -C "$folder"
    mapfile -t tests < <(test_names "$folder" 'eval|notation|rules|search')
    meson test -C "$folder" --print-errorlogs "${tests[@]}"
    build_program
    same_signature qemu-aarch64 -L /usr/aarch64-linux-gnu "$folder/zertz"
}

step_windows() {
    local folder=$BUILDS/windows
    configure "$folder" --cross-file packaging/cross/windows.ini -Dwerror=true
    quietly ninja -C "$folder"
    sources '*_windows.c' | tidy "$folder" --extra-arg=--target=x86_64-w64-mingw32
    export WINEPREFIX=$PWD/$BUILDS/wine WINEDEBUG=-all
    trap 'wineserver --kill || true' EXIT
    quietly wineboot --init
    build_program
    same_signature wine "$folder/zertz.exe"
    same_signature env ZERTZ_KERNELS=portable wine "$folder/zertz.exe"
    tests/install/windows.py build/zertz "$folder/zertz.exe"
}
