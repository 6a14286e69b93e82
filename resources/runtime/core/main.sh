# A script's way from its arguments to a run. Nothing is changed until every reason to refuse has been ruled out.

declare -g ALLOWED ASCEND_SETUP_INDEX_PASSWORD ASCEND_SETUP_PROXY_PASSWORD CANN_ROOT CANN_VERSION CHECK_ONLY CONTAINER
declare -g CURRENT_USER ENV_DIR FORMER_OWNER GOAL IS_SUBPLAN JOINED_SCRIPT LOADED_FILES NAME NEW_HOME NODE_COUNT
declare -g NODE_RANK OWN_ROOT ROOT ROOT_CANN_FOLDER RUN_FOLDER STARTED_BY TARGET_USER USER_HOME VERDICT

# shellcheck disable=SC2034 # Other modules read these.
read_arguments() {
    local consent
    while (($#)); do
        if [[ $1 == --*=* ]]; then set -- "${1%%=*}" "${1#*=}" "${@:2}"; fi
        case $1 in
        -h | --help) usage && exit 0 ;;
        --check) CHECK_ONLY=yes ;;
        --verdict) CHECK_ONLY=yes VERDICT=yes ASCEND_SETUP_MARK_MESSAGES=yes ;;
        --subplan) IS_SUBPLAN=yes ;;
        --debug) DEBUG_LOG=yes ;;
        --no-verify) SKIP_VERIFY=yes ;;
        --allow | --packages | --nodes | --node-rank | --master-addr | --run-folder)
            (($# > 1)) || bad_argument "$1 needs a value."
            case $1 in
            --allow) ALLOWED+=" ${2//,/ } " ;;
            --packages) SUPPLIED=$(readlink -m -- "$2") ;;
            --nodes) NODE_COUNT=$2 ;;
            --node-rank) NODE_RANK=$2 ;;
            --master-addr) MASTER_HOST=$2 ;;
            --run-folder) RUN_FOLDER=$2 ;;
            esac
            shift
            ;;
        *) bad_argument "Unknown argument: $1." ;;
        esac
        shift
    done
    for consent in $ALLOWED; do
        [[ $consent =~ ^(eula|driver|reboot|privileged|untested|sshd)$ ]] || bad_argument "Unknown consent: $consent."
    done
    if [[ ! $NODE_COUNT:$NODE_RANK =~ ^[1-9][0-9]*:(0|[1-9][0-9]*)$ ]] || ((NODE_RANK >= NODE_COUNT)); then
        bad_argument 'The node rank must be a number from 0 and below the number of nodes.'
    fi
}

# Sets the settings that depend on who the environment is for.
# shellcheck disable=SC2034 # Other modules read these.
locate_folders() {
    TARGET_USER=${TARGET_USER:-$STARTED_BY}
    USER_HOME=$(home_of "$TARGET_USER") || USER_HOME=$NEW_HOME
    [[ -n $USER_HOME || $GOAL == remove ]] || refuse "$(say 'There is no user %1 on this host.' "$TARGET_USER")"
    USER_STATE=$(state_of "$TARGET_USER" "$USER_HOME")
    OWN_ROOT=${ROOT:+yes}
    ROOT=${ROOT:-$USER_HOME/ascend-setup}
    ENV_DIR=$ROOT/envs/$NAME
    CURRENT='' GENERATION='' GEN_DIR=$ENV_DIR CONTAINER_NAME=$CONTAINER OLD_CONTAINER='' FORMER_OWNER=''
    printf -v KEPT '%s/kept/%(%Y%m%d-%H%M%S)T-%s' "$ENV_DIR" -1 $$
    if [[ -z $USER_HOME ]]; then
        # The account was deleted. Steps run under its old uid or, if another account has that uid now, as nobody.
        FORMER_OWNER=$(stat -c '%U %u:%g' -- "$ENV_DIR" 2>/dev/null | sed -n 's/^UNKNOWN //p')
        FORMER_OWNER=${FORMER_OWNER:-65534:65534}
    fi
    # Huawei's installer refuses a path under a closed folder, which root's home is.
    if [[ $TARGET_USER == root && -z $OWN_ROOT ]]; then CANN_ROOT=${CANN_ROOT:-$ROOT_CANN_FOLDER/$CANN_VERSION}; fi
    CANN_ROOT=${CANN_ROOT:-$ROOT/cann/$CANN_VERSION}
    SETTINGS+=(USER_HOME USER_STATE OWN_ROOT ENV_DIR CURRENT GENERATION GEN_DIR CONTAINER_NAME OLD_CONTAINER KEPT)
}

