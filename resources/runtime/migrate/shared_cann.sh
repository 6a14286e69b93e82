# Holds environments of earlier releases to their own CANN and NNAL. Huawei's installers keep each version in a folder of
# its own, but move the links "cann" and "latest", which those environments follow.

declare -g CANN_ROOT FRESH_SHELL

# Prints the folder of this VERSION behind a SCRIPT that follows a link. The script is named relative to CANN_ROOT.
folder_behind() {
    local folder
    if [[ $2 == nnal/* ]]; then
        folder=$CANN_ROOT/${2%/*}
        # Earlier releases took any NNAL that was there.
        if [[ -d $folder/$1 ]]; then printf '%s\n' "$folder/$1"; else printf '%s\n' "$folder/$(basename "$(readlink "$folder/latest")")"; fi
        return 0
    fi
    for folder in "$CANN_ROOT"/cann-[0-9]* "$CANN_ROOT"/ascend-toolkit/[0-9]*; do
        if [[ ! -L $folder && $(cann_version "$folder" | tr '[:upper:]' '[:lower:]') == "${1,,}" ]]; then
            printf '%s\n' "$folder"
            return 0
        fi
    done
}

# Copies an activate file from standard input, with our lines held to this VERSION. Ours come before the chips are set.
pin_source_lines() {
    local line script folder pinned ours=yes
    while IFS= read -r line || [[ -n $line ]]; do
        [[ $line != 'export ASCEND_RT_VISIBLE_DEVICES='* ]] || ours=
        for script in {cann,ascend-toolkit,nnal/atb,nnal/asdsip}/set_env.sh; do
            [[ -n $ours && ${line% --cxx_abi=[01]} == "source $CANN_ROOT/$script" ]] || continue
            folder=$(folder_behind "$1" "$script")
            pinned=$(print_source_version "$folder" "$(cut -d ' ' -f 3 <<<"$line")")
            [[ -n $1 && $folder != */ && -n $pinned ]] || return 1
            line=$pinned
        done
        printf '%s\n' "$line"
    done
}

# Corrects one FILE of the environment with this NAME, which was made with the CANN that an ENTRY names: NAME FILE ENTRY.
pin_activate_file() {
    local file version text new stamp='' generation=${2%/.state/activate.sh}
    [[ -e $2 || -L $2 ]] || return 0
    if ! file=$(readlink -e -- "$2") || [[ ! -f $file || ! -r $file ]] || (($(stat -c %s -- "$file") > 200000)); then
        echo "Warning: $1 may move to the new CANN: $2 is not a small, readable file."
        return 0
    fi
    version=$([[ ! -f $3 ]] || head -c 200000 -- "$3" | sed -nE 's/^profile=  cann: "?([A-Za-z0-9.]+)"?$/\1/p' | head -n 1)
    if ! text=$(pin_source_lines "$version" <"$file"); then
        echo "Warning: $1 may move to the new CANN: the one that $2 was made with (${version:-unknown}) was not found."
        return 0
    fi
    [[ $text != "$(<"$file")" ]] || return 0
    [[ $generation == "$2" ]] || stamp=$(recorded_activate_stamp "$generation")
    # The time stays, since it tells whether the first release's file was edited.
    if new=$(mktemp -- "$file.XXXXXX") && printf '%s\n' "$text" >"$new" && chmod --reference="$file" -- "$new" &&
        touch -r "$file" -- "$new" && mv -f -- "$new" "$file"; then
        [[ -z $stamp ]] || stamp_activation "$generation" "$stamp"
        echo "$1 keeps CANN $version: corrected $2."
    else
        rm -f -- "$new"
        echo "Warning: $1 may move to the new CANN: $2 cannot be written."
    fi
}

# Corrects each generation of the environment with this NAME and this ledger ENTRY.
pin_environment() {
    local folder generation first=$2
    folder=$(value_in "$2" folder)
    [[ -z $(value_in "$2" container)$(value_in "$2" removed) ]] || return 0
    if [[ $folder != /* || ! -x $(nearest_existing "$folder") ]] || [[ -e $folder && ! -O $folder ]]; then
        echo "Warning: $1 may move to the new CANN: its folder is unknown, closed or someone else's."
        return 0
    fi
    for generation in "$folder"/generations/[1-9]*; do
        [[ -e $generation/.state/unfinished ]] || pin_activate_file "$1" "$generation/.state/activate.sh" "$generation/entry"
    done
    [[ ! -e $folder/generations/0/entry ]] || first=$folder/generations/0/entry
    pin_activate_file "$1" "$folder/.state/activate.sh" "$first"
    if [[ ! -f $folder/activate ]] || ! grep -qsa '^source .*/\.state/activate\.sh' "$folder/activate"; then
        pin_activate_file "$1" "$folder/activate" "$first"
    elif grep -qaE "^[^#]*$CANN_ROOT/(cann|ascend-toolkit|nnal/[a-z]+)/set_env\.sh" "$folder/activate"; then
        echo "Warning: $1 moves to the new CANN: a line that was added to $folder/activate loads the system's set_env.sh."
    fi
}

# Runs these CALLS of pin_environment as a USER, for at most so many SECONDS: USER SECONDS CALLS.
# The user can look into that process, so it gets none of this script's settings, and no terminal.
pin_as_user() {
    local switch
    user_switch "$1" || return
    {
        declare -f pin_environment pin_activate_file pin_source_lines folder_behind print_source_version set_env_of \
            cann_version value_of value_in nearest_existing recorded_state recorded_activate_stamp stamp_activation
        printf 'CANN_ROOT=%q\n%s\nexit 0\n' "$CANN_ROOT" "$3"
    } | setsid timeout -s KILL "$2" "${switch[@]}" env -i PATH="$PATH" LC_ALL=C "${FRESH_SHELL[@]}" 2>/dev/null |
        timeout --foreground "$(($2 + 1))" stdbuf -o0 head -c 100000 | tr -d '\000-\011\013-\037\177' | sort -u
}

# Earlier releases wrote activate files that follow the links. This corrects everyone's, before an installer moves those.
# Each person gets so many SECONDS, so that nobody's files can hold up the run.
pin_environments() {
    local owner entry id user
    local -A calls=()
    while IFS=$'\t' read -r _ owner entry; do
        id=${entry##*/} id=${id#ascend-setup.??????.} user=${id%@*}
        [[ -n $user ]] || continue
        is_valid_summary "$id" "$owner" "$entry" format=3 || continue
        calls[$user]+=$(printf 'pin_environment %q %q' "$user/${id##*@}" "$entry")$'\n'
    done < <(list_summaries 2>/dev/null)
    for user in "${!calls[@]}"; do
        if ! home_of "$user" >/dev/null; then
            echo "Warning: the environments of $user may move to the new CANN: there is no such account."
        elif ! pin_as_user "$user" "$1" "${calls[$user]}" 2>/dev/null; then
            echo "Warning: the environments of $user may move to the new CANN: they could not be read within $1 seconds."
        fi
    done
}
