# Decides which steps have work to do, and whether the run may start. Nothing here changes the host.

declare -g ALLOWED ARCH CHECK_PLACES CONTAINER CURRENT CURRENT_USER DEVICE DOCKER_AS FORMER_OWNER GENERATION GOAL
declare -g OLD_CONTAINER OS_FAMILY PCI_ID PENDING RUN_FOLDER SKIP_VERIFY STEP_FLAGS STEP_IDS STEP_PLACES STEP_TITLES
declare -g CHECK_ONLY TARGET_USER VERDICT

# Of these NUMBER:ID steps, prints the number of each that is done. They are asked side by side.
list_done_steps() {
    local entry
    set +e
    for entry in "$@"; do
        {
            (
                set -e
                "has_${entry#*:}"
            ) >/dev/null
            # shellcheck disable=SC2181 # In a condition, "set -e" would be off.
            (($?)) || echo "${entry%:*}"
        } &
    done
    wait
}

# Sets PENDING for each step that has work to do. One shell for each place asks about all of its steps.
find_pending_steps() {
    local i other place
    local -A asked=()
    PENDING=()
    for i in "${!STEP_IDS[@]}"; do
        PENDING[i]=yes
        [[ ${STEP_FLAGS[i]} != *' independent '* ]] || continue
        asked[${STEP_PLACES[i]}]="${asked[${STEP_PLACES[i]}]-} $i:${STEP_IDS[i]}"
    done
    # shellcheck disable=SC2086 # The list is split on purpose.
    for i in $(
        exec 2>/dev/null 8<&- 9<&-
        for place in "${!asked[@]}"; do
            if [[ $place == container ]]; then
                run_in docker list_done_container_steps ${asked[$place]} &
            else
                run_in "$place" list_done_steps ${asked[$place]} &
            fi
        done
    ); do
        if [[ $i =~ ^[0-9]+$ ]]; then unset 'PENDING[i]'; fi
    done
    for i in "${!STEP_IDS[@]}"; do
        for other in "${!PENDING[@]}"; do
            if [[ ${STEP_FLAGS[i]} == *" after:${STEP_IDS[other]} "* ]]; then PENDING[i]=yes; fi
        done
    done
}

# What Review shows. The wizard keeps no copy of these decisions.
print_verdict() {
    local i
    for i in "${!PENDING[@]}"; do printf 'verdict\tpending=%s\n' "${STEP_IDS[i]}"; done
    printf 'verdict\t%s\n' "current=$CURRENT" "generation=$GENERATION"
    if [[ $GOAL == install && -n $OLD_CONTAINER ]] && run_in docker change_keeps_image; then printf 'verdict\tkeeps-image=yes\n'; fi
}

list_pending_steps() {
    local i
    for i in "${!STEP_IDS[@]}"; do
        if [[ -n ${PENDING[i]-} ]]; then printf 'to do     '; else printf 'in place  '; fi
        printf '%s\n' "${STEP_TITLES[i]}"
    done
    if ((EUID != 0)) && root_is_needed; then echo 'The run needs root; what only root can see is listed as to do.'; fi
}

# The wizard lists beside the script the steps that Review showed. A script that is started by hand has no such list.
step_was_reviewed() {
    [[ -z $RUN_FOLDER || ! -f $RUN_FOLDER/reviewed ]] || grep -qxF -- "${STEP_IDS[$1]}" "$RUN_FOLDER/reviewed"
}

require_reviewed_steps() {
    local i titles=''
    for i in "${!PENDING[@]}"; do step_was_reviewed "$i" || titles+="; ${STEP_TITLES[i]}"; done
    [[ -z $titles ]] ||
        refuse "The host has changed since Review, and needs steps that Review did not show: ${titles#; }. Nothing was changed. Review the plan again." unreviewed
}

root_is_needed() {
    local i places=()
    for i in "${!PENDING[@]}"; do places+=("${STEP_PLACES[i]}"); done
    if [[ -z $SKIP_VERIFY ]]; then places+=("${CHECK_PLACES[@]}"); fi
    [[ $TARGET_USER != "$CURRENT_USER" || " ${places[*]} " == *' root '* ]] ||
        [[ $DOCKER_AS == root && " ${places[*]} " =~ \ (docker|container)\  ]]
}

