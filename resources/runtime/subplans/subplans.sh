# Runs one plan for each of several environments, inside one run. Each subplan is a whole script with a folder of its own.

declare -g ALLOWED CHANGED DEBUG_LOG RUN_FOLDER SKIP_VERIFY STARTED_BY STEP_FLAGS SUBPLAN_JOBS

# Prints the script of the subplan with this ID. Its last line names the file that holds its plan_file, and its runtime is this script's.
print_subplan() {
    (
        local text
        text=$(plan_file "subplans/$1")
        text+=$'\n'$(plan_file "${text##* }")
        # shellcheck disable=SC2046 # The list is split on purpose.
        unset -f plan_file before_{steps,changes,checks} after_{checks,verification} $(compgen -A function precheck_)
        declare -f
        printf '%s\n' "$text" 'main "$@"'
    )
}

subplan_is_done() {
    [[ $(tail -n 1 "$RUN_FOLDER/subplans/$1/events") == *$'\tend\t0' ]]
}

# Prints the fields of a message about the subplan in a FOLDER: what failed first, why it was refused, or how its checks went.
describe_subplan() {
    # shellcheck disable=SC2034 # say reads it.
    local passed skipped ASCEND_SETUP_MARK_MESSAGES=yes
    awk -F '\t' '$3 == "plan-step" { title["step", $4] = $6 } $3 == "plan-check" { title["check", $4] = $7 "\037" $5 }
        $5 == "failed" { print title[$3, $4]; failed = 1; exit } END { exit !failed }' "$1/events" && return
    sed -n 's/^Refused: //p' "$1/log" | grep -m 1 . && return
    passed=$(grep -c $'\tcheck\t.*\tpassed$' "$1/events") && subplan_is_done "${1##*/}" || return 0
    skipped=$(grep -c $'\tcheck\t.*\tskipped$' "$1/events") || true
    say 'Checks passed: %1. Checks skipped: %2.' "$passed" "$skipped" | sed -n $'s/^@message\037//p'
}

# Usage: run_subplan ID LABEL [with-passwords]. Subplans run side by side, so each line of the log begins with the label.
run_subplan() {
    local folder=$RUN_FOLDER/subplans/$1 status=0 message
    mkdir -p "$folder"
    chmod 700 "$RUN_FOLDER/subplans"
    ln -sfn ../../control "$folder/control"
    print_subplan "$1" >"$folder/run.sh"
    : >"$folder/events"
    : >"$folder/log"
    # What a subplan knows, its person can read.
    if [[ -n ${3-} ]]; then export ASCEND_SETUP_{PROXY,INDEX}_PASSWORD; fi
    SUDO_USER=$STARTED_BY bash "$folder/run.sh" --run-folder "$folder" --subplan --allow "$ALLOWED" \
        ${SKIP_VERIFY:+--no-verify} ${DEBUG_LOG:+--debug} >"$folder/log" 2>&1 &
    # A file, since a daemon that a step starts would hold a pipe open.
    tail -c +1 -s 0.1 --pid $! -f "$folder/log" | while IFS= read -r message || [[ -n $message ]]; do
        printf '[%s] %s\n' "$2" "${message##*$'\r'}"
    done
    wait $! || status=1
    rm "$folder/run.sh"
    IFS=$'\037' read -ra message <<<"$(describe_subplan "$folder")"
    ((${#message[@]} == 0)) || emit summary "$1" "${message[@]}"
    return "$status"
}

# Waits until at most so many subplans are running. Fails if one that has ended has failed.
wait_for_subplans() {
    local i status=0
    while ((${#SUBPLAN_JOBS[@]} > $1)); do
        sleep 0.1
        for i in "${!SUBPLAN_JOBS[@]}"; do
            ! kill -0 "${SUBPLAN_JOBS[i]}" 2>/dev/null || continue
            wait "${SUBPLAN_JOBS[i]}" || status=1
            unset 'SUBPLAN_JOBS[i]'
        done
    done
    return "$status"
}

# Runs the steps with these NUMBERS, which are subplans, a few at a time. One with "after:" waits for all before it.
run_subplans() {
    local i status=0 most
    SUBPLAN_JOBS=() most=$(nproc)
    # Part of each subplan is waiting. More than eight would only compete for the disk and the chips.
    most=$((most < 4 ? 4 : most > 8 ? 8 : most))
    for i in "$@"; do
        if [[ ${STEP_FLAGS[i]} == *' after:'* ]]; then wait_for_subplans 0; else wait_for_subplans $((most - 1)); fi || status=1
        if cancelled; then status=1 && break; fi
        run_step "$i" &
        SUBPLAN_JOBS[i]=$!
    done
    wait_for_subplans 0 || status=1
    # shellcheck disable=SC2034 # The runner reads it.
    if grep -qsx 'Result: the host was changed.' "$RUN_FOLDER"/subplans/*/log; then CHANGED=yes; fi
    return "$status"
}
