# shellcheck shell=bash
# The steps of .ci/run that install the last commit. They build without optimisation, for speed.

needs_history() {
    [[ -e .git ]] || skip 'This is not a git checkout.'
}

check_installation() {
    ZERTZ_PREFIX=$1 python3 -m unittest discover tests/install
}

step_clone() {
    needs_history
    SCRATCH=$(mktemp -d)
    trap 'rm -rf "$SCRATCH"' EXIT
    git -c advice.detachedHead=false clone --quiet "file://$PWD" "$SCRATCH/zertz"
    (
        cd "$SCRATCH/zertz" || exit
        configure build --prefix "$SCRATCH/prefix" -Doptimization=0 -Dtests=disabled -Dwerror=true
        quietly meson install -C build
    )
    rm -rf "$SCRATCH/zertz" # nothing may depend on it
    check_installation "$SCRATCH/prefix"
}

# Container images tell dpkg to drop manuals, which are among what is checked.
step_package() {
    needs_history
    if [[ -z ${CI-} ]] && { is_installed zertz || is_installed libzertz0; }; then
        echo 'This step would remove the Zertz packages that you have installed. CI=true allows it.'
        return 1
    fi
    DEB_BUILD_OPTIONS='noopt nocheck noautodbgsym' quietly scripts/package
    trap 'quietly as_root dpkg --purge zertz libzertz-dev libzertz0' EXIT
    quietly as_root dpkg --path-include='*' --install build-package/*.deb
    [[ $(/usr/bin/zertz --version) == "$(dpkg-query --show --showformat 'zertz ${Version}' zertz)" ]]
    check_installation /usr
}

# The packages as users get them: optimised, hardened and tested.
step_lintian() {
    needs_history
    quietly scripts/package
    lintian --fail-on error,warning build-package/*.deb
}
