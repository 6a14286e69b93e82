# Folders that root makes for a user.

declare -g TARGET_USER

user_can_write() {
    run_in user test -w "$(nearest_existing "$1")"
}

# The owner of a FOLDER can replace what is in it. So one that we gave to the first person goes back to root before a second comes.
take_back_shared_folder() {
    [[ -d $1 && ! -L $1 && ! -O $1 ]] && ledger_has folder "$1" || return 0
    # The first person keeps their access through the group.
    [[ $(stat -c %A -- "$1") == d???r?[xs]* ]] || fail "The owner of $1 has closed it. Choose another base folder."
    run_logged chown -h root -- "$1"
    run_logged chmod g+w,+t -- "$1"
}

# Stops before a FOLDER is made for the user, if it exists: root never takes over a folder.
prepare_users_folder() {
    [[ ! -e $1 ]] || fail "$1 exists, and $TARGET_USER cannot write to it. Choose another base folder."
    take_back_shared_folder "${1%/*}"
}

# Runs a COMMAND that makes the folder which is its last word, and notes that folder in the ledger.
note_new_folder() {
    run_logged "$@"
    note_in_ledger folder "${*: -1}"
}
