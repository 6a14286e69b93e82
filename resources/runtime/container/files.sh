# Tells what people wrote inside a container from what we installed, and copies it out before the container is removed.

declare -g CONTAINER ENV_DIR FORMER_OWNER KEPT NAME TARGET_USER

# Runs a lister of ownership.sh in this container but outside its mounts: LISTER TEST....
outside_mounts() {
    local mount skipped=(-path ".$ENV_DIR/.state" -prune -o -path './tmp/.ascend-setup-*' -prune -o)
    while read -r _ mount _; do
        [[ $mount == / ]] || skipped+=(-path "$(printf '.%b' "$mount")" -prune -o)
    done </proc/self/mounts
    cd / && "$1" "${skipped[@]}" "${@:2}"
}

# Without our links to the work folder, the empty lock that uv leaves, and what Docker makes for each container.
list_container_files() {
    outside_mounts list_files ! -lname '/work/outputs/*' ! -lname '/work/cache/*' ! -path './tmp/uv-*.lock' \
        ! -path ./.dockerenv ! -path ./etc/mtab "$@"
}

# Passes on the lines of a listing that lie where an install writes, outside its checkouts. With "!", the others.
only_installed_files() {
    sed -nE '\#^[^ ]* [^ ]* ((usr|var|etc|run|root/\.cache/(pip|uv))/|.*/(site-packages|\.venv)/|opt/[^/]*/(bin|share|examples)/|opt/ascend-setup/activate$)#'"${1-}p"
}

# The image's own files, listed before anything is installed.
record_image_files() {
    [[ ! -e $ENV_DIR/.state/image.files ]] || return 0
    mkdir -p "$ENV_DIR/.state"
    list_container_files >"$ENV_DIR/.state/new.files"
    mv "$ENV_DIR/.state/new.files" "$ENV_DIR/.state/image.files"
}

record_installed_files() {
    [[ -e $ENV_DIR/.state/image.files && ! -e $ENV_DIR/.state/installed.files ]] || return 0
    list_container_files | except_listed "$ENV_DIR/.state/image.files" | only_installed_files >"$ENV_DIR/.state/new.files"
    mv "$ENV_DIR/.state/new.files" "$ENV_DIR/.state/installed.files"
}

# Prints the listing of the image's files and of those that we installed. Without listings, the files' times tell.
list_own_container_files() {
    local state=$ENV_DIR/.state name
    if [[ -e $state/installed.files ]]; then
        cat "$state"/{image,installed}.files
    elif [[ -e $state/image.files ]]; then
        cat "$state/image.files"
        list_container_files | only_installed_files
    else
        list_container_files ! -cnewer /.dockerenv
        [[ ! -e $state/packages ]] || list_container_files ! -cnewer "$state/packages" | only_installed_files
    fi
    for name in $(cd "$ENV_DIR" 2>/dev/null && own_checkouts); do
        list_own_files "$ENV_DIR/$name" | sed "s|^[^ ]* [^ ]* |&${ENV_DIR#/}/$name/|"
    done
}

list_users_container_files() {
    list_container_files | except_listed <(list_own_container_files) || return
    [[ ! -e $ENV_DIR/.state/installed.files ]] || outside_mounts list_empty_folders -newer "$ENV_DIR/.state/installed.files" | only_installed_files '!'
}

# Lists the user's files in the container, but for those that the active generation's container has too.
list_files_only_here() {
    local present
    present=$(containers_of "$(read_as_user current_generation)" | sed -n 1p)
    as_container_root list_users_container_files |
        except_listed <([[ -z $present || $present == "$CONTAINER" ]] || CONTAINER=$present as_container_root list_users_container_files 2>/dev/null)
}

# A container must run to be looked into. It gives up its ports first, which another may have by now.
start_for_looking() {
    local network
    ! container_is_running || return 0
    # shellcheck disable=SC2016 # The variable is Docker's.
    for network in $(docker container inspect -f '{{range $name, $_ := .NetworkSettings.Networks}}{{$name}} {{end}}' "$CONTAINER"); do
        [[ $network == host || $network == none ]] || docker network disconnect -f "$network" "$CONTAINER" >&2 || true
    done
    docker start "$CONTAINER" >/dev/null
}

# Prints in Base64 the paths to copy out, each ending in NUL. A part of a repository's history is of no use, so that goes whole.
list_paths_to_keep() {
    start_for_looking
    list_files_only_here | sed 's|/\.git/.*|/.git|' | listed_paths | sort -zu | base64
}

# Packs the PATHS of list_paths_to_keep and then, for their modes, the folders above them.
pack_paths() {
    local pack=(docker exec -i -u 0 -e PATH=/usr/bin:/bin "$CONTAINER" tar --format=posix -C / -cf - --null)
    base64 -d <<<"$1" | "${pack[@]}" -T -
    base64 -d <<<"$1" | LC_ALL=C sed -zn ':next; s|/[^/]*$||; T; p; b next' | sort -zu | "${pack[@]}" --no-recursion -T -
}

# Copies the user's files out of the container into a new folder, whole or not at all. Root takes those of an account that has gone.
keep_container_files() {
    local paths switch=() folder=$KEPT/$CONTAINER
    paths=$(run_in docker list_paths_to_keep) ||
        fail "The files in $CONTAINER could not be listed, so it stays. Docker itself needs a little free space in /tmp and in its data folder." || return
    [[ -n $paths ]] || return 0
    if [[ -n $FORMER_OWNER ]]; then
        folder=/var/lib/ascend-setup/kept/$TARGET_USER@$NAME-${KEPT##*/}/$CONTAINER
    else
        user_switch "$TARGET_USER" || return
    fi
    if (umask 077 && "${switch[@]}" mkdir -p "$folder") &&
        run_in docker pack_paths "$paths" | (umask 0 && "${switch[@]}" tar --no-same-owner --no-same-permissions -ixf - -C "$folder"); then
        flush_to_disk "$folder"
        echo "What was written in the container is kept in $folder"
        return 0
    fi
    "${switch[@]}" rm -rf "$folder"
    "${switch[@]}" rmdir "${folder%/*}" "${folder%/*/*}" 2>/dev/null || true
    fail "The files in $CONTAINER could not be copied to $folder, so the container stays as it is." \
        'If that disk is full, free some space or delete files in the container, and try again.'
}

# Removes the containers of the generations with these NUMBERS, once all their files are out and a COMMAND has run: COMMAND NUMBER....
discard_containers() {
    local CONTAINER number names=()
    for number in "${@:2}"; do
        for CONTAINER in $(run_in docker containers_of "$number"); do
            run_in docker container_is_spare "$number" || keep_container_files || return
            names+=("$CONTAINER")
        done
    done
    "$1"
    for CONTAINER in "${names[@]}"; do
        [[ -z $(run_in docker container_programs "$CONTAINER") ]] || fail "A program was started in $CONTAINER meanwhile, so it stays." || return
        run_in docker delete_container || return
    done
}
