# The part of the probe that lists everyone's environments.

declare -g NAME TARGET_USER

# Passes on a user's text, without the lines that only root's own records may give. Those begin with the byte 1 here,
# which was deleted from the user's text.
only_trusted_lines() {
    LC_ALL=C sed -nE $'s/^\001//p; t; /^(entry|unreadable|survey|complete|applied|now-access)=/d; /^[a-z_-]+=/p'
}

untrusted_lines() {
    tr -d '\0\001' | only_trusted_lines
}

# Prints, for only_trusted_lines, what the user cannot have changed about the environment USER@NAME.
describe_roots_records() {
    applied_profiles "$1" $'\001applied='
    if has_container_access "$1"; then printf '\001now-access=yes\n'; fi
}

# For for_each_summary: adds to the caller's arrays.
collect_summary() {
    ids+=("$1") files+=("${2-}") summaries+=("${3-}")
}

# Prints the record of the environment USER@NAME, with this SUMMARY. An empty summary is a damaged one.
print_summary_record() {
    printf '\001entry=%s\n' "$1"
    if is_sound_entry "$2" "${1##*@}"; then
        printf '%s\n' "name=${1##*@}" "folder=${BASH_REMATCH[1]}" "$2"
        describe_roots_records "$1"
    else
        printf '\001unreadable=damaged\n'
    fi
}

# Whether the environment's folder can be seen, and may say more than the summary: USER@NAME FILE SUMMARY.
needs_closer_look() {
    is_sound_entry "$3" "${1##*@}" || return 1
    local folder=${BASH_REMATCH[1]}
    if [[ ! -e $folder ]]; then
        while [[ $folder == /?* && ! -e $folder ]]; do folder=${folder%/*}; done
        [[ -x ${folder:-/} ]]
    else
        [[ -x $folder ]] && [[ $1 == "$TARGET_USER@$NAME" || $3 == */hidden* || ! $2 -nt $folder/generations || ! $2 -nt $folder/generations/current/entry ]]
    fi
}

# Prints an environment's entry as its folder has it or, failing that, its summary: USER@NAME SUMMARY.
probe_entry() {
    local folder generation
    folder=$(value_of folder "$2")
    printf '%s\n' "name=${1##*@}" "folder=$folder"
    describe_generations "$folder" || printf '%s\n' "$2"
    if [[ ! -e $folder && -x $(nearest_existing "$folder") ]]; then echo now-missing=yes; fi
    [[ $1 == "$TARGET_USER@$NAME" && -z $(value_of container "$2") && -x $(nearest_existing "$folder") ]] || return 0
    # Before the first install has ended, the last of these is the generation that is being built.
    for generation in "$folder"/{generations/current,.,generations/[0-9]*}; do
        if [[ -e $generation/.state/python ]]; then break; fi
    done
    echo "now-python=$([[ ! -x $generation/python/bin/python ]] || recorded_state "$generation" python)"
    packages_in "$generation"/python/lib/python3*/site-packages | sed 's/^/now-package=/'
}

# Prints every summary first, so that one environment on a disk that hangs hides no other. A second record of an
# environment, from its folder, replaces the first.
probe_environments() {
    local i ids=() files=() summaries=()
    for_each_summary collect_summary || printf '%s\n' entry=@ unreadable=unlisted
    for i in "${!ids[@]}"; do print_summary_record "${ids[i]}" "${summaries[i]}"; done | only_trusted_lines
    for i in "${!ids[@]}"; do
        needs_closer_look "${ids[i]}" "${files[i]}" "${summaries[i]}" || continue
        print_summary_record "${ids[i]}" "$(probe_entry "${ids[i]}" "${summaries[i]}" | tr -d '\0\001')" | only_trusted_lines
    done
}
