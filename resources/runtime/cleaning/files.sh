# Finds and deletes the files that this product made and that nothing uses. The preview and the run ask the same functions.

declare -g CURRENT ENV_DIR NAME

# Prints the environment's generations that can go: all but the active one, and but those in use.
spare_generations() {
    local number
    [[ -n $CURRENT ]] || return 0
    for number in $(read_as_user all_generations); do
        [[ $number == "$CURRENT" ]] || generation_is_in_use "$number" || echo "$number"
    done
}

generations_are_gone() {
    local number
    for number in $(read_as_user all_generations); do ! is_one_of "$number" "$@" || return 1; done
}

# A later generation may get the same NUMBER.
forget_previous_generation() {
    [[ $(read_small "$ENV_DIR/generations/current/previous") != "$1" ]] || rm "$ENV_DIR/generations/current/previous"
}

delete_spare_generations() {
    local number spare
    require_no_run_of_user
    run_in user require_own_folder
    CURRENT=$(read_as_user current_generation)
    mapfile -t spare < <(spare_generations)
    for number in "$@"; do
        ! generations_are_gone "$number" || continue
        is_one_of "$number" "${spare[@]}" || fail "Version $number of $NAME is in use now, so it stays."
        delete_generations "$number"
        run_in user forget_previous_generation "$number"
    done
}

# Deletes this user's caches in these base FOLDERS.
delete_caches() {
    local base
    for base in "$@"; do caches_in "$base"; done | while IFS= read -r base; do run_logged rm -rf -- "$base"; done
}

caches_are_gone() {
    local base
    for base in "$@"; do [[ -z $(caches_in "$base") ]] || return 1; done
}

# Prints "TIME FOLDER" for each private CANN that was installed for this user, with the end of its last installer.
own_canns() {
    local time folder
    awk -F '\t' '$3 ~ /^(toolkit|ops|nnal)$/ { sub(/ [^ ]*$/, "", $4); time[$4] = $1 } END { for (folder in time) print time[folder], folder }' \
        "$(own_state)/ledger" 2>/dev/null | while read -r time folder; do
        if [[ $folder =~ /cann/[0-9][^/]*$ && -d $folder && ! -L $folder && -O $folder ]]; then printf '%s\n' "$time $folder"; fi
    done
}

# The same folders, without those in which a file was added or edited since, as a custom operator is.
unchanged_canns() {
    local time folder changed
    own_canns | while read -r time folder; do
        changed=$(find "$folder" ! -type d ! -name '*.pyc' -newerct "$time 1 second" -print -quit) || continue
        [[ -n $changed ]] || printf '%s\n' "$folder"
    done
}

# Prints the lines by which the environment in a FOLDER names a CANN. Those of a generation that can go begin with "old".
print_cann_lines() {
    local ENV_DIR=$1 number use
    for number in $(all_generations); do
        if [[ $number == "$(current_generation)" || -z $(current_generation) ]] || python_is_in_use "$number"; then use=now; else use=old; fi
        generation_entry "$number" | sed -n "s|^cann_root=.*|$use &/|p"
    done
    { read_small "$ENV_DIR/activate" || true; } | sed -n '\|/cann/|s/^/now /p'
}

# For for_each_summary. If an environment cannot be looked into, it may use any CANN.
print_canns_of_entry() {
    (($# == 3)) || { echo unknown && return; }
    [[ -z $(value_of container "$3") ]] || return 0
    printf 'now %s/\n' "$(value_of cann_root "$3")"
    [[ $EUID == 0 || ${1%@*} == "$(id -un)" ]] && home_of "${1%@*}" >/dev/null || return 0
    run_within 30 as_user "${1%@*}" print_cann_lines "$(value_of folder "$3")" || echo unknown
}

list_cann_uses() {
    for_each_summary print_canns_of_entry || echo unknown
}

# Prints who needs the CANN in a FOLDER, by these USES from list_cann_uses: "now", "old" for old generations alone, or nothing.
cann_needed_by() {
    if [[ $'\n'$2$'\n' == *$'\nunknown\n'* ]] || grep -F -- "$1/" <<<"$2" | grep -v '^old ' >/dev/null ||
        grep -qsaF -- "$1/" /proc/[0-9]*/{maps,environ} || run_in user startup_files_name "$1"; then
        echo now
    elif [[ $2 == *"$1/"* ]]; then
        echo old
    fi
}

# A shell's start-up file may write the home as ~ or $HOME.
startup_files_name() {
    grep -D skip -qsaF -- "${1#"$HOME"}/" "$HOME"/.{bashrc,bash_profile,profile,zshrc} /etc/profile /etc/profile.d/*
}

require_unused_cann() {
    require_no_run_of_user
    run_in user unchanged_canns | grep -xF -- "$1" >/dev/null || fail "A file in $1 was added or edited after the install, so that CANN stays."
    [[ -z $(cann_needed_by "$1" "$(list_cann_uses)") ]] || fail "The CANN in $1 is in use now, so it stays."
}
