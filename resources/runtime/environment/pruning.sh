# Deletes old generations, and the checkouts that only they used.

declare -g CONTAINER ENV_DIR GENERATION KEPT

# All generations but the active one, the one before it and the one that this run works in.
old_generations() {
    local number previous
    previous=$(cat "$ENV_DIR/generations/current/previous" 2>/dev/null) || true
    for number in $(all_generations); do
        is_one_of "$number" "$(current_generation)" "$previous" "$GENERATION" || echo "$number"
    done
}

# A job that was started through a link may run in any generation.
python_is_in_use() {
    local links=("$ENV_DIR/generations/current")
    [[ ! -L $ENV_DIR/python ]] || links+=("$ENV_DIR/python")
    [[ -n $(processes_using '*' "$(generation_folder "$1")/python" "${links[@]}") ]]
}

generation_is_in_use() {
    if [[ -n $CONTAINER ]]; then run_in docker container_must_stay "$1"; else python_is_in_use "$1"; fi
}

unused_generations() {
    local number
    for number in $(read_as_user old_generations); do generation_is_in_use "$number" || echo "$number"; done
}

nothing_to_prune() {
    [[ -z $(unused_generations) ]]
}

# Deletes the generations with these NUMBERS, which nothing uses.
delete_generations() {
    local number
    (($#)) || return 0
    for number in "$@"; do
        echo "Old version $number is deleted, since nothing uses it."
        if [[ -z $CONTAINER ]] || discard_containers true "$number"; then run_in user discard_generation "$number"; fi
    done
    run_in user discard_checkouts
    publish_summary
}

prune_generations() {
    # shellcheck disable=SC2046 # The list is split on purpose.
    delete_generations $(unused_generations)
}

# Prints this user's caches and downloads in a base FOLDER. A container is made from the files in "build".
caches_in() {
    local path fetched=$1/downloads/fetched
    [[ $1 != /var/cache/ascend-setup ]] || fetched=$1/fetched
    for path in "$1"/cache/{pip,{uv,conda}-unpacked,uv-????????????????} "$fetched"/*; do
        if [[ -O $path && ! -L $path && $path != */fetched/build && (! -d $path || -n $(ls -A -- "$path")) ]]; then printf '%s\n' "$path"; fi
    done
}

# Nobody has been given such a Python TREE, so all of it is ours.
python_was_never_finished() {
    [[ -e ${1%/*}/.state/unfinished && ! -f $(listing_of "$1") ]]
}

is_own_python() {
    [[ -d $1 && ! -L $1 && -e ${1%/*}/.state/python ]]
}

# Lists the empty folders that were made in a Python TREE after its listing, and that held none of our files.
list_users_python_folders() {
    [[ -f $(listing_of "$1") ]] || return 0
    (cd "$1" && list_empty_folders -newer "$(listing_of "$1")" ! -path '*.egg-info*') |
        except_listed <(LC_ALL=C sed -nE ':up; s|^[^ ]* [^ ]* (.*)/[^/]*$|0 0 \1|p; t up' "$(listing_of "$1")")
}

delete_own_python_files() {
    local folder spared=(! -path './src/*')
    is_own_python "$1" || return 0
    if python_was_never_finished "$1"; then
        find "$1" -mindepth 1 -maxdepth 1 ! \( -name src -type d \) -exec rm -rf -- {} +
    else
        while IFS= read -r -d '' folder; do spared+=(! -samefile "./$folder"); done < <(list_users_python_folders "$1" | listed_paths)
        (cd "$1" && list_files | compare_with_listed -12 <(list_own_files "$1") | listed_paths | xargs -0r rm -f --)
        (cd "$1" && find . -depth -mindepth 1 "${spared[@]}" \( -path '*/__pycache__/*.pyc' -o -path '*.egg-info/*' ! -type d -o -type d -empty \) -delete)
    fi
}

# Deletes our files and then moves what is left, so that it needs no free space: TREE NUMBER.
discard_python() {
    local path kept=$KEPT/generation-$2/python
    is_own_python "$1" || return 0
    delete_own_python_files "$1"
    echo "Deleted what was installed in $1"
    while IFS= read -r -d '' path; do
        [[ -d $kept ]] || echo "Keeping what was added to $1, or edited there, in $kept"
        make_kept_folder
        mkdir -p "$kept"
        mv --backup=numbered -t "$kept" -- "$path"
    done < <(find "$1" -mindepth 1 -maxdepth 1 ! \( -name src -type d \) -print0)
    rmdir "$1" 2>/dev/null || true
}

discard_generation() {
    local records=$ENV_DIR/generations/$1 folder
    folder=$(generation_folder "$1")
    if [[ -f $records/handover.txt ]] && sheet_is_unedited "$records"; then rm "$records/handover.txt"; fi
    rm -f "$records"/{entry,previous,size,handover.sum,committed,users-packages,users-lines}
    discard_python "$folder/python" "$1"
    if activation_was_edited "$folder"; then keep_aside "$folder/.state/activate.sh" activate.sh; fi
    rm -f "$folder"/.state/{python,python.files,runtime,recipe,packages,constraints.txt,requirements.txt,required.txt,wanted.txt,preferred.txt,cxx-abi} \
        "$folder"/.state/{activate,activate.sh,mirrors.sh,pinned.txt,unfinished}
    rm -rf "$folder/.state/bin"
    [[ -d $records ]] || return 0
    [[ $1 == 0 ]] || rm -f "$records"/.state/checkouts/*
    find "$records" -maxdepth 1 -lname '../../*' -delete
    find "$records" -type d -empty -delete
    [[ ! -e $records ]] || keep_aside "$records" "generation-$1-files"
}

# Whether a checkout's FOLDER holds anything of the user's, or a link by which an old path leads to it. One that cannot be read may.
checkout_holds_work() {
    local count
    count=$(set -o pipefail && list_users_checkout_files "$1" | wc -l) || return 0
    ((count > 0))
}

discard_checkouts() {
    local folder link
    while IFS= read -r folder; do
        for link in "$ENV_DIR"/generations/*/"${folder##*/}"; do
            if [[ $link -ef $folder ]]; then continue 2; fi
        done
        if checkout_holds_work "$folder"; then continue; fi
        run_logged rm -rf -- "$folder"
        rm -f "${folder%/*}"/.state/{checkouts/,}"${folder##*/}"{.fingerprint,.files,.new} "${folder%/*}/.state/checkouts/${folder##*/}"
    done < <(all_checkouts)
    rmdir "$ENV_DIR"/checkouts/*/{.state/checkouts,.state,} "$ENV_DIR/checkouts" 2>/dev/null || true
    link_current_generation
}
