# Earlier releases left a person's files open to other users, and shared files between environments. This mends both,
# once, since a mode that someone sets afterwards is theirs.

declare -g CONTAINER CURRENT ENV_DIR NAME ROOT TARGET_USER USER_STATE

# Prints the mode that useradd gives a home on this host.
usual_home_mode() {
    local mode mask
    mode=$(sed -nE 's/^\s*HOME_MODE\s+([0-7]+).*/\1/p' /etc/login.defs 2>/dev/null | tail -n 1) || true
    mask=$(sed -nE 's/^\s*UMASK\s+([0-7]+).*/\1/p' /etc/login.defs 2>/dev/null | tail -n 1) || true
    printf '%s\n' "${mode:-$(printf %o $((8#777 & ~8#${mask:-022})))}"
}

close_home_that_we_made() {
    [[ ! -e $USER_STATE/home-closed ]] && ledger_has account "$TARGET_USER" || return 0
    close_if_unchanged "$(readlink -e -- "$HOME")" "$(usual_home_mode)"
    mkdir -p "$USER_STATE"
    touch "$USER_STATE/home-closed"
}

# Replaces each file that has a second name, in these FOLDERS, by a copy. A running job sees either of the two whole.
unlink_shared_files() {
    find "$@" -type f -links +1 -print0 | python3 -I -c '
import os, shutil, sys
for path in sys.stdin.buffer.read().split(b"\0")[:-1]:
    shutil.copy2(path, sys.argv[1], follow_symlinks=False)
    os.replace(sys.argv[1], path)' "$ENV_DIR/.state/copy"
}

# Prints this user's caches of earlier releases. A folder of that name that is no cache is the user's.
linked_caches() {
    local marker
    for marker in "$ROOT"/cache/{uv/CACHEDIR.TAG,conda/urls.txt} "/var/tmp/ascend-setup-files.$EUID/."; do
        if [[ -O $marker && ! -L ${marker%/*} ]]; then printf '%s\n' "${marker%/*}"; fi
    done
}

# Earlier releases linked a person's Pythons to their caches, and so to one another.
separate_files() {
    local number python
    linked_caches | xargs -r -d '\n' rm -rf --
    [[ -n $CURRENT && -z $CONTAINER ]] || return 0
    echo "Giving $NAME its own copy of each file that it shares with another environment"
    rm -f "$ENV_DIR/.state/copy"
    for number in $(all_generations); do
        python=$(generation_folder "$number")/python
        if is_own_python "$python"; then unlink_shared_files "$python"; fi
    done
    for python in "$ENV_DIR"/kept/*/generation-*/python; do [[ ! -d $python ]] || unlink_shared_files "$python"; done
    move_checkout_files "$(generation_folder "$CURRENT")"
}

protect_environment() {
    local folder
    [[ ! -e $ENV_DIR/.state/protected ]] || return 0
    close_home_that_we_made
    for folder in work checkouts src kept; do close_if_unchanged "$ENV_DIR/$folder" 755; done
    close_outside_home
    separate_files
    touch "$ENV_DIR/.state/protected"
}
