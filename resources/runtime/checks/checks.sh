# The checks themselves.

declare -g CURRENT ENV_DIR GEN_DIR GOAL JOB_FILES MASTER_HOST NODE_COUNT PYTHON SETTINGS VISIBLE_CHIPS

# Usage: skip_check TEMPLATE VALUE...
skip_check() {
    say "$@"
    return 77
}

# Usage: require_chips LEAST COUNT
require_chips() {
    (($2 >= $1)) || skip_check 'It needs %1 chips or more.' "$1"
}

# Prints what the user's activate file does or, before the switch, will do.
print_users_activation() {
    if [[ $GOAL == install ]] && stub_can_wait; then
        printf 'source %q\n' "$GEN_DIR/.state/activate.sh"
        own_activate_lines
    else
        printf 'source %q\n' "$ENV_DIR/activate"
    fi
}

# Runs a COMMAND as a user does: after sourcing the activate file.
in_environment() {
    [[ -r $ENV_DIR/activate ]] || stub_can_wait || fail_with '%1 is missing.' "$ENV_DIR/activate"
    leniently source <(print_users_activation)
    [[ $GOAL == install ]] || export PYTHONDONTWRITEBYTECODE=1
    # A result is labelled with a chip, so it must be that chip's even if the file was edited or names more.
    ASCEND_RT_VISIBLE_DEVICES=$VISIBLE_CHIPS "$@"
}

# Runs a COMMAND with what an activate file would set, where there is none.
with_activation() {
    leniently eval "$(print_activation)"
    "$@"
}

# Checks the PINS with the variables of the user's own login shell. If that shell activates the environment by itself,
# the variables that it sets afterwards stay.
pins_hold_in_login_shell() {
    local settings
    [[ $(getent passwd "$EUID") == *bash ]] || skip_check "This user's shell is not Bash."
    print_users_activation >activation
    # shellcheck disable=SC2016 # The login shell expands these.
    setsid timeout -k 1 20 bash -lic '[[ :$PATH: == *":$0/python/bin:"* ]] || source "$1/activation"; export -p >"$1/variables"' \
        "$GEN_DIR" "$PWD" >/dev/null 2>&1 || true
    [[ -s variables ]] || skip_check "This user's login shell does not run a command."
    settings=$(declare -p "${SETTINGS[@]}")
    eval "$(<variables)" 2>/dev/null || true
    eval "$settings"
    [[ $(dirname "$(command -v "$PYTHON")") -ef $GEN_DIR/python/bin ]] || fail_with 'In a login shell, python is %1.' "$(command -v "$PYTHON")"
    require_pins "$@" || fail_with 'A login shell finds other packages. Its PYTHONPATH is: %1' "${PYTHONPATH-}"
    say 'A login shell finds this Python and its packages.'
}

install_is_finished() {
    [[ -n $CURRENT && -n $(entry_value "$CURRENT" recipe) ]] || fail_with 'The install did not finish. Apply its profile again.'
    say 'Version %1 of the environment is complete.' "$CURRENT"
}

# Runs a COMMAND whose output must hold a TEXT.
expect_output() {
    local output status=0
    output=$("${@:2}" 2>&1) || status=$?
    printf '%s\n' "$output"
    ((status == 0)) || return "$status"
    grep -F -m 1 -- "$1" <<<"$output" | tr -s ' |' ' ' || fail_with 'The output lacks: %1' "$1"
}

python_imports() {
    local module
    for module in "$@"; do "$PYTHON" -c 'import sys, importlib; importlib.import_module(sys.argv[1])' "$module"; done
    say 'Imported: %1' "$*"
}

# Writes the plan's check programs with these NAMES into the working folder.
write_check_programs() {
    local name
    for name in summary.py "$@"; do plan_file "checks/$name" >"$name"; done
}

# Runs the check program with this NAME and these ARGUMENTS.
python_program() {
    write_check_programs "$1"
    "$PYTHON" "$@"
}

# Asked on the host, since a container does not see the processes of others.
skip_if_chips_are_held() {
    local holders
    holders=$(processes_on_chips "$@" | paste -sd ';') || true
    [[ -z $holders ]] || skip_check 'Not run, so as not to disturb the programs that use these chips: %1.' "$holders"
}

# Skips if one of these CHIPS is on a card with fewer than the LEAST number. Usage: skip_if_cards_are_small LEAST CHIP...
skip_if_cards_are_small() {
    local card chip
    local -A card_of=() chips_on=()
    while read -r card _ chip _; do
        [[ $card:$chip =~ ^[0-9]+:[0-9]+$ ]] || continue
        card_of[$chip]=$card chips_on[$card]=$((${chips_on[$card]-0} + 1))
    done < <(npu_smi info -m)
    for chip in "${@:2}"; do
        card=${card_of[$chip]-}
        [[ -z $card ]] || ((${chips_on[$card]} >= $1)) ||
            skip_check "Not run: HCCL's guide lists only cards of this kind that hold $1 chips or more." || return
    done
}

