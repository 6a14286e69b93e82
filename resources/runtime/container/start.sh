# Makes and starts the container that holds an environment.

declare -g CA_FILE CHIP_NODES CONTAINER CONTAINER_HASH CONTAINER_IMAGE CONTAINER_NAME CURRENT ENV_DIR GENERATION
declare -g MODEL_CACHES MOUNTS NAME OLD_CONTAINER PORTS SUPPLIED TARGET_USER

container_exists() {
    docker container inspect "$CONTAINER" >/dev/null 2>&1
}

container_is_ours() {
    [[ $(label_of container "$CONTAINER" environment) == "$TARGET_USER/$NAME" ]]
}

container_is_current() {
    container_is_ours && is_same_hash "$(label_of container "$CONTAINER" settings)" "$CONTAINER_HASH"
}

container_is_running() {
    [[ $(docker container inspect -f '{{.State.Running}}' "$CONTAINER") == true ]]
}

container_is_ready() {
    container_is_running && ! container_is_stale
}

# Whether our container has never started, for want of the init program that some builds of Docker lack.
container_lacks_init() {
    container_is_ours &&
        [[ $(docker container inspect -f '{{.State.StartedAt}} {{.State.Error}}' "$CONTAINER") == 0001-*docker-init* ]]
}

require_container() {
    { container_exists && container_is_ours; } || fail_with 'The container of environment version %1 is gone.' "$GENERATION"
}

# A port that the old container holds is freed for the new one, unless a program is running in it.
require_room_for_container() {
    local port programs name
    for name in "$CONTAINER" "$CONTAINER_NAME"; do
        ! CONTAINER=$name container_exists || CONTAINER=$name container_is_ours ||
            fail_with "A container named %1 exists, and is not this environment's. Choose another name." "$name"
    done
    if change_keeps_image; then require_idle_old_container; fi
    ! container_exists || return 0
    for port in "${PORTS[@]%%:*}"; do
        if [[ -n $OLD_CONTAINER ]] && container_claims "$OLD_CONTAINER" | grep -x "$port" >/dev/null; then
            programs=$(container_programs "$OLD_CONTAINER" | paste -sd ';')
            [[ -z $programs ]] || fail_with 'Programs are running in %1, which holds port %2. Ascend Setup does not end them: %3' "$OLD_CONTAINER" "$port" "$programs"
        elif [[ $'\n'$(listening_ports)$'\n' == *$'\n'"$port"$'\n'* ]]; then
            fail_with 'Port %1 is in use.' "$port"
        fi
    done
}

# Prints the options of "docker run" that only the host can tell: the driver's nodes and files, and our labels.
print_host_options() {
    local path
    for path in "${CHIP_NODES[@]/#//dev/davinci}" "${MOUNTS[@]%%:*}"; do
        [[ -e $path ]] || fail "$path does not exist, so the container cannot have it." || return
    done
    manager_nodes | sed 's/^/--device=/'
    # The other way, a mount with ":z", would relabel the driver's files for the whole host.
    if [[ $(describe_docker) == *selinux=yes* ]]; then echo --security-opt=label=disable; fi
    { driver_mounts && printf '%s\n' "$SUPPLIED" "$CA_FILE"; } | while IFS= read -r path; do
        if [[ -e $path ]]; then printf '%s\n' "--volume=$path:$path:ro"; fi
    done
    printf -- '--label=ascend-setup.%s\n' "generation=$GENERATION" "environment=$TARGET_USER/$NAME" "settings=$CONTAINER_HASH"
    change_keeps_image || return 0
    old_volumes | while IFS= read -r path; do
        [[ " ${MOUNTS[*]} ${MODEL_CACHES[*]} " == *":${path#*:}"[:\ ]* ]] || printf '%s\n' "--volume=$path"
    done
}

# Whether an OPTION names one of the driver's nodes or files. The plan has those that it expected, and the host decides.
is_host_option() {
    local mount
    for mount in "${MOUNTS[@]}"; do [[ $1 != "--volume=$mount" ]] || return 1; done
    [[ $1 == --volume=*:ro || $1 == *=label=disable || ($1 == --device=* && $1 != --device=/dev/davinci[0-9]*) ]]
}

# Prints, as a list for a Compose file, the values of those OPTIONS that have this NAME.
compose_list() {
    local text items=''
    for text in "${@:2}"; do
        [[ $text == "$1="* ]] || continue
        text=${text#*=} text=${text//\'/\'\'}
        items+="${items:+, }'${text//\$/\$\$}'"
    done
    printf '[%s]' "$items"
}

# Runs a COMMAND that makes the container, with what only the host can tell: true|false (for an init program) COMMAND....
# The command is "docker run OPTION... IMAGE --norc", or Compose with a second file, host.yml.
create_container() {
    local text options image=$CONTAINER_IMAGE given=()
    text=$(print_host_options) || return
    mapfile -t options <<<"$text"
    if change_keeps_image; then image=$(committed_image); fi
    if [[ $3 == run ]]; then
        for text in "${@:4:$#-5}"; do is_host_option "$text" || given+=("$text"); done
        run_logged "${@:2:2}" "--init=$1" "${options[@]}" "${given[@]}" "$image" "${*: -1}"
        return
    fi
    printf '%s\n' 'services:' '  environment:' "    image: '$image'" "    init: $1" "    devices: $(compose_list --device "${options[@]}")" \
        "    volumes: $(compose_list --volume "${options[@]}")" "    labels: $(compose_list --label "${options[@]}")" \
        "    security_opt: $(compose_list --security-opt "${options[@]}")" >host.yml
    # A project of its own, so that Compose does not replace the container of another generation.
    COMPOSE_PROJECT_NAME=ascend-$CONTAINER_HASH-$(date +%s) run_logged "${@:2}"
}

# Starts the container, or makes it with a COMMAND; see create_container. The container idles.
start_container() {
    require_room_for_container
    if container_is_stale; then
        delete_container
        run_in user rm -f "$ENV_DIR/generations/$GENERATION/entry"
    fi
    ! container_exists || container_is_current || fail "$CONTAINER was made with other settings. Run this again."
    if change_keeps_image; then
        if ! container_exists; then
            read_old_container
            commit_old_container
        fi
    elif [[ -n $OLD_CONTAINER ]]; then
        read_old_container
    fi
    stop_containers_holding "${PORTS[@]%%:*}"
    if container_exists && ! container_lacks_init; then
        run_logged docker start "$CONTAINER"
    else
        container_exists || create_container true "$@" || container_lacks_init
    fi
    if container_lacks_init; then
        echo "This Docker has no init program, so the container starts without one."
        run_logged docker rm "$CONTAINER"
        create_container false "$@"
    fi
    [[ $GENERATION == "$CURRENT" ]] || container_is_committed || as_container_root record_image_files
}

describe_container() {
    local image
    image=$(base_image_of "$CONTAINER")
    echo "image=$(docker image inspect -f '{{range .RepoDigests}}{{.}} {{end}}{{.Id}}' "$image")"
    echo "settings=$(label_of container "$CONTAINER" settings)"
    in_container describe_environment
}
