# Decides whose a file is. It is ours only if it was listed when we made it and is unchanged since; all else is the user's.
# A listing has a line "SIZE TIME PATH" for each file and link, with NUL for a line break in a name.

declare -g CURRENT ENV_DIR GEN_DIR KEPT

# Lists what passes these find TESTS below the working folder, without what Python and git rewrite by themselves.
# shellcheck disable=SC2120 # Other modules pass the tests.
list_files() {
    find . -ignore_readdir_race "$@" \( -type f -o -type l \) ! -path '*/__pycache__/*.pyc' ! -path '*.egg-info/*' \
        ! -path '*/.git/index' -printf '%s %T@ %P\0' | tr '\n\0' '\0\n'
}

# Lists the empty folders that pass these find TESTS, in the same form. No listing has them, so their time tells whose they are.
list_empty_folders() {
    find . -ignore_readdir_race -mindepth 1 "$@" -type d -empty ! -path '*/.git/*' ! -name __pycache__ ! -perm -1000 \
        -printf '0 0 %P\0' | tr '\n\0' '\0\n'
}

# Compares the listing on standard input with that in a FILE, by these OPTIONS of comm: OPTIONS FILE.
# tar and Docker's images keep only whole seconds, so a file that came through one of them is still the listed one.
compare_with_listed() {
    LC_ALL=C sort | LC_ALL=C comm "$1" - <(LC_ALL=C sed -E 'p; s/^([0-9]+ [0-9]+)\.[0-9]+/\1.0000000000/' "$2" | LC_ALL=C sort -u)
}

except_listed() {
    compare_with_listed -23 "$1"
}

# Turns a listing into paths that end in NUL.
listed_paths() {
    cut -d' ' -f3- | tr '\n\0' '\0\n'
}

# Where the listing of a TREE, which is a Python or a checkout, is kept.
listing_of() {
    printf '%s\n' "${1%/*}/.state/${1##*/}.files"
}

record_own_files() {
    (cd "$1" && list_files) >"${1%/*}/.state/new.files"
    mv "${1%/*}/.state/new.files" "$(listing_of "$1")"
}

# Prints the listing of our own files in a TREE.
list_own_files() {
    if [[ -f $(listing_of "$1") ]]; then cat "$(listing_of "$1")"; else list_earlier_files "$1"; fi
}

list_users_files() {
    (cd "$1" && list_files) | except_listed <(list_own_files "$1")
}

list_users_checkout_files() {
    local record
    record=$(listing_of "$1")
    [[ -f $record ]] || record=${1%/*}/.state/checkouts/${1##*/}
    list_users_files "$1" && (cd "$1" && list_empty_folders -newer "$record")
}

# The checkouts of the working folder that this product made and that still exist.
own_checkouts() {
    local record
    for record in .state/checkouts/*; do
        if [[ -f $record && -d ${record##*/} ]]; then echo "${record##*/}"; fi
    done
}

# Prints the real folder of each checkout that was made for this environment.
all_checkouts() {
    local base name
    for base in "$ENV_DIR" "$ENV_DIR"/checkouts/*; do
        for name in $(cd "$base" 2>/dev/null && own_checkouts); do
            [[ -L $base/$name ]] || printf '%s\n' "$base/$name"
        done
    done
}

# Prints the real folder of each of the generation's checkouts that nobody has been given yet.
new_checkouts() {
    local folder
    for folder in $(cd "$GEN_DIR" && own_checkouts); do
        folder=$(readlink -e -- "$GEN_DIR/$folder")
        if [[ -e ${folder%/*}/.state/${folder##*/}.new ]]; then printf '%s\n' "$folder"; fi
    done
}

# Files that a recipe writes into a new checkout are recorded as ours. This ends that, so that later files are the user's.
# With "edited", it does so only for a checkout in which someone has written already.
# shellcheck disable=SC2120 # Another module passes that.
stop_claiming_new_files() {
    local folder
    new_checkouts | while IFS= read -r folder; do
        if [[ ${1-} != edited || $(list_users_files "$folder" | wc -l) != 0 ]]; then rm "${folder%/*}/.state/${folder##*/}.new"; fi
    done
}

record_new_checkouts() {
    local folder
    new_checkouts | while IFS= read -r folder; do record_own_files "$folder"; done
}

# Lists our files in a new Python. From here on, a new or changed file is the user's.
write_python_manifest() {
    [[ -e $GEN_DIR/.state/unfinished && ! -f $(listing_of "$GEN_DIR/python") ]] || return 0
    record_own_files "$GEN_DIR/python"
    stop_claiming_new_files
}

# Moves the user's files from the checkouts of the active generation into those of the generation in a FOLDER.
move_checkout_files() {
    local name folder from to checkouts
    for name in $(cd "$1" && own_checkouts); do
        checkouts=()
        while IFS= read -r folder; do
            if [[ ${folder##*/} == "$name" ]]; then checkouts+=("$(readlink -e -- "$folder")"); fi
        done < <(all_checkouts)
        ((${#checkouts[@]} > 1)) || continue
        to=$(readlink -e -- "$1/$name")
        from=$(readlink -e -- "$(generation_folder "$CURRENT")/$name") || from=$to
        with_input runtime/environment/move_users_files.py python3 -I - "$from" "$to" "$KEPT/$name" "${checkouts[@]}"
    done
}

# This run's own new folder for what must be moved out of the way.
make_kept_folder() {
    (umask 077 && mkdir -p "$KEPT")
}

# Done before a FILE that may hold the user's edits is written afresh.
keep_copy() {
    make_kept_folder
    cp -p --backup=numbered -- "$1" "$KEPT"
    echo "$1 may have been edited, so a copy is kept in $KEPT"
}

# Moves a FILE or folder of the user's out of the way: FILE NAME.
keep_aside() {
    make_kept_folder
    mv --backup=numbered -T -- "$1" "$KEPT/$2"
    echo "Kept $1 as $KEPT/$2"
}

# Runs a sed SCRIPT on a FILE within the blocks that the file has, so that neither a full disk nor a closed folder stops it.
edit_in_place() {
    local text
    text=$(LC_ALL=C sed -- "$1" "$2" | base64) || return
    printf %s "$text" | base64 -d | dd of="$2" conv=notrunc,nocreat status=none &&
        truncate -s "$(printf %s "$text" | base64 -d | wc -c)" -- "$2"
}
