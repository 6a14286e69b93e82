# Runs the steps that a plan declares, and tells the wizard about them.

declare -g CHANGED CHECK_CHIPS CHECK_IDS CHECK_LAYERS CHECK_SHOWN CHECK_TITLES CONTAINER GENERATION GOAL JOB NAME
declare -g CHIP_NODES IS_SUBPLAN
declare -g PENDING RUN_FOLDER SKIP_VERIFY STEP_FLAGS STEP_IDS STEP_PLACES STEP_TITLES STEP_WEIGHTS TARGET_USER

# Declares a step: ID PLACE WEIGHT TITLE [FLAG...]. A flag is a consent that the step needs, or one of these:
#   after:ID         the step has work to do whenever the step ID has
#   independent      the step is looked at only in its turn, and later steps run even if it fails
#   prefetch         the step only downloads early what later steps need
#   subplan          the step runs a plan of its own, side by side with other such steps, after all the rest
#   tunnel           the step downloads through the connection that the wizard's computer lends
#   uninterruptible  cancelling waits for the step
#   verified         the step waits for the checks
step() {
    STEP_IDS+=("$1") STEP_PLACES+=("$2") STEP_WEIGHTS+=("$3") STEP_TITLES+=("$4") STEP_FLAGS+=(" ${*:5} ")
}

