# shellcheck shell=bash disable=SC2153
# A person's account, their keys, their folder for models, and their handover sheet.

# The ledger's last word on one of the user's things of this KIND: KIND WHAT. It is KIND, KIND-removed or nothing.
last_ledger_word() {
    grep -asE $'\t'"$1(-removed)?"$'\t' "$(own_state)/ledger" | grep -aF $'\t'"$TARGET_USER:$2" | tail -n 1 | cut -f 3 || true
}

account_is_ready() {
    home_of "$TARGET_USER" >/dev/null && [[ $(last_ledger_word account-lock '') != account-lock ]]
}

require_new_home() {
    home_of "$TARGET_USER" >/dev/null || [[ ! -e $USER_HOME && ! -e $ENV_DIR ]] || fail "$TARGET_USER is to be made, but $USER_HOME or $ENV_DIR exists already."
}

# Makes the account or, for someone who comes back, unlocks it. The star is no password. Unlike useradd's own mark, it
# does not make sshd refuse a key.
make_account() {
    if ! home_of "$TARGET_USER" >/dev/null; then
        run_logged useradd -m -d "$USER_HOME" -s /bin/bash -p '*' -- "$TARGET_USER"
        note_in_ledger account "$TARGET_USER"
        run_logged chmod 700 -- "$USER_HOME"
    elif account_is_locked; then
        run_logged usermod --expiredate '' -- "$TARGET_USER"
    fi
    account_is_ready || note_in_ledger account-lock-removed "$TARGET_USER:"
}

short_sum() {
    sha256sum <<<"$1" | cut -c 1-16
}

# The ledger knows a LINE of authorized_keys by the sum of its key, and that of the whole line.
key_id() {
    [[ $1 =~ (^|[[:blank:]])(AAAA[A-Za-z0-9+/=]+) ]] || return 0
    echo "$(short_sum "${BASH_REMATCH[2]}")$(short_sum "$1")"
}

# Whether each of these KEYS is there, with whatever options or comment.
keys_are_authorized() {
    local key
    for key in "$@"; do
        grep -sav '^[[:blank:]]*#' "$HOME/.ssh/authorized_keys" | grep -aF -- "$(cut -d' ' -f 1,2 <<<"$key")" >/dev/null || return
    done
}

append_key() {
    local file=$HOME/.ssh/authorized_keys
    umask 077
    mkdir -p "${file%/*}"
    if [[ -n $(tail -c 1 "$file" 2>/dev/null) ]]; then echo >>"$file"; fi
    printf '%s\n' "$1" >>"$file"
    if have restorecon; then restorecon -R "${file%/*}" || true; fi
}

authorize_keys() {
    local key
    for key in "$@"; do
        ! run_in user keys_are_authorized "$key" || continue
        run_in user append_key "$key"
        note_in_ledger key "$TARGET_USER:$(key_id "$key")"
    done
}

is_own_folder() {
    [[ -d $1 && -O $1 && $(stat -c %u -- "$1") == "$EUID" ]]
}

# Anyone can make a folder in the shared one, also under the name of someone who has no account yet.
require_unclaimed_folder() {
    [[ ! -e $1 && ! -L $1 || $(stat -c %U -- "$1") == "$TARGET_USER" ]] ||
        fail "$1 belongs to $(stat -c %U -- "$1"), not to $TARGET_USER. Move it away, or choose another folder for models."
}

# Everyone can add a folder of their own to the shared one, and read the others'. Usage: make_models_folder SHARED OWN
make_models_folder() {
    if [[ ! -e $1 ]]; then
        mkdir -p "${1%/*}/"
        mkdir -m 1777 "$1"
        note_in_ledger folder "$1"
    fi
    if user_can_write "$2"; then run_in user mkdir "$2"; else make_folder_for_user "$2"; fi
}

write_sheet() {
    local folder=$ENV_DIR/generations/$GENERATION
    if [[ -f $folder/handover.txt ]] && ! sheet_is_unedited "$folder"; then keep_copy "$folder/handover.txt"; fi
    printf '%s\n' "$1" >"$folder/handover.txt"
    sha256sum <"$folder/handover.txt" >"$folder/handover.sum"
    link_current_generation
}

sheet_is_unedited() {
    [[ $(sha256sum <"$1/handover.txt") == "$(cat "$1/handover.sum")" ]] 2>/dev/null
}

# The wizard puts the handover sheet beside the script, since only it knows the way to this host.
leave_sheet() {
    if [[ -n $CHANGED && -s $RUN_FOLDER/handover.txt ]] && home_of "$TARGET_USER" >/dev/null && run_in user generation_is_current; then
        run_in user write_sheet "$(<"$RUN_FOLDER/handover.txt")"
    fi
}
