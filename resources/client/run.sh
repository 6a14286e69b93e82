# The wizard's side of a run: starting it detached, following it, and rebooting.

declare -g ARGUMENTS LAUNCH_ID NAME NEEDS_TERMINAL PLAN_BASE64 REVIEWED_STEPS ROOT_PROGRAM RUN_FOLDER SCRIPT_BASE64
declare -g SHEETS SUDO_PASSWORD

# Starts SCRIPT_BASE64 for the environment NAME so that it outlives the connection, saves PLAN_BASE64 beside it, and
# prints where.
# A wizard that lost the answer asks again with the same LAUNCH_ID, which starts nothing.
launch_run() {
    local runs earlier sheet scope=()
    umask 022
    earlier=$(run_folders_of "$(id -un)" | while IFS= read -r runs; do grep -lsx "id=$LAUNCH_ID" "$runs"/2*/launch; done)
    if [[ -n $earlier ]]; then
        cat "$earlier"
        return
    fi
    open_run_folder "$NAME" "${SUDO_USER:-root}" < <(printf %s "$SCRIPT_BASE64" | base64 -d) || return 1
    [[ -z $PLAN_BASE64 ]] || printf %s "$PLAN_BASE64" | base64 -d >"$RUN_FOLDER/plan.json" || return 1
    [[ -z ${REVIEWED_STEPS+set} ]] || printf '%s\n' "$REVIEWED_STEPS" >"$RUN_FOLDER/reviewed" || return 1
    # Each is "FOLDER:BASE64".
    for sheet in "${SHEETS[@]}"; do
        (umask 077 && mkdir -p "$RUN_FOLDER/${sheet%:*}" && base64 -d <<<"${sheet#*:}" >"$RUN_FOLDER/${sheet%:*}/handover.txt") || return 1
    done
    printf '%s\n' "id=$LAUNCH_ID" "folder=$RUN_FOLDER" "events=$(stat -c %s "$RUN_FOLDER/events")" \
        >"$RUN_FOLDER/launch" || return 1
    export ASCEND_SETUP_{PROXY,INDEX}_PASSWORD
    cd / || return 1
    # Without a terminal, and deaf to the hangup of sudo's own.
    trap '' HUP
    # setsid does not leave the login's control group, which systemd-logind may be set to end at logout.
    if ((EUID == 0)) && logout_ends_processes "${SUDO_USER:-root}" && systemd-run --scope --quiet true 2>/dev/null; then
        scope=(systemd-run --scope --quiet)
    fi
    "${scope[@]}" setsid bash -c 'bash "$@" &' _ "$RUN_FOLDER/run.sh" --run-folder "$RUN_FOLDER" "${ARGUMENTS[@]}" \
        </dev/null >>"$RUN_FOLDER/log" 2>&1 3<&- 4>&- 5>&-
    cat "$RUN_FOLDER/launch"
}

# Runs sudo with these arguments and this standard input, behind a terminal of its own if it insists on one.
sudo_with_input() {
    if [[ -z $NEEDS_TERMINAL ]]; then
        sudo "$@"
    else
        SHELL=/bin/bash script -qec "sudo $(printf '%q ' "$@") <&3 >&4 2>&5" /dev/null 3<&0 4>&1 5>&2 </dev/null
    fi
}

