# Writes the activate file, which a user sources to work in the environment.

declare -g CONTAINER ENV_DIR GEN_DIR HELD_PINS MASTER_HOST NAME NODE_COUNT NODE_RANK PYTHON

# Holds pip and uv to the runtime's versions. Both split the variable at spaces, and only pip takes an address in place of a path.
print_constraint() {
    local file=$GEN_DIR/.state/pinned.txt
    if [[ $file == *' '* ]]; then
        printf 'export PIP_CONSTRAINT=%q\n' "file://${file// /%20}"
    else
        printf 'export %s=%q\n' PIP_CONSTRAINT "$file" UV_CONSTRAINT "$file"
    fi
}

# The host's place in a job on several, if there are at least so many NODES.
print_node_variables() {
    ((NODE_COUNT >= $1)) || return 0
    printf 'export %s=%q\n' NNODES "$NODE_COUNT" NODE_RANK "$NODE_RANK" ${MASTER_HOST:+MASTER_ADDR "$MASTER_HOST"}
}

# Sources the first of these FILES that exists.
print_source() {
    local file
    for file in "$@"; do
        if [[ -f $file ]]; then
            printf 'source %q\n' "$file"
            return 0
        fi
    done
}

# Prints the line that loads the version in a FOLDER, if that is there. An ARGUMENT goes to its script.
# shellcheck disable=SC2016 # It prints code.
print_source_version() {
    local script own=${1#"${1%/*/*}"}
    script=$(set_env_of "$1") || return 0
    printf 'source %q%s' "$script" "${2:+ $2}"
    if [[ $script != "$1"/* && $own =~ ^[A-Za-z0-9./_-]+$ ]]; then
        printf '; for _ascend_name in $(env | sed -nE "s,^([A-Z_]*(PATH|_HOME))=.*%s.*,\\1,p"); do ' "${own%/*}/latest"
        printf 'export "$_ascend_name=$(printenv "$_ascend_name" | sed s,%s,%s,g)"; done' "${own%/*}/latest" "$own"
        # A migration knows our line by this ending.
        printf ' # This version has no set_env.sh'
    fi
    echo
}

# Prints the line that loads NNAL from a PATH: an image's script, or the folder of one version.
# Unless it is told torch's ABI, ATB's script imports torch twice to learn it.
print_source_nnal() {
    local abi option=''
    abi=$(cat "$GEN_DIR/.state/cxx-abi" 2>/dev/null) || true
    if [[ $1 == */atb/* && $abi == [01] ]]; then option=--cxx_abi=$abi; fi
    if [[ -f $1 ]]; then printf 'source %q%s\n' "$1" "${option:+ $option}"; else print_source_version "$1" "$option"; fi
}

# shellcheck disable=SC2016 # It prints code.
print_activate_file() {
    printf '%s\n' "# Huawei's scripts read unset variables and let commands fail." '_ascend_options=$-' 'set +eu' \
        'if [ -n "$BASH_VERSION" ]; then' \
        '    eval "$_ascend_undo"' \
        '    declare -gA _ascend_before=()' \
        '    for _ascend_name in $(compgen -e) PS1; do [[ ! ${!_ascend_name+set} ]] || _ascend_before[$_ascend_name]=${!_ascend_name}; done' \
        'fi'
    print_activation
    printf 'PS1=%q$PS1\n' "($NAME) "
    printf '%s\n' '# npu-smi lies there.' 'PATH=$PATH:/usr/local/sbin:/usr/local/bin' '# Each folder stands once in a list, however often this file is sourced.' \
        'for _ascend_name in PATH PYTHONPATH LD_LIBRARY_PATH LD_PRELOAD CMAKE_PREFIX_PATH; do' \
        '    eval "_ascend_rest=\$$_ascend_name:" _ascend_list=' \
        '    while [ -n "$_ascend_rest" ]; do' \
        '        _ascend_part=${_ascend_rest%%:*} _ascend_rest=${_ascend_rest#*:}' \
        '        case ::$_ascend_list: in *:"$_ascend_part":*) ;; *) _ascend_list=${_ascend_list:+$_ascend_list:}$_ascend_part ;; esac' \
        '    done' \
        '    [ -z "$_ascend_list" ] || export "$_ascend_name=$_ascend_list"' \
        'done' \
        'if [ -n "$BASH_VERSION" ]; then' \
        '    _ascend_undo="unset -f deactivate; unset _ascend_undo;"' \
        '    for _ascend_name in $(compgen -e) "${!_ascend_before[@]}" PS1; do' \
        '        if [[ ! ${_ascend_before[$_ascend_name]+set} ]]; then _ascend_undo+="unset $_ascend_name;"' \
        '        elif [[ ${!_ascend_name-} != "${_ascend_before[$_ascend_name]}" ]]; then' \
        '            printf -v _ascend_part "%s=%q;" "$_ascend_name" "${_ascend_before[$_ascend_name]}"' \
        '            [[ $_ascend_name == PS1 ]] || _ascend_undo+="export "' \
        '            _ascend_undo+=$_ascend_part' \
        '        fi' \
        '    done' \
        '    deactivate() { eval "$_ascend_undo"; }' \
        'fi' \
        'case $_ascend_options in *e*) set -e ;; esac' \
        'case $_ascend_options in *u*) set -u ;; esac' \
        'unset _ascend_before _ascend_options _ascend_name _ascend_rest _ascend_list _ascend_part'
}

# Changes with whatever the activation is written from.
activate_stamp() {
    { print_activate_file && printf '%s\n' "${HELD_PINS[@]}"; } | sha256sum | cut -c 1-16
}

# Prints what the activation of the generation in a FOLDER was written from, unless it has been edited since.
recorded_activate_stamp() {
    local record
    record=$(recorded_state "$1" activate)
    if [[ -n $record && -f $1/.state/activate.sh && $(sha256sum <"$1/.state/activate.sh") == "${record%% *} "* ]]; then
        echo "${record#* }"
    fi
}

# Usage: stamp_activation FOLDER STAMP
stamp_activation() {
    echo "$(sha256sum <"$1/.state/activate.sh" | cut -c 1-64) $2" >"$1/.state/activate"
}

activation_was_edited() {
    [[ -f $1/.state/activate.sh && -z $(recorded_activate_stamp "$1") ]]
}

# The file that people source is written once, and is theirs to add to. It loads what the generation sets.
print_activate_stub() {
    local folder=$ENV_DIR/generations/current
    [[ -z $CONTAINER ]] || folder=$ENV_DIR
    echo '# Source this file to work in the environment. Lines that you add are kept through every change.'
    printf 'source %q\n' "$folder/.state/activate.sh"
}

activate_is_stub() {
    grep -qsaxF -- "$(print_activate_stub | tail -n 1)" "$ENV_DIR/activate"
}

lines_beside_stub() {
    grep -avxFf <(print_activate_stub) "$ENV_DIR/activate" || true
}

activate_is_ours() {
    if activate_is_stub; then [[ -z $(lines_beside_stub) ]]; else earlier_activate_is_unedited; fi
}

# Prints the lines that someone added to the activate file.
own_activate_lines() {
    [[ -f $ENV_DIR/activate ]] || return 0
    if activate_is_stub; then lines_beside_stub; else earlier_activate_lines; fi
}

# Puts the stub in place of any other activate file. The user's lines stay below the stub's, and a copy is kept.
write_activate_stub() {
    local own
    ! activate_is_stub || return 0
    own=$(own_activate_lines)
    if [[ -f $ENV_DIR/activate ]]; then
        migrate_activation
        activate_is_ours || keep_copy "$ENV_DIR/activate"
    fi
    { print_activate_stub && printf %s "${own:+$own$'\n'}"; } >"$ENV_DIR/activate.new"
    mv "$ENV_DIR/activate.new" "$ENV_DIR/activate"
}

# During a change on the host, the file that people source is left alone until the switch.
stub_can_wait() {
    [[ -z $CONTAINER ]] && is_change
}

activate_is_current() {
    [[ $(recorded_activate_stamp "$GEN_DIR") == "$(activate_stamp)" ]] && { stub_can_wait || activate_is_stub; }
}

# A mirror's path may hold a token, so those lines are in a file that only the user can read.
write_activate() {
    local text state=$GEN_DIR/.state mirrors='^export (PIP_INDEX_URL|HF_ENDPOINT)='
    mkdir -p "$state"
    stub_can_wait || write_activate_stub
    text=$(print_activate_file)
    printf '%s\n' "${HELD_PINS[@]}" >"$state/pinned.txt"
    if activation_was_edited "$GEN_DIR"; then keep_copy "$state/activate.sh"; fi
    (umask 077 && { grep -E "$mirrors" <<<"$text" || true; } >"$state/mirrors.sh")
    {
        printf '[ ! -r %q ] || source %q\n' "$state/mirrors.sh" "$state/mirrors.sh"
        grep -vE "$mirrors" <<<"$text"
    } >"$state/activate.new"
    mv "$state/activate.new" "$state/activate.sh"
    stamp_activation "$GEN_DIR" "$(activate_stamp)"
    echo "Wrote what $ENV_DIR/activate sets"
}

# Writes torch's ABI into the activate file, once there is a torch to ask.
note_torch_abi() {
    local abi
    grep -q '/atb/set_env.sh' "$GEN_DIR/.state/activate.sh" || return 0
    abi=$(
        enter_environment
        TORCH_DEVICE_BACKEND_AUTOLOAD=0 "$PYTHON" -c 'import torch; print(int(torch.compiled_with_cxx11_abi()))' 2>/dev/null
    ) || return 0
    echo "${abi##*$'\n'}" >"$GEN_DIR/.state/cxx-abi"
    write_activate
}

# Sets what the generation sets, without the user's own lines.
enter_environment() {
    local file=$GEN_DIR/.state/activate.sh
    [[ -f $file ]] || file=$GEN_DIR/activate
    [[ -r $file ]] || fail_with '%1 is missing.' "$file" || return
    leniently source "$file"
}
