# shellcheck shell=bash disable=SC2153
# Looks into one environment, and changes nothing: what a removal takes and leaves, and what a change must carry over.
# A line about a path is "FATE=BYTES PATH".

# Usage: print_fate FATE PATH
print_fate() {
    printf '%s=%s %s\n' "$1" "$(du -sb -- "$2" 2>/dev/null | cut -f 1)" "${2//$'\n'/?}"
}

# Prints what deleting a PATH frees on the disk, apart from so many BYTES that are kept. A file with a second name frees nothing.
print_freed() {
    local size
    size=$(find "$1" \( -type d -o -links 1 \) -printf '%k\n' 2>/dev/null | sum_sizes) || true
    size=$((size * 1024 - ${2:-0}))
    printf 'goes=%s %s\n' $((size > 0 ? size : 0)) "${1//$'\n'/?}"
}

# Adds up the numbers that begin the lines on standard input.
sum_sizes() {
    local terms
    terms=$(cut -d' ' -f1 | paste -sd +)
    echo $((${terms:-0}))
}

# Prints a listing as lines with this FATE, below a FOLDER. Many files are summed up by their first two folders.
print_listed_fates() {
    local lines line path depth=99
    local -A sizes=()
    mapfile -t lines < <(tr '\0' '?')
    ((${#lines[@]} <= 20)) || depth=2
    for line in "${lines[@]}"; do
        path=${line#* * }
        if [[ $path =~ ^((.*/)?\.git)/ || $path =~ ^(.*site-packages/[^/]*) && $depth == 2 ]]; then
            path=${BASH_REMATCH[1]}
        elif [[ $depth == 2 && $path =~ ^([^/]*/[^/]*)/ ]]; then
            path=${BASH_REMATCH[1]}
        fi
        sizes[$path]=$((${sizes[$path]:-0} + ${line%% *}))
    done
    for path in "${!sizes[@]}"; do printf '%s=%s %s\n' "$1" "${sizes[$path]}" "$2/$path"; done | sort -k 2
}

# Its argument is for unused_caches.
survey_folder() {
    local number path files ours=()
    [[ -e $ENV_DIR ]] || return 0
    [[ -O $ENV_DIR ]] || { print_fate stays "$ENV_DIR" && return 0; }
    for number in 0 $(all_generations | sed '/^0$/d'); do
        path=$(generation_folder "$number")/python
        is_own_python "$path" || continue
        ours+=("$path") files=''
        python_was_never_finished "$path" ||
            files=$({ list_users_files "$path"; list_users_python_folders "$path"; } | sed '/^[^ ]* [^ ]* src\//d' | tr '\0' '?')
        print_freed "$path" "$(sum_sizes <<<"$files")"
        printf %s "$files" | print_listed_fates moves "$path"
        if [[ -d $path/src && ! -L $path/src ]]; then print_fate stays "$path/src"; fi
    done
    while IFS= read -r path; do
        ours+=("$path")
        if checkout_holds_work "$path"; then print_fate stays "$path"; else print_freed "$path"; fi
        if [[ $path -ef $GEN_DIR/${path##*/} ]]; then list_users_checkout_files "$path" | print_listed_fates written "$ENV_DIR/${path##*/}"; fi
    done < <(all_checkouts)
    if [[ -f $ENV_DIR/activate ]]; then
        if activate_is_ours; then print_fate goes "$ENV_DIR/activate"; else print_fate moves "$ENV_DIR/activate"; fi
    fi
    for path in $(unedited_examples); do
        ours+=("$ENV_DIR/$path")
        print_fate goes "$ENV_DIR/$path"
    done
    while IFS= read -r path; do print_freed "$path"; done < <(unused_caches "$1")
    shopt -s dotglob nullglob
    for path in "$ENV_DIR"/* "$ENV_DIR"/examples/*; do
        [[ ! ${path#"$ENV_DIR"/} =~ ^(activate|examples|generations|checkouts|\.state)$ ]] || continue
        [[ ! -L $path && -n $(find "$path" ! -type d ! -path "$ENV_DIR/work/.password" -print -quit) ]] || continue
        printf '%s\n' "${ours[@]}" | grep -xF -- "$path" >/dev/null || print_fate stays "$path"
    done
}

survey_packages() {
    list_users_packages | sed 's/ /=/'
}

survey_inside_container() {
    describe_generation_files "$GEN_DIR" "$ENV_DIR" ""
    enter_environment
    installed_packages | sed 's/^/now-package=/'
    survey_packages
}

survey_containers() {
    local CONTAINER number
    docker_answers
    list_container_programs | sed 's/^/busy=/'
    for CONTAINER in $(own_containers | tr ' ' :); do
        number=${CONTAINER%%:*} CONTAINER=${CONTAINER#*:}
        echo "goes=$(docker container inspect -s -f '{{.SizeRw}}' "$CONTAINER") $CONTAINER:/"
        if ! container_is_running; then
            echo "closed=$CONTAINER"
            continue
        fi
        list_files_only_here | print_listed_fates moves "$CONTAINER:"
        [[ $number == "$CURRENT" ]] || continue
        as_container_root list_users_container_files | print_listed_fates written ''
        in_container survey_inside_container || true
    done
}

# Prints the environment's entry as the probe does, but as its owner sees it, and then the survey.
survey_environment() {
    local entry
    prepare_shell
    locate_folders
    echo "survey=$TARGET_USER@$NAME"
    if [[ -z $FORMER_OWNER ]] && entry=$(run_in user probe_own_entry); then
        echo "entry=$TARGET_USER@$NAME"
        untrusted_lines <<<"$entry"
    fi
    describe_roots_records "$TARGET_USER@$NAME"
    [[ $TARGET_USER != root ]] || run_in user require_own_folder || return 0
    survey_contents "${1-}" | untrusted_lines
    ((PIPESTATUS[0] != 0)) || echo complete=yes
}

# shellcheck disable=SC2034 # The helpers read these.
survey_contents() {
    CURRENT=$(run_in user current_generation)
    GENERATION=$CURRENT GEN_DIR=$(generation_folder "$CURRENT")
    run_in user survey_folder "$1" || return
    if [[ -n $CONTAINER ]]; then
        GEN_DIR=$CONTAINER_ENV_DIR run_in docker survey_containers || return
    else
        list_python_processes | sed 's/^/busy=/'
        if [[ -z $FORMER_OWNER ]] && run_in user require_own_folder; then run_in user survey_packages || true; fi
    fi
}

# The same for someone who is leaving, and who must not be able to hold that up.
survey_environment_briefly() {
    prepare_shell
    run_within 30 eval 'set +e +o pipefail; survey_environment all'
}

# What someone leaves besides their environments.
survey_person() {
    local size
    prepare_shell
    locate_folders
    [[ -z $FORMER_OWNER ]] || return 0
    if account_is_locked; then echo locked=yes; fi
    list_keys_and_processes
    size=$(with_timeout du -sbx -- "$USER_HOME" 2>/dev/null | cut -f 1)
    echo "home=${size:--1} $USER_HOME"
}

probe_own_entry() {
    local text
    text=$(read_small "$(users_entry)") && is_sound_entry "$text" "$NAME" && probe_entry "$TARGET_USER@$NAME" "$(users_entry)" "$text"
}
