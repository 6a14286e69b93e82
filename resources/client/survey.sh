# Looks into one environment, and changes nothing: what a removal takes and leaves, and what a change must carry over.
# A line about a path is "FATE=BYTES PATH".

declare -g CONTAINER CONTAINER_ENV_DIR CURRENT ENV_DIR FORMER_OWNER GEN_DIR NAME TARGET_USER USER_HOME

# Prints the mount points but these PATHS, for du. Its -x would also skip btrfs subvolumes, and files on overlayfs.
mounts_other_than() {
    local mount
    while read -r _ mount _; do
        printf -v mount '%b' "${mount//\\/\\0}"
        is_one_of "$mount" "$@" || printf '%s\n' "$mount"
    done </proc/self/mounts
}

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
    awk '{ sum += $1 } END { printf "%.0f\n", sum }'
}

# Prints a listing as lines with this FATE, below a FOLDER. Many files are summed up by their first two folders.
print_listed_fates() {
    tr '\0' '?' | FATE=$1 FOLDER=$2 LC_ALL=C awk '
        function add(size, path, many, end) {
            if ((end = index("/" path, "/.git/"))) path = substr(path, 1, end + 3)
            else if (many && (match(path, "^.*site-packages/[^/]*") || match(path, "^[^/]*/[^/]*"))) path = substr(path, 1, RLENGTH)
            sizes[path] += size
        }
        { path = substr($0, length($1) + length($2) + 3) }
        NR <= 20 { first_sizes[NR] = $1; first_paths[NR] = path; next }
        { add($1, path, 1) }
        END {
            for (i in first_paths) add(first_sizes[i], first_paths[i], NR > 20)
            for (path in sizes) printf "%s=%.0f %s/%s\n", ENVIRON["FATE"], sizes[path], ENVIRON["FOLDER"], path
        }' | sort -k 2
}

# Prints the fates of the files in the Python TREE of a generation.
survey_python() {
    local moves=''
    python_was_never_finished "$1" ||
        moves=$({ list_users_files "$1"; list_users_python_folders "$1"; } | LC_ALL=C sed '/^[^ ]* [^ ]* src\//d' | print_listed_fates moves "$1")
    print_freed "$1" "$(cut -d= -f2- <<<"$moves" | sum_sizes)"
    printf %s "${moves:+$moves$'\n'}"
    if [[ -d $1/src && ! -L $1/src ]]; then print_fate stays "$1/src"; fi
}

# Prints the fate of a checkout's FOLDER and, if the active generation uses it, the user's files in it.
survey_checkout() {
    local written
    if ! written=$(list_users_checkout_files "$1" | print_listed_fates written "$ENV_DIR/${1##*/}") || [[ -n $written ]]; then
        print_fate stays "$1"
    else
        print_freed "$1"
    fi
    if [[ -n $written && $1 -ef $GEN_DIR/${1##*/} ]]; then printf '%s\n' "$written"; fi
}

# Its argument is for unused_caches.
survey_folder() {
    local number path ours=()
    [[ -e $ENV_DIR ]] || return 0
    [[ -O $ENV_DIR ]] || { print_fate stays "$ENV_DIR" && return 0; }
    for number in $(all_generations); do
        path=$(generation_folder "$number")/python
        is_own_python "$path" || continue
        ours+=("$path")
        survey_python "$path"
    done
    while IFS= read -r path; do
        ours+=("$path")
        survey_checkout "$path"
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
    echo now-python=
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

probe_own_entry() {
    local text
    if [[ -L $(environment_link) ]]; then text=$(recorded_entry); else text=$(read_small "$(environment_link)" || published_summary); fi
    is_sound_entry "$text" "$NAME" && probe_entry "$TARGET_USER@$NAME" "$text"
}

# shellcheck disable=SC2034 # Other modules read these.
survey_contents() {
    CURRENT=$(read_as_user current_generation)
    GENERATION=$CURRENT GEN_DIR=$(generation_folder "$CURRENT")
    run_in user survey_folder "$1" || return
    if [[ -n $CONTAINER ]]; then
        GEN_DIR=$CONTAINER_ENV_DIR run_in docker survey_containers || return
    else
        list_python_processes | sed 's/^/busy=/'
        if [[ -z $FORMER_OWNER ]] && run_in user require_own_folder; then run_in user survey_packages || true; fi
    fi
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
    describe_roots_records "$TARGET_USER@$NAME" | only_trusted_lines
    [[ $TARGET_USER != root ]] || run_in user require_own_folder || return 0
    survey_contents "${1-}" | untrusted_lines
    ((PIPESTATUS[0] != 0)) || echo complete=yes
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
    # The Pythons and the caches are listed as what goes.
    size=$(with_timeout du -sb --exclude-from=<(mounts_other_than "$USER_HOME") --exclude='envs/*/generations' \
        --exclude='ascend-setup/cache' -- "$USER_HOME" 2>/dev/null | cut -f 1)
    echo "home=${size:--1} $USER_HOME"
}

# Only the programs in the environment's containers.
survey_programs() {
    echo "survey=$TARGET_USER@$NAME"
    docker_answers || return 0
    list_container_programs | sed 's/^/busy=/' | untrusted_lines
    echo complete=yes
}

# Makes the lines on standard input a section with this NAME.
as_section() {
    SECTION=$1 awk '{ print ENVIRON["SECTION"] "\t" $0; fflush() }'
}
