# A run's folder, which holds its script, its log and its events.

declare -g GENERATION RUN_FOLDER STARTED_BY

# A run reads its folder's pipe for as long as it, or a step of it, lives. Other users may only open the pipe for
# writing, which fails without a reader. So they can see a run, and cannot pretend that there is one.
run_is_alive() {
    local status=0
    [[ -p $1/alive ]] || return 1
    dd if=/dev/null of="$1/alive" oflag=nonblock conv=nocreat,notrunc status=none 2>/dev/null || status=$?
    # A dd that was killed, as by a shutdown, has shown nothing.
    ((status != 1))
}

# Prints each folder that holds runs of this USER. Those in memory were begun on a full disk.
run_folders_of() {
    local folder
    printf '%s\n' "$(state_of "$1")/runs"
    for folder in /dev/shm/ascend-setup-runs.??????; do
        if [[ -d $folder && ! -L $folder && $(stat -c %U -- "$folder") == "$1" ]]; then printf '%s\n' "$folder"; fi
    done
}

# Lets only this user, and where that is root also the admins, read these FILES.
open_to_admins() {
    local group admin=${STARTED_BY:-${SUDO_USER:-root}}
    chmod 600 -- "$@"
    ((EUID == 0)) || return 0
    chown -- "$admin" "$@"
    for group in sudo wheel; do
        if getent group "$group" >/dev/null && { [[ $admin == root ]] || is_in_group "$admin" "$group"; }; then
            chgrp -- "$group" "$@" && chmod 640 -- "$@"
            return
        fi
    done
}

# Prints the folder for this user's runs. On a full disk that is a new one in memory, so that a removal can still run.
writable_runs_folder() {
    local runs old
    runs=$(state_of "$(id -un)")/runs
    if ! { mkdir -p "$runs" && head -c 1M /dev/zero >"$runs/room.$$" && rm "$runs/room.$$"; } 2>/dev/null; then
        rm -f "$runs/room.$$"
        # Docker needs a few blocks to do anything. An earlier run has its script twice.
        for old in "$runs"/2*/script; do rm -f "${old%/*}/run.sh"; done
        runs=$(mktemp -d /dev/shm/ascend-setup-runs.XXXXXX) && chmod 755 "$runs" || return 1
    fi
    printf '%s\n' "$runs"
}

# Sets RUN_FOLDER for the environment NAME, stores the script from standard input there, and marks the run as alive.
# USER may cancel without root. A run that waits for its reboot is continued in its own folder.
open_run_folder() {
    local runs old
    runs=$(writable_runs_folder) || return 1
    RUN_FOLDER=$(readlink -e "$runs/current")
    if [[ $(tail -n 1 "$RUN_FOLDER/events" 2>/dev/null) != *$'\tend\t75' || $RUN_FOLDER != *-"$1" ]] ||
        run_is_alive "$RUN_FOLDER"; then
        RUN_FOLDER=$runs/$(date -u +%Y%m%d-%H%M%S)-$$-$1
        mkdir "$RUN_FOLDER" || return 1
    else
        echo 'The lines above are from before the reboot. The run goes on from here.' >>"$RUN_FOLDER/log"
    fi
    for old in $(cd "$runs" && printf '%s\n' 2* | head -n -30); do
        [[ $runs/$old == "$RUN_FOLDER" ]] || run_is_alive "$runs/$old" || rm -rf "${runs:?}/$old"
    done
    rm -rf "$RUN_FOLDER"/{control,alive,reviewed}
    mkdir -m 755 "$RUN_FOLDER/control" && touch "$RUN_FOLDER/events" && mkfifo -m 622 "$RUN_FOLDER/alive" || return 1
    if ((EUID == 0)) && [[ $2 != root ]]; then chown -- "$2" "$RUN_FOLDER/control" || return 1; fi
    ((EUID == 0)) || uname -n >"$RUN_FOLDER/host"
    # Only its owner can change the script that runs, so the admins read a copy.
    (cd "$RUN_FOLDER" && umask 077 && cat >run.new && mv run.new run.sh && cp run.sh script && touch log plan.json &&
        open_to_admins script log plan.json) || return 1
    chmod o-r "$runs"/2*/{log,run.sh} 2>/dev/null
    exec 8<>"$RUN_FOLDER/alive"
}

# The run that a wizard finds and attaches to.
make_run_current() {
    ln -sfn "${RUN_FOLDER##*/}" "${RUN_FOLDER%/*}/current"
}

# Usage: describe_active_run USER. Fails if that user has none.
describe_active_run() {
    local run
    run=$(readlink -e -- "$(state_of "$1")/runs/current") && run_is_alive "$run" || return 1
    say 'Another run of Ascend Setup is under way on this host. %1 started it, and its folder is %2.' "$(stat -c %U -- "$run/log")" "$run"
}

# The last verification of the thing with this ID lies beside the runs of whoever made it, one for each generation.
verification_file() {
    printf '%s\n' "$(state_of "$(id -un)")/runs/verified/$(short_sum "$1 $GENERATION")"
}

# Prints the ids of this run's checks that ended in a STATE.
checks_that() {
    awk -F '\t' -v state="$1" '$3 == "check" && $5 == state { print $4 }' "$RUN_FOLDER/events"
}

# Usage: remember_verification passed|failed ID. The checks that failed follow the record's first line.
remember_verification() {
    local file
    file=$(verification_file "$2")
    # A check is skipped on a busy chip, which says nothing of why it failed before.
    [[ $1 == failed ]] || ! grep -qsxFf <(checks_that skipped) "$file" || return 0
    mkdir -p "${file%/*}" || return
    { printf '%s\t%s\t%s\t%s\n' "$(date +%s)" "$1" "$GENERATION" "$2" && checks_that failed; } >"$file"
}

# Names the containers that an upgrade has stopped. It outlives the reboot, and a run that fails in between.
stopped_containers_file() {
    echo /var/lib/ascend-setup/stopped-for-upgrade
}
