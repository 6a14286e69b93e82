# Where a step runs. Each gets a fresh shell, in which "set -e" always holds. It gets its code on standard input, which no
# process list shows.

declare -g CURRENT_USER DOCKER_AS FORMER_OWNER FRESH_SHELL SETTINGS TARGET_USER

# Prints a program that knows this script's settings and functions, and runs a COMMAND.
program_for() {
    echo '{'
    declare -p SETTINGS "${SETTINGS[@]}"
    declare -f
    echo 'set -e -o pipefail; forbid_unset_variables; umask 022; cd /; use_network_settings; use_memory_if_tmp_is_full'
    printf '%q ' "$@"
    echo $'\n} </dev/null'
}

# The caller's own proxy, certificate and index also hold in a step. What tells pip where to write does not.
inherited_settings() {
    local name
    for name in {http,https,no}_proxy {HTTP,HTTPS,NO}_PROXY SSL_CERT_FILE \
        PIP_{{,EXTRA_}INDEX_URL,NO_INDEX,FIND_LINKS,TRUSTED_HOST,{,CLIENT_}CERT,PROXY,{,DEFAULT_}TIMEOUT,RETRIES,CONFIG_FILE}; do
        if [[ -n ${!name-} ]]; then printf 'export %s=%q\n' "$name" "${!name}"; fi
    done
}

# Sets the caller's array "switch" to the words that make a command run as USER, in the same process group.
user_switch() {
    local groups
    switch=()
    [[ $1 != "$CURRENT_USER" ]] || return 0
    ((EUID == 0)) || return 1
    if [[ -n $FORMER_OWNER ]]; then
        switch=(setpriv --reuid "${FORMER_OWNER%:*}" --regid "${FORMER_OWNER#*:}" --clear-groups)
        return 0
    fi
    switch=(runuser -u "$1" --)
    if have setpriv; then
        # The first of these is the user's own group.
        groups=$(id -G -- "$1")
        switch=(setpriv --reuid "$(id -u -- "$1")" --regid "${groups%% *}" --groups "${groups// /,}")
    fi
}

as_user() {
    local user=$1 switch
    shift
    user_switch "$user" || return
    {
        inherited_settings
        CURRENT_USER=$user program_for "$@"
    } | "${switch[@]}" env -i HOME="$(home_of "$user" || echo /nonexistent)" USER="$user" LOGNAME="$user" PATH="$PATH" LANG=C.UTF-8 \
        "${FRESH_SHELL[@]}"
}

# As "run_in user", for a COMMAND that only reads files and does not rely on "set -e". The same user needs no fresh shell for that.
read_as_user() {
    if [[ $TARGET_USER == "$CURRENT_USER" ]]; then (cd / && "$@") </dev/null; else run_in user "$@"; fi
}

# Runs a COMMAND for at most so many SECONDS. A user can make what runs in their name hang.
run_within() {
    program_for "${@:2}" | timeout -k 1 "$1" "${FRESH_SHELL[@]}"
}

# Runs a COMMAND in a PLACE: root, user, caller (whoever runs the script), docker (whoever drives it) or container.
run_in() {
    local place=$1
    shift
    case $place in
    root | caller) as_user "$CURRENT_USER" "$@" ;;
    user) as_user "$TARGET_USER" "$@" ;;
    docker) run_in "$DOCKER_AS" "$@" ;;
    container) run_in docker in_container "$@" ;;
    esac
}
