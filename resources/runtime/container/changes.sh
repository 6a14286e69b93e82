# How a change keeps the work in a container. With the same image and software, "docker commit" carries all of it into the
# next container. Otherwise the old container stays, and the folders that the framework saves in lie in /work.

declare -g BUILD_HASH CONTAINER CONTAINER_IMAGE CURRENT ENV_DIR GENERATION GOAL NAME OLD_CONTAINER OUTPUT_FOLDERS
declare -g TARGET_USER WORKDIR

# Prints the lines of an entry that decide what is installed over the image. Extras and added packages only add to that.
software_choices() {
    grep -aE '^(release|torch|torch_npu|python|var)=.' | sort || true
}

# Whether the next container is made from the old one.
change_keeps_image() {
    [[ -n $OLD_CONTAINER && $(image_name_of "$OLD_CONTAINER") == "$CONTAINER_IMAGE" ]] &&
        { [[ -z $BUILD_HASH ]] || is_same_hash "$(label_of container "$OLD_CONTAINER" build)" "$BUILD_HASH"; } &&
        [[ $(read_as_user generation_entry "$CURRENT" | software_choices) == "$(entry_heading | software_choices)" ]]
}

# The name and the id of the image that a CONTAINER goes back to, through any commits.
image_name_of() {
    docker container inspect -f '{{or (index .Config.Labels "ascend-setup.image") .Config.Image}}' "$1"
}

base_image_of() {
    docker container inspect -f '{{or (index .Config.Labels "ascend-setup.base") .Image}}' "$1"
}

# Changes whenever a CONTAINER is started, so it tells whether anything can have been written since a commit.
start_stamp() {
    docker container inspect -f '{{.Id}}@{{.State.StartedAt}}' "$1"
}

committed_image() {
    echo "ascend-setup-files:$(short_sum "$TARGET_USER/$NAME")-$GENERATION"
}

container_is_committed() {
    [[ $(label_of container "$CONTAINER" from) == *@* ]]
}

# Whether the unfinished container lacks what may have been written in the old one since its commit.
container_is_stale() {
    [[ $GOAL == install && -n $OLD_CONTAINER ]] && container_is_committed &&
        [[ $(label_of container "$CONTAINER" from) != "$(start_stamp "$OLD_CONTAINER")" ]]
}

# Whether all that is in the container, of the generation with this NUMBER, is in another too.
container_is_spare() {
    if run_in user test -e "$ENV_DIR/generations/$1/.state/unfinished"; then
        container_is_committed
    else
        [[ $(read_as_user read_small "$ENV_DIR/generations/$1/committed") == "$(start_stamp "$CONTAINER")" ]]
    fi
}

# Docker keeps an image's layers for as long as a later image has them.
delete_container() {
    local image
    image=$(docker container inspect -f '{{.Config.Image}}' "$CONTAINER")
    run_logged docker rm -f "$CONTAINER"
    [[ $image != ascend-setup-files:* ]] || docker rmi "$image" >/dev/null || true
}

require_idle_old_container() {
    local programs
    programs=$(container_programs "$OLD_CONTAINER" | paste -sd ';')
    [[ -z $programs ]] || fail_with 'This change must stop %1, but programs are running in it. Ascend Setup does not end them: %2' "$OLD_CONTAINER" "$programs"
}

