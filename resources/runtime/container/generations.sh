# In a container method, each generation is a container, which its labels name. Only the active one has the name that the
# profile gives.

declare -g CONTAINER CONTAINER_ENV_DIR CONTAINER_NAME CURRENT ENV_DIR GENERATION NAME OLD_CONTAINER
declare -g RUN_FOLDER TARGET_USER

# Prints "GENERATION NAME" for each of the environment's containers, newest first. One without a number is generation 0.
own_containers() {
    with_timeout docker ps -a --filter "label=ascend-setup.environment=$TARGET_USER/$NAME" \
        --format '{{.Label "ascend-setup.generation"}} {{.Names}}' | sed 's/^ /0 /'
}

# Prints the containers of the generation with this NUMBER.
containers_of() {
    own_containers 2>/dev/null | sed -n "s/^$1 //p"
}

highest_container() {
    run_in docker own_containers 2>/dev/null | cut -d' ' -f1 | sort -n | tail -n 1
}

# Sets CONTAINER to the container that steps work in, and OLD_CONTAINER to the one that it is to replace.
# shellcheck disable=SC2034 # Other modules read these.
find_container() {
    local all
    GEN_DIR=$CONTAINER_ENV_DIR
    all=$(run_in docker own_containers 2>/dev/null) || true
    OLD_CONTAINER=$(sed -n "s/^$CURRENT //p" <<<"$all" | sed -n 1p)
    CONTAINER=$(sed -n "s/^$GENERATION //p" <<<"$all" | sed -n 1p)
    if [[ -z $CONTAINER && -n $all && $GENERATION != "$CURRENT" ]]; then CONTAINER=$CONTAINER_NAME-gen-$GENERATION; fi
    CONTAINER=${CONTAINER:-$CONTAINER_NAME}
    is_change || OLD_CONTAINER=
}

# Whether the container was made with the wanted settings and, where it runs, still passes these TESTS.
container_fits() {
    local test
    # A Docker that is stopped cannot tell. The container's step asks again.
    run_in docker docker_answers || return 0
    run_in docker container_is_current || return
    run_in docker container_is_running || return 0
    for test in "$@"; do run_in container "$test" || return; done
}

# Prints the programs in a CONTAINER, apart from its init and the shell that keeps it alive.
container_programs() {
    local programs
    if programs=$(docker top "$1" -o pid,comm 2>/dev/null); then
        grep -vE '^ *PID| (docker-init|tini[a-z-]*)$' <<<"$programs" | tail -n +2 || true
    elif CONTAINER=$1 container_is_running 2>/dev/null; then
        echo 'some that Docker could not list'
    fi
}

# An old container stays while a program runs in it, and for as long as it may hold the only copy of a file.
container_must_stay() {
    local CONTAINER
    docker_answers || return 0
    for CONTAINER in $(containers_of "$1"); do
        [[ -z $(container_programs "$CONTAINER") ]] || return 0
        run_in user test -e "$ENV_DIR/generations/$1/.state/unfinished" || container_is_spare "$1" || return 0
    done
    return 1
}

stop_if_idle() {
    [[ -n $1 ]] && CONTAINER=$1 container_is_running 2>/dev/null || return 0
    if [[ -n $(container_programs "$1") ]]; then echo "$1 is in use, and stays running."; else run_logged docker stop -t 1 "$1"; fi
}

# Prints what a CONTAINER holds for itself while it runs: its chips' nodes, and its ports on the host.
container_claims() {
    docker container inspect -f '{{range .HostConfig.Devices}}{{println .PathOnHost}}{{end}}{{range .HostConfig.PortBindings}}{{range .}}{{println .HostPort}}{{end}}{{end}}' \
        "$1" 2>/dev/null | grep '[0-9]$' || true
}

# The driver keeps a chip for the first container that opened it, until that one stops. So others of this environment
# that are idle are stopped, if they hold any of these CLAIMS.
stop_containers_holding() {
    local name
    (($#)) || return 0
    own_containers | while read -r _ name; do
        if [[ $name != "$CONTAINER" ]] && container_claims "$name" | grep -xF "$(printf '%s\n' "$@")" >/dev/null; then
            stop_if_idle "$name"
        fi
    done
}

stop_conflicting_containers() {
    # shellcheck disable=SC2046 # The list is split on purpose.
    stop_containers_holding $(container_claims "$CONTAINER")
}

wake_container() {
    stop_conflicting_containers
    run_logged docker start "$CONTAINER"
}

# For a rollback. A container that its user started only to fetch files has no chips.
wake_with_chips() {
    stop_if_idle "$CONTAINER"
    wake_container
    docker exec -u 0 "$CONTAINER" /bin/sh -c 'set -- /dev/davinci[0-9]*; [ -c "$1" ]' ||
        fail "$CONTAINER was started without its chips, and a program is running in it. Roll back once that has ended."
}

# Gives the active generation's container its name, and lets only that container come back after a reboot.
rename_active_container() {
    local number name wanted active
    wanted=$(entry_value "$GENERATION" container)
    active=$(containers_of "$GENERATION" | sed -n 1p)
    # First, since this alone marks it between the two renames.
    docker update --restart unless-stopped "$active" >/dev/null
    own_containers | while read -r number name; do
        [[ $name != "$CONTAINER" && ($name == "$wanted" || $name == "$OLD_CONTAINER") ]] || continue
        docker update --restart no "$name" >/dev/null
        stop_if_idle "$name"
        [[ $name == "$wanted-gen-$number" ]] || run_logged docker rename "$name" "$wanted-gen-$number"
    done
    [[ $active == "$wanted" ]] || run_logged docker rename "$active" "$wanted"
}

active_container_is_named() {
    [[ $(containers_of "$GENERATION" | sed -n 1p) == "$(entry_value "$GENERATION" container)" ]]
}

# Usage: measure_container NUMBER CONTAINER
measure_container() {
    local bytes
    [[ -n $2 ]] && bytes=$(docker container inspect -s -f '{{.SizeRw}}' "$2") || return 0
    run_in user record_size "$1" $((bytes / 1024))
}

switch_container() {
    measure_container "$CURRENT" "$OLD_CONTAINER"
    measure_container "$GENERATION" "$CONTAINER"
    flush_to_disk "$(docker_image_folder)"
    note_commit
    run_in user publish_generation
    run_in user link_current_generation
    rename_active_container
}

# After a run, only the active generation's container goes on running, and only if its profile says so.
restore_container_states() {
    local number name
    number=$(read_as_user current_generation)
    [[ -n $number ]] || return 0
    name=$(containers_of "$number" | sed -n 1p)
    [[ $number == "$GENERATION" ]] || stop_if_idle "$CONTAINER"
    if [[ $(entry_value "$number" keep_running) == false ]] || grep -qs $'\twake_container\trunning$' "$RUN_FOLDER/events"; then
        stop_if_idle "$name"
    elif [[ $number != "$GENERATION" && -n $name ]] && ! CONTAINER=$name container_is_running; then
        run_logged docker start "$name"
    fi
}