# Events have a file of their own, so no program's output can pass for one.
emit() {
    local IFS=$'\t' now=${EPOCHREALTIME:-$(date +%s%6N)} line
    now=${now//[!0-9]/}
    printf -v line '%s\t%s\t%s' "${now%???}" "$(stat -c %s "$RUN_FOLDER/log")" "${*//[$'\t\n']/ }"
    printf '%s\n' "$line" 2>/dev/null >>"$RUN_FOLDER/events" && return
    release_reserve
    printf '\n%s\n' "$line" >>"$RUN_FOLDER/events"
}

# Frees the space that was set aside so that a run can still say how it ended on a full disk.
release_reserve() {
    local free mount
    [[ -e $RUN_FOLDER/reserve ]] || return 0
    IFS=$'\t' read -r free mount < <(free_space "$RUN_FOLDER")
    rm -f "$RUN_FOLDER/reserve"
    if [[ $free == 0 ]]; then printf '\nError: No space left on device: %s is full.\n' "$mount"; fi
}

cancelled() {
    [[ -e $RUN_FOLDER/control/cancel ]]
}

# Starts a command in a process group of its own. The wrapper keeps the locks, so that the run counts as alive
# until the command has ended, and keeps them from daemons that the command starts.
start_job() {
    set -m
    (
        trap : TERM
        "$@" 8<&- 9<&-
        exit $?
    ) </dev/null &
    JOB=$!
    set +m
}

# Ends the JOBS' process groups once the run is cancelled.
watch_for_cancel() {
    local groups=("${@/#/-}") tenth
    until cancelled; do
        sleep 0.25
        # Not their groups, in which an orphan stays for good where the first process reaps none.
        kill -0 -- "$@" || return 0
    done
    kill -TERM -- "${groups[@]}"
    for ((tenth = 0; tenth < 100; tenth++)); do
        kill -0 -- "${groups[@]}" || return 0
        sleep 0.1
    done
    kill -KILL -- "${groups[@]}"
}

# Waits for a JOB, and leaves nothing of a failed one behind.
finish_job() {
    local status
    while true; do
        wait "$1"
        status=$?
        # A signal to the runner also ends the wait.
        kill -0 "$1" 2>/dev/null || break
    done
    if ((status != 0)); then kill -KILL -- "-$1" 2>/dev/null; fi
    return "$status"
}

step_is_done() {
    run_in "${STEP_PLACES[$1]}" "has_${STEP_IDS[$1]}" >/dev/null 2>&1 8<&- 9<&-
}

# Reports the step with this number, if it has nothing left to do. Fails otherwise.
report_step_in_place() {
    [[ -z ${PENDING[$1]-} && -z $CHANGED ]] || step_is_done "$1" || return 1
    # An earlier step may have done a pending step's work. A reboot that was not needed is not reported as done.
    if [[ -n ${PENDING[$1]-} && ${STEP_IDS[$1]} != reboot ]]; then
        printf '==> %s: nothing was left to do\n' "${STEP_TITLES[$1]}"
        emit step "${STEP_IDS[$1]}" 'done'
    else
        printf '==> %s: in place\n' "${STEP_TITLES[$1]}"
        emit step "${STEP_IDS[$1]}" kept
    fi
}

# Runs a COMMAND of a subplan while no other subplan changes what they share, such as accounts, packages and downloads.
one_at_a_time() {
    { flock 7 && "$@" 7>&-; } 7>>"$RUN_FOLDER/../lock"
}

# Makes one person's subplans take turns, since they share that person's CANN, caches and scratch space.
wait_for_own_user() {
    [[ $GOAL == verify ]] || { exec 9>>"$RUN_FOLDER/../user-$TARGET_USER" && flock 9; }
}

# Makes subplans that share a chip take turns, from their checks to their end, since a container holds its chips that long.
wait_for_own_chips() {
    local node descriptor
    for node in "${CHIP_NODES[@]}"; do
        exec {descriptor}>>"$RUN_FOLDER/../chip-$node"
        flock "$descriptor"
    done
}

run_step() {
    local id=${STEP_IDS[$1]} status state=failed through=()
    ! report_step_in_place "$1" || return 0
    if ! step_was_reviewed "$1"; then
        echo "Refused: The host needs a step that Review did not show: ${STEP_TITLES[$1]}. Review the plan again."
        return 3
    fi
    emit step "$id" running
    printf '==> %s\n' "${STEP_TITLES[$1]}"
    CHANGED=yes
    # A step may have become necessary since the consents were compared.
    if ! missing_consents "$1" >/dev/null; then
        [[ ${STEP_FLAGS[$1]} != *' tunnel '* ]] || through=(run_through_tunnel "$id")
        [[ -z $IS_SUBPLAN || ${STEP_PLACES[$1]} == @(user|container) ]] || through=(one_at_a_time)
        start_job "${through[@]}" run_in "${STEP_PLACES[$1]}" "do_$id"
        [[ ${STEP_FLAGS[$1]} == *' uninterruptible '* ]] || watch_for_cancel "$JOB" 2>/dev/null 8<&- 9<&- &
        finish_job "$JOB"
    else
        fail "This step needs consent: $(missing_consents "$1")"
    fi
    status=$?
    if ((status == 75)) && [[ $id == reboot ]]; then
        emit step "$id" 'done'
        return 75
    fi
    if ((status == 0)); then
        # The step may have removed or renamed a container.
        if [[ -n $CONTAINER && -n $GENERATION ]]; then find_container 8<&- 9<&- </dev/null; fi
        if [[ ${STEP_FLAGS[$1]} == *' prefetch '* ]] || step_is_done "$1"; then state='done'; else fail 'The step ended well, but its result is not there.'; fi
    elif cancelled && [[ ${STEP_FLAGS[$1]} != *' uninterruptible '* || ${STEP_FLAGS[$1]} == *' subplan '* ]]; then
        state=cancelled
    fi
    [[ $state == 'done' ]] || release_reserve
    emit step "$id" "$state"
    [[ $state == 'done' ]]
}

announce_run() {
    local i
    emit begin 1 "$(boot_id)" "$GOAL" "$NAME" "$TARGET_USER"
    for i in "${!STEP_IDS[@]}"; do
        printf '0\t0\tplan-step\t%s\t%s\t%s\n' "${STEP_IDS[i]}" "${STEP_WEIGHTS[i]}" "${STEP_TITLES[i]}"
    done >>"$RUN_FOLDER/events"
    for i in "${!CHECK_IDS[@]}"; do
        printf '0\t0\tplan-check\t%s\t%s\t%s\t%s\t%s\n' "${CHECK_IDS[i]}" "${CHECK_CHIPS[i]}" "${CHECK_LAYERS[i]}" \
            "${CHECK_TITLES[i]}" "${CHECK_SHOWN[i]}"
    done >>"$RUN_FOLDER/events"
}

# Runs the steps that are "verified", or the others.
run_steps() {
    local i status=0 subplans=()
    for i in "${!STEP_IDS[@]}"; do
        if [[ ${STEP_FLAGS[i]} == *' verified '* ]]; then [[ $1 == verified ]]; else [[ $1 != verified ]]; fi || continue
        if [[ ${STEP_FLAGS[i]} == *' subplan '* ]]; then subplans+=("$i") && continue; fi
        ! cancelled || return 1
        run_step "$i" || status=$?
        ((status == 0)) || [[ ${STEP_FLAGS[i]} == *' independent '* ]] || return "$status"
    done
    ((${#subplans[@]} == 0)) || run_subplans "${subplans[@]}" || status=1
    return "$status"
}

run_everything() {
    local status=0 result=''
    trap 'touch "$RUN_FOLDER/control/cancel"' INT TERM
    head -c 65536 /dev/zero >"$RUN_FOLDER/reserve"
    run_steps others || status=$?
    if ((status == 0)) && [[ -z $SKIP_VERIFY ]] && ((${#CHECK_IDS[@]})); then
        [[ -z $IS_SUBPLAN ]] || wait_for_own_chips
        call_hook before_checks
        if run_checks; then result=passed; else result=failed status=1; fi
    elif ((status == 1)) && [[ $GOAL == verify ]]; then
        result=failed
    fi
    [[ -z $result ]] || cancelled || call_hook after_verification "$result"
    if ((status == 0)); then run_steps verified || status=$?; fi
    # After a refusal, a container that was started stays running, so that the next Review can look into it.
    if ((status != 75 && status != 3)); then call_hook after_checks; fi
    rm -f "$RUN_FOLDER/reserve"
    # Each watch_for_cancel ends a moment after its job, and must not outlive the run.
    cancelled || wait
    if ((status == 1)) && cancelled; then
        echo 'Cancelled. Run it again to go on from here.'
        emit end 1 cancelled
        return 1
    elif ((status == 3)); then
        emit end 3 unreviewed
        return 3
    fi
    if [[ -n $CHANGED ]]; then echo 'Result: the host was changed.'; else echo 'Result: nothing was changed.'; fi
    emit end "$status"
    return "$status"
}