# Makes a FOLDER of the container a link to one in /work, and moves there what it holds: FOLDER TARGET.
link_to_work() {
    [[ ! -L $1 && -d ${1%/*} && (-d $1 || ! -e $1) ]] || return 0
    # The profile may mount a folder of its own there, inside it or above it.
    [[ $(stat -c %d -- "${1%/*}") == "$(stat -c %d /)" ]] && ! grep -qF -e " $1 " -e " $1/" /proc/self/mounts || return 0
    mkdir -p "${2%/*}"
    [[ -d $2 ]] || mkdir -m "$(stat -c %a -- "$1" 2>/dev/null || echo 755)" "$2"
    if [[ -d $1 ]]; then
        echo "Moving $1 to $2, which outlives the container"
        find "$1" -mindepth 1 -maxdepth 1 -exec mv --backup=numbered -t "$2" -- {} +
        rmdir "$1"
    fi
    ln -s "$2" "$1"
}

# Links the framework's output folders in its checkout, which is this FOLDER.
link_output_folders() {
    local name
    for name in "${OUTPUT_FOLDERS[@]}"; do link_to_work "$1/$name" "/work/outputs/$name"; done
}

# Usage: write_generation_file NUMBER NAME TEXT
write_generation_file() {
    (umask 077 && printf %s "$3" >"$ENV_DIR/generations/$1/$2")
}

# Notes what the user installed in the old container and added to its activate file, and moves its outputs to /work.
read_old_container() {
    local CONTAINER=$OLD_CONTAINER lines
    container_is_running || wake_container
    lines=$(in_container list_users_packages) || echo "The packages in $CONTAINER could not be listed, so none is carried over."
    run_in user write_generation_file "$GENERATION" users-packages "$lines"
    lines=$(change_keeps_image || in_container own_activate_lines)
    run_in user write_generation_file "$GENERATION" users-lines "$lines"
    [[ -z $(container_programs "$CONTAINER") ]] || return 0
    migrate_container
    in_container link_output_folders "$WORKDIR"
}

commit_old_container() {
    require_idle_old_container
    run_logged docker stop -t 1 "$OLD_CONTAINER"
    run_logged docker commit --change "LABEL ascend-setup.image=$CONTAINER_IMAGE ascend-setup.base=$(base_image_of "$OLD_CONTAINER")" \
        --change "LABEL ascend-setup.from=$(start_stamp "$OLD_CONTAINER")" "$OLD_CONTAINER" "$(committed_image)" ||
        fail "Docker could not save the files of $OLD_CONTAINER, which is unchanged. Check the free space on Docker's disk."
}

# Prints NAME:PATH for each volume that the old container's image declared. A commit leaves volumes out.
old_volumes() {
    docker container inspect -f '{{range .Mounts}}{{if eq .Type "volume"}}{{.Name}}:{{println .Destination}}{{end}}{{end}}' "$OLD_CONTAINER" | sed '/^$/d'
}

append_to_activate() {
    [[ -z $1 ]] || printf '%s\n' "$1" >>"$ENV_DIR/activate"
}

# The last of a container's install. What is in it from here on is the user's.
finish_container() {
    local folder=$ENV_DIR/generations/$GENERATION
    container_is_committed || as_container_root record_installed_files
    in_container stop_claiming_new_files
    [[ $GENERATION == "$CURRENT" ]] || in_container link_output_folders "$WORKDIR"
    is_change || return 0
    in_container install_users_packages "$(read_as_user read_small "$folder/users-packages")"
    in_container append_to_activate "$(read_as_user read_small "$folder/users-lines")"
    run_in user rm -f "$folder"/users-{packages,lines}
}

mount_points_of() {
    docker container inspect -f '{{range .Mounts}}{{println .Destination}}{{end}}' "$1" | sort -u
}

# Lets the old container go later, unless the new one may lack some of its files: behind a new mount, or in a package that was installed since.
note_commit() {
    [[ $GOAL == install && -n $OLD_CONTAINER ]] && container_is_committed || return 0
    ! container_is_stale || fail "$OLD_CONTAINER was started during this change, so it may hold newer files. Apply the change again."
    [[ -z $(comm -13 <(mount_points_of "$OLD_CONTAINER") <(mount_points_of "$CONTAINER")) ]] || return 0
    [[ $(docker diff "$CONTAINER") != *.dist-info* ]] || return 0
    run_in user write_generation_file "$CURRENT" committed "$(start_stamp "$OLD_CONTAINER")"
}