# Runs the framework's job, with these ARGUMENTS, so that all it writes lands in the working folder.
framework_job() {
    write_check_programs run_job.py "${JOB_FILES[@]}"
    in_environment in_scratch_home "$PYTHON" run_job.py "$@"
}

in_scratch_home() {
    # The packages that the user's own shell would import stay in sight.
    export PYTHONUSERBASE=${PYTHONUSERBASE:-$HOME/.local} PYTHONDONTWRITEBYTECODE=1
    unset "${!XDG_@}" HF_HOME
    # vLLM puts sockets there, whose paths must be short.
    if ((${#PWD} < 60)); then export TMPDIR=$PWD; fi
    HOME=$PWD "$@"
}

# Upstream accepts some conflicts, so they are reported, and are no failure.
report_pip_check() {
    local output
    if output=$("$PYTHON" -m pip check --disable-pip-version-check 2>&1); then
        say 'pip finds no conflict between the packages.'
    else
        "$PYTHON" -m pip --version >/dev/null 2>&1 || skip_check 'This Python has no pip.'
        printf '%s\n' "$output"
        say 'Problems that pip reports: %1. The first: %2' "$(wc -l <<<"$output")" "${output%%$'\n'*}"
    fi
}

# This and the next two take the wanted VERSION; with none, any will do.
driver_answers() {
    local table
    table=$(npu_smi info) || fail_with 'npu-smi info failed: %1' "$table"
    printf '%s\n' "$table"
    [[ $table =~ Version:\ *([^ |]+) ]] || fail_with 'npu-smi printed no table.'
    table=${BASH_REMATCH[1],,}
    [[ -z $1 || $table == "$1" ]] || fail_with 'Wanted driver %1, but %2 is running.' "$1" "$table"
    say 'Driver %1 answers.' "$table"
}

firmware_matches() {
    local found
    found=$(hdk_version firmware)
    [[ -n $found ]] || skip_check "The firmware's version is not recorded where this user can read it."
    [[ -z $1 || $found == "$1" ]] || fail_with 'Wanted firmware %1, but found %2.' "$1" "$found"
    say 'Firmware %1.' "$found"
}

cann_is_active() {
    local home=${ASCEND_HOME_PATH:-${ASCEND_TOOLKIT_HOME-}} found
    [[ -n $home ]] || fail_with "CANN's set_env.sh was not sourced: ASCEND_HOME_PATH is not set."
    found=$(cann_version "$home")
    [[ -n $found ]] || skip_check '%1 does not record its version.' "$home"
    [[ -z $1 || ${found,,} == "${1,,}" ]] || fail_with 'Wanted CANN %1, but %2 is %3.' "$1" "$home" "$found"
    say 'CANN %1 in %2.' "$found" "$home"
}

# NNAL's installer names a folder after its version. Usage: nnal_is_active VERSION VARIABLE
nnal_is_active() {
    local home
    home=$(readlink -e -- "${!2-}") || fail_with "NNAL's set_env.sh was not sourced: %1 names no folder." "$2"
    home=${home%/atb/cxx_abi_?}
    [[ ${home,,} == */"${1,,}" ]] || fail_with 'Wanted NNAL %1, but %2 is %3.' "$1" "$home" "${home##*/}"
    say 'NNAL %1 in %2.' "$1" "$home"
}

pins_hold() {
    require_pins "$@"
    say 'As pinned: %1' "${*%==}"
}

shared_memory_suffices() {
    local free
    IFS=$'\t' read -r free _ < <(free_space /dev/shm) || skip_check 'The size of /dev/shm cannot be read.'
    ((free >= 1024 * 1024)) || fail_with 'Only %1 MB is free: insufficient shared memory (shm) for data loaders.' $((free / 1024))
    say '%1 GB of shared memory is free.' $((free / 1024 / 1024))
}

# People may install more packages, so drift is only reported. It fails the check if it is in these PINS.
report_drift() {
    local now drift
    [[ -r $GEN_DIR/.state/packages ]] || skip_check 'The install left no list of its packages.'
    now=$(installed_packages)
    drift=$(
        grep -vxFf - "$GEN_DIR/.state/packages" <<<"$now" | sed 's/^/was /' || true
        grep -vxFf "$GEN_DIR/.state/packages" <<<"$now" | sed 's/^/now /' || true
    )
    if [[ -z $drift ]]; then say 'No drift: the packages are as installed.'; else say 'Drift: %1' "${drift//$'\n'/, }"; fi
    require_pins "$@" 2>/dev/null
}

other_nodes() {
    ((NODE_COUNT > 1)) || skip_check 'This environment is set up for one host.'
    skip_check 'Not tried from here: every node must reach %1 on its master port.' "$MASTER_HOST"
}
