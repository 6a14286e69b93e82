# The connection that the wizard's computer lends: a SOCKS port of OpenSSH's on the host, for one step at a time.

declare -g DIRECT_HOSTS RUN_FOLDER

# Prints the port that the wizard has opened for the STEP, if its other end answers.
tunnel_port() {
    local step port
    { read -r step port <"$RUN_FOLDER/control/lent"; } 2>/dev/null && [[ $step == "$1" && $port =~ ^[0-9]+$ ]] || return
    (exec 3<>"/dev/tcp/127.0.0.1/$port" && printf '\5\1\0' >&3 && read -r -t 15 -N 1 -u 3 step && [[ $step == $'\5' ]]) 2>/dev/null || return
    echo "$port"
}

# Runs a STEP's COMMAND through the lent connection, and again if that was lost meanwhile. A script that was started by
# hand has none.
run_through_tunnel() {
    local port status waited
    [[ -f $RUN_FOLDER/launch ]] || { "${@:2}"; return; }
    while true; do
        for ((waited = 0; ; waited++)); do
            ! port=$(tunnel_port "$1") || break
            ! cancelled || return 1
            ((waited != 50)) || echo 'Waiting for the lent connection. Attach from the computer that lent it, or cancel.'
            sleep 0.1
        done
        PROXY=socks5h://127.0.0.1:$port NO_PROXY_FOR=$DIRECT_HOSTS ASCEND_SETUP_PROXY_PASSWORD='' "${@:2}" && return 0
        status=$?
        ! cancelled && [[ $(tunnel_port "$1") != "$port" ]] || return "$status"
        echo 'The lent connection was lost. This step goes on once it is back.'
    done
}

# Takes pip's ARGUMENTS.
uv_install_as_pip() {
    local word words=(--index-strategy unsafe-best-match)
    find_uv || fail 'uv cannot be had, and pip cannot use a lent connection.' || return
    for word in "$@"; do [[ $word == --use-pep517 ]] || words+=("$word"); done
    UV_DEFAULT_INDEX=$(pip_index) uv_install "${words[@]}"
}
