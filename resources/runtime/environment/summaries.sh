# Reads everyone's summaries. Most are users' own files, so each is read with a limit on its type and size.

declare -g NAME TARGET_USER USER_STATE

# Prints the size, the owner and the path of each summary in sight, the most trusted first: a user's own, then root's.
# Earlier releases left theirs in homes.
list_summaries() {
    local home file files=() folders=("$USER_STATE/environments")
    while IFS=: read -r _ _ _ _ _ home _; do folders+=("$home/.local/state/ascend-setup/environments"); done </etc/passwd
    for file in {/var/lib/ascend-setup/shared,/var/tmp}/ascend-setup.??????.*@*; do files+=("$file"); done
    for home in "${folders[@]}"; do [[ $home == /var/lib/ascend-setup/environments ]] || files+=("$home"/*@*); done
    for file in "${files[@]}" /var/lib/ascend-setup/environments/*@*; do
        if [[ ! -L $file && -f $file && -r $file && $file != *[[:cntrl:]]* ]]; then printf '%s\0' "$file"; fi
    done | xargs -0r stat --printf '%s\t%U\t%n\n' -- 2>/dev/null
    # xargs gives 123 if a file was deleted meanwhile.
    [[ ${PIPESTATUS[1]} == @(0|123) ]]
}

# Fills the caller's array "texts" with the text of each small file in a LISTING from list_summaries. One program reads
# them all, and does not wait if a user has put a pipe in a file's place.
read_summaries() {
    local size file files=() parts i IFS=$'\036'
    while IFS=$'\t' read -r size _ file; do
        if [[ -n $file ]] && ((size <= 200000)); then files+=("$file"); fi
    done <<<"$1"
    ((${#files[@]})) || return 0
    set -f
    # shellcheck disable=SC2207 # The text is split on purpose.
    parts=($(printf '%s\0' "${files[@]}" | LC_ALL=C xargs -0 grep -D skip -aHszZ -m 1 . -- | tr -d '\001\036' | tr '\0' '\036')) || true
    set +f
    for ((i = 1; i < ${#parts[@]}; i += 2)); do texts[${parts[i - 1]}]=${parts[i]%$'\n'}; done
}

# Whether a TEXT is an entry for the environment with this NAME. It leaves the environment's folder in BASH_REMATCH[1].
is_sound_entry() {
    local line=$'\nfolder=([^\n]*)'
    [[ $1 == *$'\n'profile=framework:* && $'\n'$1 =~ $line && ${BASH_REMATCH[1]}/ == /*"envs/$2/" ]]
}

# Whether a summary can be believed: USER@NAME OWNER FILE TEXT. It must be the user's own file, or root's.
is_valid_summary() {
    local home
    if [[ $3 != /var/lib/ascend-setup/environments/* ]]; then
        [[ $2 == "${1%@*}" ]] || { [[ $2 == UNKNOWN ]] && ! home_of "${1%@*}" >/dev/null; }
    elif [[ $1 != root@* && $4 != format=3* ]] && ! has_container_access "$1" && home=$(home_of "${1%@*}"); then
        # Root's copy from an earlier release outlives a removal by the user.
        home+=/.local/state/ascend-setup/environments
        [[ ! -x $home || -e $home/$1 || -L $home/$1 ]]
    fi
}

# Runs a FUNCTION for each environment, with USER@NAME, the path of its summary and the summary. If every summary of an
# environment is damaged, the function gets USER@NAME alone. Fails if the summaries could not be listed.
for_each_summary() {
    local listing owner file id text
    local -A texts=() seen=() damaged=()
    listing=$(list_summaries) || return 1
    read_summaries "$listing"
    while IFS=$'\t' read -r _ owner file; do
        id=${file##*/} id=${id#ascend-setup.??????.}
        [[ -n $id && -z ${seen["$id"]-} ]] || continue
        text=${texts["$file"]-}
        is_valid_summary "$id" "$owner" "$file" "$text" || continue
        if [[ $'\n'$text == *$'\n'removed=?* ]]; then
            # Only root can take away a container that root gave.
            has_container_access "$id" || seen["$id"]=yes
        elif is_sound_entry "$text" "${id##*@}"; then
            seen["$id"]=yes
            "$1" "$id" "$file" "$text" </dev/null
        else
            damaged["$id"]=yes
        fi
    done <<<"$listing"
    for file in "$USER_STATE/environments/$TARGET_USER"@*; do
        id=${file##*/}
        [[ -L $file && -z ${seen["$id"]-} && $id != *[[:cntrl:]]* ]] || continue
        damaged["$id"]=yes
        if text=$(describe_generations "$(readlink -- "$file")") && is_sound_entry "$text" "${id##*@}"; then
            seen["$id"]=yes
            "$1" "$id" "$file" "$text" </dev/null
        fi
    done
    for id in "${!damaged[@]}"; do
        [[ -n ${seen["$id"]-} ]] || "$1" "$id"
    done
}

# Prints the entry of the environment in a FOLDER, and what it has of generations. Fails if it has no entry.
describe_generations() {
    local all=$1/generations entry='' previous folder
    if ! entry=$(read_small "$all/current/entry"); then
        # A first install that has not ended has no active generation.
        for folder in "$all"/[0-9]*; do [[ -L $all/current || ! -f $folder/entry ]] || entry=$(read_small "$folder/entry"); done
        is_sound_entry "$entry" "${1##*/}" && [[ $entry == format=3* ]] && printf '%s\n' "${entry%%$'\n'recipe=*}"
        return
    fi
    is_sound_entry "$entry" "${1##*/}" || return 1
    printf '%s\n' "$entry" "generation=$(readlink "$all/current")" "size=$(read_small "$all/current/size")"
    if [[ -d $1/.state/checkouts ]]; then echo first-checkouts=yes; fi
    if [[ -e $1/.state/migrated ]]; then echo migrated=yes; fi
    previous=$(read_small "$all/current/previous") || true
    if [[ $previous =~ ^[0-9]+$ && $(read_small "$all/$previous/entry") == *$'\n'recipe=* ]]; then
        echo "previous=$previous"
        read_small "$all/$previous/entry" | sed -n 's/^profile=/previous-&/p'
    fi
    for folder in "$all"/[0-9]*; do
        [[ ! $folder -ef $all/current && -e $folder/.state ]] || continue
        echo "old=${folder##*/} $(read_small "$folder/size")"
    done
}

# Prints the SHA-256 of the profile in the entry on standard input.
profile_sum() {
    sed -n 's/^profile=//p' | sha256sum | cut -c 1-64
}

# Prints the sum of each profile that root has applied to USER@NAME, after a PREFIX.
applied_profiles() {
    local sum file=/var/lib/ascend-setup/applied/$1
    if [[ -r $file ]]; then
        while read -r sum; do printf '%s\n' "${2-}$sum"; done <"$file"
    elif [[ $1 != root@* ]]; then
        earlier_applied_profile "$@"
    fi
}

# Usage: has_container_access USER@NAME
has_container_access() {
    [[ -e /usr/local/lib/ascend-setup/enter/${1%@*}/${1##*@} ]]
}

# For for_each_summary: prints "CHIP USER@NAME" for each of the caller's "chips" that the summary names. One that names none holds none.
print_chips_of_entry() {
    local chip range named='' line=$'\n(chips=|profile=chips:)([^\n]+)'
    (($# == 3)) || return 0
    if [[ $3 =~ $line ]]; then named=${BASH_REMATCH[2]}; fi
    for range in ${named//[!0-9-]/ }; do
        [[ $range =~ ^([0-9]{1,3})(-([0-9]{1,3}))?$ ]] || continue
        for chip in $chips; do
            if ((10#${BASH_REMATCH[1]} <= chip && chip <= 10#${BASH_REMATCH[3]:-${BASH_REMATCH[1]}})); then printf '%s %s\n' "$chip" "$1"; fi
        done
    done
}

# Names the CHIPS that were given to others since Review, which showed the KNOWN "CHIP USER@NAME": free|named CHIPS KNOWN....
# Chips that the planner chose because they were free must still be free, unless the environment has them already.
check_chip_assignments() {
    local chips=$2 all known chip id shared=''
    all=$(for_each_summary print_chips_of_entry)
    printf -v known '\n%s' "${@:3}" ''
    while read -r chip id; do
        [[ -n $id && $known != *$'\n'"$chip $id"$'\n'* && $'\n'$all$'\n' != *$'\n'"$chip $TARGET_USER@$NAME"$'\n'* ]] || continue
        shared+="; chip $chip to ${id##*@} of ${id%@*}"
    done <<<"$all"
    [[ -n $shared ]] || return 0
    shared="Since this script was written, chips were given to other environments: ${shared#; }."
    [[ $1 == named ]] || refuse "$shared Plan it again, so that it gets free chips." unreviewed
    printf 'Warning: %s\n' "$shared" >&2
}
