# Reads the packages of an environment's Python.

declare -g GEN_DIR PYTHON

import_folders() {
    "$PYTHON" -c 'import sys; print("\n".join(p for p in sys.path if p))'
}

# Prints name==version for each package of the active Python; of two with one name, the one that it imports.
installed_packages() {
    local folders
    mapfile -t folders < <(import_folders)
    packages_in "${folders[@]}" | sort -s -u -t= -k1,1
}

# Fails, naming each, unless all these name==version PINS hold. A local part such as +cpu is ignored.
require_pins() {
    local installed pin found status=0
    installed=$'\n'$(installed_packages)
    for pin in "$@"; do
        found="no ${pin%%==*}"
        if [[ $installed =~ [[:space:]]("${pin%%==*}=="[^[:space:]]*) ]]; then found=${BASH_REMATCH[1]}; fi
        [[ ${found%%+*} == "${pin%%+*}" || $pin == *== && $found == "$pin"* ]] ||
            fail_with 'Wanted %1, but found %2.' "${pin%==}" "$found" || status=1
    done
    return "$status"
}

# Whether the "runtime" or the "recipe" ended well with this HASH. It leaves the environment active.
recipe_is_installed() {
    is_same_hash "$(recorded_state "$GEN_DIR" "$1")" "$2" && enter_environment
}

python_is_installed() {
    [[ $(recorded_state "$GEN_DIR" python) == "$1" && -x $GEN_DIR/python/bin/python ]]
}

# Whether the generation was built for this CANN VERSION, and can be worked in.
python_fits() {
    local found
    enter_environment
    found=$(cann_version "${ASCEND_HOME_PATH:-${ASCEND_TOOLKIT_HOME:-/none}}")
    [[ -z $found || ${found,,} == "${1,,}" ]] && ! earlier_python_is_unfit
}

# Lists the packages of the install, before any are added by hand.
record_packages() {
    enter_environment
    [[ -e $GEN_DIR/.state/packages ]] || installed_packages >"$GEN_DIR/.state/packages"
}

# Prints where the package NAME==VERSION in these FOLDERS came from, as pip's argument. One from an index has no origin.
package_origin() {
    local name=${1%%==*} record source=''
    record=$(find "${@:2}" -maxdepth 2 \( -iname "${name//-/[-_.]}.egg-link" -o \
        -ipath "*/${name//-/[-_.]}-${1#*==}.dist-info/direct_url.json" \) -exec cat {} \; -quit 2>/dev/null) || true
    if [[ $record =~ \"url\":\ *\"([^\"]*)\" ]]; then source=${BASH_REMATCH[1]}; fi
    if [[ $record =~ \"editable\":\ *true ]]; then
        source=${source#file://}
        source="-e $(readlink -m -- "$(printf %b "${source//%/\\x}")")"
    elif [[ $record =~ \"commit_id\":\ *\"([0-9a-f]*)\" ]]; then
        source=git+$source@${BASH_REMATCH[1]}
    elif [[ $record == /* ]]; then
        source="-e $(readlink -m -- "${record%%$'\n'*}")"
    fi
    printf '%s\n' "$source"
}

# Prints "added|replaced NAME==VERSION ORIGIN" for each package of the active Python that the user installed. That is one
# in a version that the install did not bring, or with an origin that was recorded after the install.
users_packages() {
    local list=$GEN_DIR/.state/packages folders later package origin path kind
    [[ -s $list ]] || return 0
    mapfile -t folders < <(import_folders)
    later=$(find "${folders[@]}" -maxdepth 2 -path '*.dist-info/direct_url.json' -newer "$list" -printf '%P\n' 2>/dev/null |
        sed -E 's/-[^-]*\.dist-info.*//; s/[_.]/-/g; s/.*/\L&/' | paste -sd ' ') || true
    for package in $(installed_packages); do
        if [[ $'\n'$(<"$list")$'\n' == *$'\n'"$package"$'\n'* ]] && ! is_one_of "${package%%==*}" "$later"; then continue; fi
        origin=$(package_origin "$package" "${folders[@]}")
        # Installing one of our checkouts again changes nothing: the next generation has its own.
        path=${origin#-e } path=$(readlink -m -- "/${path#file://}")
        [[ ! -f ${path%/*}/.state/checkouts/${path##*/} ]] || continue
        if grep -q "^${package%%==*}==" "$list"; then kind=replaced; else kind=added; fi
        printf '%s\n' "$kind $package${origin:+ $origin}"
    done
}

list_users_packages() {
    enter_environment
    users_packages
}