# Prints the consents that the step with this number needs and lacks. Fails if there are none.
missing_consents() {
    local consent status=1
    for consent in eula driver privileged untested sshd; do
        if [[ ${STEP_FLAGS[$1]} == *" $consent "* && $ALLOWED != *" $consent "* ]]; then
            echo "$consent"
            status=0
        fi
    done
    return "$status"
}

ask_for_consents() {
    local i consent answer missing=''
    for consent in $(for i in "${!PENDING[@]}"; do missing_consents "$i"; done | sort -u); do
        describe_consent "$consent" >&2
        answer=
        if [[ -t 0 && -z $RUN_FOLDER ]]; then read -r -p 'Do you agree? [y/N] ' answer; fi
        if [[ ${answer,,} =~ ^y(es)?$ ]]; then ALLOWED+=" $consent "; else missing+=,$consent; fi
    done
    [[ -z $missing ]] || refuse "Nothing was changed. To agree, add: --allow ${missing#,}"
}

# Stops unless this is the kind of host that the script was written for.
confirm_host() {
    local found devices
    found=$(uname -m)
    [[ $found == "$ARCH" ]] || fail_with 'This script is for %1, and this host is %2.' "$ARCH" "$found" || return
    devices=$(pci_devices | sort -u | tr '\n' ' ')
    if [[ " $devices" != *" $PCI_ID "* ]] && [[ -n $devices || ! -e /dev/davinci_manager ]]; then
        fail_with 'This script is for %1 cards (PCI id %2), and this host has %3.' "$DEVICE" "$PCI_ID" "${devices:-none}"
        return
    fi
    case $OS_FAMILY:$(package_manager) in
    apt:apt-get | rpm:dnf | rpm:yum | :*) ;;
    *) fail_with 'This script is for a system with %1 packages, and this host is not one.' "$OS_FAMILY" ;;
    esac
}

# Stops unless PATH's filesystem has this many gigabytes free.
require_space() {
    local free mount
    IFS=$'\t' read -r free mount < <(free_space "$1") || return 0
    ((free >= $2 * 1024 * 1024)) ||
        fail_with 'No space left for %1: it needs %2 GB, and %3 has %4 MB free.' "$1" "$2" "$mount" $((free / 1024))
}

# Root's run waits only for the owner of the environment that it is about to change.
require_no_run_of_user() {
    local other
    if [[ $TARGET_USER != "$CURRENT_USER" && -z $FORMER_OWNER ]] && other=$(run_in user describe_active_run "$TARGET_USER" 2>/dev/null); then
        fail "$other"
    fi
}

# A verification that cannot begin, as when the container is gone, must not leave an earlier pass standing.
passes_precheck() {
    ! run_in caller "precheck_$1" || return 0
    [[ $GOAL != verify || -n $CHECK_ONLY$VERDICT ]] || call_hook after_verification failed
    return 1
}

# Asks every reason to refuse, before any step runs.
confirm_readiness() {
    local i
    [[ $GOAL == remove || $GOAL == rollback ]] || require confirm_host
    # A removal asks in its own step, so that the user cannot hold up the steps that take access away.
    [[ $GOAL == remove ]] || require require_no_run_of_user
    for i in "${!PENDING[@]}"; do
        if declare -F "precheck_${STEP_IDS[i]}" >/dev/null; then require passes_precheck "${STEP_IDS[i]}"; fi
    done
    if ((${#PENDING[@]})); then call_hook before_changes; fi
}

docker_is_starting() {
    [[ -n $CONTAINER ]] && have systemctl && [[ $(systemctl is-active docker 2>/dev/null) == activating ]]
}

chips_are_starting() {
    kernel_has_driver "$(uname -r)" && ! reboot_pending && ! chips_are_up
}

# sshd is up long before the chips are: Huawei's boot service gives them 800 seconds.
wait_for_boot() {
    local uptime announced=''
    while IFS=. read -r uptime _ </proc/uptime && ((uptime < 800)) && ! cancelled && { chips_are_starting || docker_is_starting; }; do
        [[ -n $announced ]] || echo 'The host has just started. Waiting for its chips to come up.'
        announced=yes
        sleep 1
    done
}