# Runs ROOT_PROGRAM, which is in Base64, as root, through sudo and SUDO_PASSWORD where those are needed.
# Fails with 96 if a password is needed, 97 if it is wrong, and 98 if the user may not use sudo.
as_root() {
    local output NEEDS_TERMINAL=''
    if ((EUID == 0)); then
        (eval "$(printf %s "$ROOT_PROGRAM" | base64 -d)")
        return
    fi
    have sudo || return 98
    export LC_ALL=C
    output=$(sudo -k -n true 2>&1) && SUDO_PASSWORD='' output=free
    if [[ $output == *'must have a tty'* ]]; then
        NEEDS_TERMINAL=yes
        output=$(sudo_with_input -k -n true 2>&1 </dev/null) && SUDO_PASSWORD='' output=free
    fi
    if [[ $output != free ]]; then
        [[ -n $SUDO_PASSWORD ]] || return 96
        # Alone on its input, a wrong password costs one attempt instead of three.
        if ! output=$(printf '%s\n' "$SUDO_PASSWORD" | sudo_with_input -S -k -p '' true 2>&1); then
            printf '%s\n' "$output" >&2
            if [[ $output =~ not\ in\ the\ sudoers|not\ allowed|may\ not ]]; then return 98; else return 97; fi
        fi
    fi
    # shellcheck disable=SC2016 # Skips the password if sudo did not ask for it after all.
    printf '%s\n' "$SUDO_PASSWORD" '#begin' "$ROOT_PROGRAM" | sudo_with_input -S -k -p '' \
        bash -c 'while read -r line && [[ $line != "#begin" ]]; do :; done; eval "$(base64 -d)"'
}

# Sends the bytes of standard input from one offset to another, in a frame that starts with its KIND and size.
send_bytes() {
    if (($3 > $2)); then printf '%s %s\n' "$1" $(($3 - $2)); fi
    dd bs=1M iflag=skip_bytes,count_bytes skip="$2" count=$(($3 > $2 ? $3 - $2 : 0)) status=none
}

# Sends what follow has not sent yet, and leaves descriptors 5 and 6 at the ends of the log and the events.
send_updates() {
    local sizes
    exec 5<"$folder/log" 6<"$folder/events" || return 1
    # Events are measured first and sent last, so that the log holds all that they refer to.
    sizes=$(stat -c %s -- "$folder/events" "$folder/log") || return 1
    send_bytes log "$log" "${sizes#*$'\n'}" <&5 && send_bytes events "$events" "${sizes%$'\n'*}" <&6 || return 1
    log=$((${sizes#*$'\n'} > log ? ${sizes#*$'\n'} : log))
    events=$((${sizes%$'\n'*} > events ? ${sizes%$'\n'*} : events))
}

# Streams the log and events of the run in a FOLDER from these offsets, until it is over or the wizard sends a line.
follow_run() {
    local folder=$1 log=$2 events=$3 quiet=0 LC_ALL=C
    printf 'clock %s\n' "$(date +%s%3N)"
    send_updates || return 1
    # A quiet round starts no process: it tries to read one byte of each file.
    while ((quiet > 2 && quiet % 25)) || run_is_alive "$folder"; do
        read -r -t 0.02 -u 3 _
        (($? > 128)) || return 0
        if read -r -d '' -n 1 -u 6 _; then
            quiet=0
        elif ! read -r -d '' -n 1 -u 5 _; then
            quiet=$((quiet + 1))
            continue
        fi
        send_updates || return 1
    done
    send_updates && printf 'over %s\n' "$(boot_id)"
}

# Prints the number of the user who owns the run in a FOLDER, its saved plan in Base64, the steps that Review showed, and
# then its script.
describe_run() {
    stat -c %u -- "$1" && { base64 -w 0 -- "$1/plan.json" 2>/dev/null; echo; } &&
        { [[ ! -r $1/reviewed ]] || printf 'reviewed %s' "$(paste -sd ' ' -- "$1/reviewed")"; echo; } &&
        { cat -- "$1/script" 2>/dev/null || cat -- "$1/run.sh"; }
}

request_cancel() {
    touch -- "$1/control/cancel"
}

# Tells the run in a FOLDER which PORT its STEP may use: FOLDER STEP PORT.
announce_tunnel_port() {
    echo "$2 $3" >"$1/control/lent.new" && mv "$1/control/lent.new" "$1/control/lent"
}

# Reboots, unless the boot with this ID has ended already.
reboot_host() {
    export PATH=$PATH:/usr/local/sbin:/usr/sbin:/sbin
    [[ $(boot_id) == "$1" ]] || return 0
    reboot
    # Being killed by the shutdown is no failure.
    (($? == 0 || $? > 128))
}

# Whether the boot with this ID has ended.
has_rebooted() {
    [[ $(boot_id) != "$1" ]]
}
