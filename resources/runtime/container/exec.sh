# Runs commands in the container.

declare -g CONTAINER CONTAINER_ENV_DIR CURRENT ENV_DIR FRESH_SHELL GENERATION KEPT TARGET_USER

stop_marked_group() {
    local group
    group=$(cat "$1")
    kill -TERM -- "-$group"
    for _ in {1..50}; do
        [[ -e $1 ]] || return 0
        sleep 0.1
    done
    kill -KILL -- "-$group"
}

# Runs a COMMAND in the container, with the caller's array "as" for Docker's options. Ending "docker exec" does not end its
# command, so that is done from inside.
exec_in_container() {
    local marker=/tmp/.ascend-setup-$BASHPID-$RANDOM
    # shellcheck disable=SC2064 # It must hold this call's values.
    trap "program_for stop_marked_group $marker | docker exec -i ${as[*]} $CONTAINER /bin/bash -s" TERM
    {
        # Without overwriting, since the container's user may have put a link there.
        echo "(set -C; echo \$\$ >$marker); trap 'trap \"\" TERM; kill -TERM 0; rm -f $marker' EXIT"
        # In a subshell, so that a step's own trap does not replace that one.
        echo '('
        ENV_DIR=$CONTAINER_ENV_DIR KEPT=$CONTAINER_ENV_DIR/kept/${KEPT##*/} program_for "$@"
        echo ')'
    } | docker exec -i "${as[@]}" "$CONTAINER" "${FRESH_SHELL[@]}"
}

# As root while the container is being built, and as its user once that has been given it. OS packages always need root.
in_container() {
    local as=(-u 0) ids
    if [[ $1 == *_container_packages ]]; then
        as_container_root "$@"
        return
    elif [[ $TARGET_USER != root ]] &&
        ids=$(docker exec -e PATH=/usr/bin:/bin "$CONTAINER" /bin/sh -c 'cat /etc/ascend-setup-user && stat -c %u /work' 2>/dev/null); then
        as[1]=${ids%%$'\n'*}
        # A link in place of that folder could lead past the closed home of someone else.
        [[ ${ids##*$'\n'} == "${as[1]}" ]] || fail "$ENV_DIR/work is not a folder of $TARGET_USER's." || return
    fi
    exec_in_container "$@"
}

# Only for the system's own tools: the image's path may lead through folders that are the user's.
as_container_root() {
    local as=(-u 0 -e PATH=/usr/sbin:/usr/bin:/sbin:/bin)
    exec_in_container "$@"
}

# As list_done_steps, for the steps in the container. A stopped container cannot be asked, so its entry speaks for it:
# all is in place, unless the profile has changed what activate and the examples are written from.
list_done_container_steps() {
    local entry unsure='^$'
    if container_is_running; then
        container_is_stale || in_container list_done_steps "$@"
    elif [[ $GENERATION == "$CURRENT" ]]; then
        read_as_user entry_is_recorded || unsure=':(activate|examples)$'
        for entry in "$@"; do [[ $entry =~ $unsure ]] || echo "${entry%:*}"; done
    fi
}

# Whether the container has the packages of its own kind of system, of lists such as "apt:NAME NAME".
container_has_packages() {
    local list family=rpm
    [[ $(package_manager) != apt-get ]] || family=apt
    for list in "$@"; do
        # shellcheck disable=SC2086 # The list is split on purpose.
        [[ $list != "$family":* ]] || os_packages_are_installed ${list#*:} || return
    done
}
