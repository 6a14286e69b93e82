# Installs in a new generation the packages that the user installed in the old one.

declare -g CURRENT FINAL_PINS FORBIDDEN_PACKAGES

# Whether the change forbids NAME==VERSION: Review has said so, or the recipe pins another version.
package_is_forbidden() {
    local pin
    ! is_one_of "${1%%==*}" "${FORBIDDEN_PACKAGES[@]}" || return 0
    for pin in "${FINAL_PINS[@]}"; do
        if [[ $pin == "${1%%==*}=="?* && ${pin%%+*} != "${1%%+*}" ]]; then return 0; fi
    done
    return 1
}

# Usage: install_users_package added|replaced NAME==VERSION [ORIGIN]
install_users_package() {
    local words=("${3:-$2}")
    [[ ${3-} != '-e '* ]] || words=(-e "${3#-e }")
    # A container's user cannot uninstall the image's copy, and that would win over setuptools' usual editable install.
    [[ ${3-} != '-e '* || -z ${PYTHONUSERBASE-} ]] || words+=(--config-settings editable_mode=compat)
    if pip_install -c .state/constraints.txt --no-deps ${3:+--force-reinstall} "${words[@]}"; then return 0; fi
    [[ $1 == added ]] || fail "${2%%==*} was replaced by hand with ${3:-$2}, which cannot be installed in the new environment." \
        'Install it from a source that the new environment can use, or go back to the usual version, and apply the change again.' || return
    echo "Not carried over, since it does not install here: ${3:-$2}. The previous version of the environment still has it."
}

# Installs these lines of users_packages. Without their requirements, which are among them, so that none can replace
# what the recipe pins. One that is there already may have been edited, and is left alone.
install_users_packages() {
    local installed folders kind package origin line named=() pins=() others=() claimed=()
    [[ -n $1 ]] || return 0
    prepare_pip
    installed=$'\n'$(installed_packages)$'\n'
    mapfile -t folders < <(import_folders)
    while read -r kind package origin; do
        if package_is_forbidden "$package"; then
            echo "Not carried over, since this change needs another version: $package. The previous version of the environment still has it."
        elif [[ $installed == *$'\n'"$package"$'\n'* && $(package_origin "$package" "${folders[@]}") == "$origin" ]]; then
            claimed+=("$package")
        elif [[ -n $origin ]]; then
            others+=("$kind $package $origin")
        else
            named+=("$kind $package") pins+=("$package")
        fi
    done <<<"$1"
    # They stay the user's through later changes, even where the install has listed them as its own.
    installed=$(users_packages)
    for package in "${claimed[@]}"; do
        [[ $installed != *" $package"* ]] || continue
        { grep -vxF -- "$package" .state/packages || true; } >.state/packages.new
        touch -r .state/packages .state/packages.new
        mv .state/packages.new .state/packages
    done
    if ((${#pins[@]})); then pip_install -c .state/constraints.txt --no-deps "${pins[@]}" || others+=("${named[@]}"); fi
    for line in "${others[@]}"; do
        read -r kind package origin <<<"$line"
        install_users_package "$kind" "$package" "$origin"
    done
}

# A Python that no longer starts cannot say what it holds, and a change is the way to mend it.
carry_packages() {
    local lines
    is_change || return 0
    lines=$(GEN_DIR=$(generation_folder "$CURRENT") run_in user list_users_packages) ||
        echo "The previous version's packages could not be listed, so none is carried over."
    run_in user install_users_packages "$lines"
}