# shellcheck disable=SC2034 # Other modules read these.
prepare_shell() {
    forbid_unset_variables
    use_memory_if_tmp_is_full
    STEP_IDS=()
    ALLOWED='' CHECK_ONLY='' VERDICT='' DEBUG_LOG='' SKIP_VERIFY='' RUN_FOLDER='' CHANGED='' ASCEND_SETUP_MARK_MESSAGES=''
    IS_SUBPLAN='' FORMER_OWNER=''
    CURRENT_USER=$(id -un)
    if ((EUID == 0)); then STARTED_BY=${SUDO_USER:-root}; else STARTED_BY=$CURRENT_USER; fi
    export PATH=$PATH:/usr/local/sbin:/usr/local/bin:/usr/sbin:/sbin
    ASCEND_SETUP_PROXY_PASSWORD=${ASCEND_SETUP_PROXY_PASSWORD-} ASCEND_SETUP_INDEX_PASSWORD=${ASCEND_SETUP_INDEX_PASSWORD-}
    export -n ASCEND_SETUP_{PROXY,INDEX}_PASSWORD
    # shellcheck disable=SC2016 # Unlike "bash -s", this does not read its program a byte at a time.
    FRESH_SHELL=(bash -c 'eval "$(cat)"' ascend-setup)
    SETTINGS+=(ALLOWED SKIP_VERIFY FORMER_OWNER)
    SETTINGS+=(DEBUG_LOG CHANGED VERDICT RUN_FOLDER STARTED_BY CURRENT_USER FRESH_SHELL ASCEND_SETUP_{{PROXY,INDEX}_PASSWORD,MARK_MESSAGES})
    umask 022
}

# shellcheck disable=SC2034 # Other modules read these.
declare_all_checks() {
    CHECK_IDS=() CHECK_CHIPS=() CHECK_LAYERS=() CHECK_PLACES=() CHECK_TITLES=() CHECK_SHOWN=() CHECK_COMMANDS=()
    declare_checks
}

# Finds the generation to work in, which the checks name, and what is left to do.
examine_host() {
    call_hook before_steps
    declare_all_checks
    find_pending_steps
}

# Each account has one run at a time, and nobody else can open its lock. A user's run gives way to root's, which may
# change the driver.
lock_runs() {
    local lock other
    lock=$(own_state)/runs/lock
    # On a full disk, the file may be impossible to make.
    if mkdir -p "${lock%/*}" && (umask 077 && : >>"$lock"); then
        exec 9>>"$lock"
        flock -w 2 9 || refuse "$(describe_active_run "$CURRENT_USER" || echo 'Another run of Ascend Setup is under way on this host.')"
    fi
    if ((EUID != 0)) && other=$(describe_active_run root); then refuse "$other"; fi
}

become_root() {
    local file keep=()
    have sudo || refuse 'Some steps need root, and there is no sudo. Run this as root.'
    [[ -f $0 ]] || refuse 'Save the script to a file first, so that it can be started again through sudo.'
    for file in "$0" "${LOADED_FILES[@]}"; do
        trusted_file "$file" "$STARTED_BY" || refuse "Other users can change $file, so root will not run it."
    done
    if [[ -n $ASCEND_SETUP_PROXY_PASSWORD$ASCEND_SETUP_INDEX_PASSWORD ]]; then
        export ASCEND_SETUP_{PROXY,INDEX}_PASSWORD
        keep=("--preserve-env=ASCEND_SETUP_PROXY_PASSWORD,ASCEND_SETUP_INDEX_PASSWORD")
    fi
    exec sudo "${keep[@]}" -- bash "$0" "$@"
}

# Started by hand, the run is recorded as the wizard's are, and goes on if the terminal is lost.
run_at_terminal() {
    local shown worker
    open_run_folder "$NAME" "$STARTED_BY" <<<"${JOINED_SCRIPT-$(cat -- "$0")}" || refuse "The run's folder cannot be written."
    make_run_current
    shown=$(stat -c %s "$RUN_FOLDER/log")
    announce_run
    set -m
    (
        trap '' HUP
        run_everything
    ) </dev/null >>"$RUN_FOLDER/log" 2>&1 &
    worker=$!
    set +m
    trap 'touch "$RUN_FOLDER/control/cancel"' INT TERM
    (
        trap '' INT
        exec tail -c "+$((shown + 1))" -s 0.05 --pid "$worker" -f "$RUN_FOLDER/log" 8<&- 9<&-
    )
    finish_job "$worker"
}

main() {
    prepare_shell
    read_arguments "$@"
    locate_folders
    declare_steps
    if [[ -n $RUN_FOLDER ]]; then
        declare_all_checks
        announce_run
        if [[ -n $IS_SUBPLAN ]]; then wait_for_own_user; else lock_runs && make_run_current; fi
    fi
    [[ -n $CHECK_ONLY || $GOAL == remove || $GOAL == rollback ]] || wait_for_boot
    examine_host
    [[ -z $VERDICT ]] || print_verdict
    require_reviewed_steps
    if [[ -z $CHECK_ONLY ]] && ((EUID != 0)) && root_is_needed; then
        [[ -z $RUN_FOLDER ]] || refuse 'A step needs root, which the plan did not foresee. Review it again.' unreviewed
        become_root "$@"
    fi
    confirm_readiness
    if [[ -n $VERDICT ]]; then
        printf 'end\t\n'
    elif [[ -n $CHECK_ONLY ]]; then
        list_pending_steps
    elif [[ -n $RUN_FOLDER ]]; then
        ask_for_consents
        run_everything
    else
        ask_for_consents
        lock_runs
        # Another run may have come between.
        examine_host
        run_at_terminal
    fi
}
