# Reads an environment of an earlier release without changing it. See environment/earlier_releases.sh.

declare -g EARLIER_HASHES ENV_DIR GEN_DIR USER_HOME

has_first_release_layout() {
    [[ ! -L $ENV_DIR/generations/current ]] &&
        [[ -e $ENV_DIR/.state/python || (-d $ENV_DIR && $(value_in "$(environment_link)" format) == 1) ]]
}

# The first release built in the environment's folder itself. That is generation 0.
earlier_generation() {
    if has_first_release_layout; then echo 0; fi
}

# Prints the entry in a FILE in today's format. Formats 1 and 2 had the user's choices only as lines of the profile.
read_entry() {
    local file=$1 entry
    [[ $file != */generations/0/entry || -e $file ]] || file=$(environment_link)
    entry=$(cat -- "$file") || return
    if [[ $entry != format=[12]$'\n'* ]]; then
        printf '%s\n' "$entry"
        return 0
    fi
    sed -E '1s/.*/format=3/; /^(runtime|activate|example|generation|size|previous|previous-profile|old|old-container|first-checkouts|protected)=/d' <<<"$entry"
    sed -n 's/^profile=//p' <<<"$entry" | tr -d '"' | sed -nE -e 's/^(framework|variant|release|method|chips): /\1=/p' \
        -e '/^versions:/,/^[a-z]/s/^  (cann|torch|torch_npu|python): /\1=/p' \
        -e '/^container:/,/^[a-z]/s/^  (keep_running): /\1=/p' \
        -e '/^vars:/,/^[a-z]/s/^  ([^:]*): /var=\1=/p'
}

# The first release hashed the same things in another way. EARLIER_HASHES has EARLIER:TODAY for each.
is_earlier_hash() {
    is_one_of "$1:$2" "${EARLIER_HASHES[@]}"
}

# The first release kept no listings. A file in a TREE is ours if it is no newer than the record of its clone, of its
# Python, or of the package that it came in.
list_earlier_files() {
    local state=${1%/*}/.state record
    cd "$1" || return
    if [[ -f $state/checkouts/${1##*/} ]]; then
        list_files ! -cnewer "$state/checkouts/${1##*/}"
    elif [[ ${1##*/} == python && -f $state/python ]]; then
        list_files \( ! -cnewer "$state/python" -o -links +1 ! -newer "$state/python" \)
        for record in lib/python3*/site-packages/*.dist-info/RECORD; do
            [[ -f $record ]] || continue
            # shellcheck disable=SC2016 # The inner shell expands these.
            sed -E "s/,[^,]*,[0-9]*\r?\$//; s|^|${record%/*/*}/|; s|^.*/\.\./\.\./\.\./||" "$record" |
                xargs -d '\n' sh -c 'find "$@" -maxdepth 0 ! -newer "$0" -printf "%s %T@ %p\n" 2>/dev/null; :' "$record"
        done
    fi
}

# The first release could take packages from the user's own, outside the environment.
earlier_python_is_unfit() {
    local site
    site=lib/python$(recorded_state "$GEN_DIR" python)/site-packages
    [[ ! -e $GEN_DIR/python/pyvenv.cfg && ! -e $GEN_DIR/python/$site/ascend-setup.pth && -f $GEN_DIR/.state/packages ]] &&
        packages_in "$USER_HOME/.local/$site" | grep -xFf "$GEN_DIR/.state/packages" | grep -vxFf <(packages_in "$GEN_DIR/python/$site") >/dev/null
}

# The first release's checkout lies in the environment's folder. Prints "." if it is the wanted one: URL REF NAME.
earlier_checkout_base() {
    [[ -d $ENV_DIR/$3 && ! -L $ENV_DIR/$3 && $(value_in "$ENV_DIR/.state/checkouts/$3" ref) == "$2" ]] &&
        { [[ ! -d $ENV_DIR/$3/.git ]] || grep -qF -- "$1" "$ENV_DIR/$3/.git/config"; } && echo .
}

# The first release wrote its lines into the activate file itself. Prints the other lines, which are the user's.
earlier_activate_lines() {
    local line names
    names=" $(print_activation | sed -nE '/^export [A-Z_]*(PATH|PRELOAD)=/d; s/^export ([A-Z_0-9]+)=.*/\1/p' | tr '\n' ' ')"
    while IFS= read -r line || [[ -n $line ]]; do
        if [[ $line =~ ^export\ ([A-Z_0-9]+)= && $names == *" ${BASH_REMATCH[1]} "* ]]; then
            names=${names/ ${BASH_REMATCH[1]} / }
        elif [[ $names != *' ASCEND_RT_VISIBLE_DEVICES '* ||
            ! $line =~ ^(source\ .*(set_env.sh|/bin/activate)$|export\ .*(/python/bin|/driver/lib64/[a-z]*)\'?\$\{) ]]; then
            printf '%s\n' "$line"
        fi
    done <"$ENV_DIR/activate"
}

earlier_activate_is_unedited() {
    [[ ! $ENV_DIR/activate -nt $ENV_DIR/.state/packages ]]
}

# The first release kept no sums, but root's copy of the entry. Usage: earlier_applied_profile USER@NAME [PREFIX]
earlier_applied_profile() {
    local copy=/var/lib/ascend-setup/environments/$1
    if [[ -f $copy && $(value_in "$copy" format) == 1 ]]; then printf '%s\n' "${2-}$(profile_sum <"$copy")"; fi
}
