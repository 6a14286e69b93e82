# Stops our idle containers for a change of the driver, and starts them again after it.

containers_are_stopped() {
    local CONTAINER
    # shellcheck disable=SC2034 # container_is_running reads it.
    for CONTAINER in "$@"; do ! container_is_running 2>/dev/null || return 1; done
}

require_no_programs_in() {
    local name programs
    for name in "$@"; do
        programs=$(container_programs "$name" | paste -sd ';')
        [[ -z $programs ]] || fail_with 'This change must stop %1, but programs are running in it. Ascend Setup does not end them: %2' "$name" "$programs" || return
    done
}

# Runs "docker stop -t 1 NAME", unless the container is stopped. It fails if a program has been started there.
stop_for_upgrade() {
    ! containers_are_stopped "${*: -1}" || return 0
    require_no_programs_in "${*: -1}"
    printf '%s\n' "${*: -1}" >>"$(stopped_containers_file)"
    run_logged "$@"
}

# A container that does not start fails its own verification, and must not hold up the others.
start_stopped_containers() {
    local name
    start_docker true
    sort -u "$(stopped_containers_file)" | while IFS= read -r name; do
        run_logged docker start "$name" </dev/null || echo "Warning: $name did not start."
    done
    rm "$(stopped_containers_file)"
}
