# Removes an environment. It needs only the entry.

declare -g ENV_DIR NAME ROOT TARGET_USER

# From its first step on, a removal no longer lists the environment as complete. Edits these ENTRIES, with no free space.
forget_completion() {
    local entry
    for entry in "$@"; do
        if [[ -f $entry && -O $entry || $EUID == 0 && -f $entry ]]; then edit_in_place '/^recipe=/d' "$entry"; fi
    done
}

forget_generations() {
    local file
    own_summaries | while IFS= read -r file; do forget_completion "$file"; done
    if [[ -O $ENV_DIR ]]; then forget_completion "$ENV_DIR"/generations/[0-9]*/entry; fi
    [[ -L $(environment_link) ]] || forget_completion "$(environment_link)"
}

begin_removal() {
    if ((EUID == 0)); then forget_completion "/var/lib/ascend-setup/environments/$TARGET_USER@$NAME"; fi
    run_in user forget_generations
}

containers_are_gone() {
    ! have docker || { docker_answers && [[ -z $(own_containers) ]]; }
}

list_container_programs() {
    local name
    own_containers 2>/dev/null | while read -r _ name; do container_programs "$name" | sed "s/^ */$name: /"; done
}

require_idle_containers() {
    local busy
    docker_answers || fail_with "Docker does not answer, so the container's contents cannot be checked. Start Docker, and try again."
    busy=$(list_container_programs | paste -sd ';') || true
    [[ -z $busy ]] || fail_with 'Programs are running in the container. Ascend Setup does not end them: %1' "$busy"
}

# Until the user's files are out, the environment stays whole, and its user keeps the way in.
remove_containers() {
    local numbers
    numbers=$(run_in docker own_containers | cut -d' ' -f1 | sort -un)
    # shellcheck disable=SC2086 # The list is split on purpose.
    discard_containers begin_removal $numbers
    if ((EUID == 0)); then revoke_access; fi
    run_in docker remove_build_folder
}

remove_build_folder() {
    rm -rf "$(build_folder)"
}

environment_files_are_gone() {
    [[ ! -L $(environment_link) && ! -O $(environment_link) ]] && { [[ -z $(own_summaries) || -z $(published_summary) ]]; } &&
        [[ ! -O $ENV_DIR || (! -e $ENV_DIR/generations && -z $(all_generations)) ]]
}

# A shell that has only sourced the activate file is no job.
list_python_processes() {
    processes_using '*/python*' "$ENV_DIR/python" "$ENV_DIR/generations"
}

require_unused_python() {
    local busy
    require_no_run_of_user
    busy=$(list_python_processes | paste -sd ' ')
    [[ -z $busy ]] || fail_with 'These processes use %1. Ascend Setup does not end them: %2' "$ENV_DIR" "$busy"
}

unedited_examples() {
    [[ -f $ENV_DIR/.state/examples ]] || return 0
    (cd "$ENV_DIR" && LC_ALL=C sha256sum -c .state/examples 2>/dev/null) | sed -n 's/: OK$//p' || true
}

remove_own_folder() {
    local number current link
    cd "$ENV_DIR" || return
    current=$(current_generation)
    if [[ -f activate ]] && activate_is_ours; then rm activate; fi
    # First, since making the folder for what is kept needs a little space.
    for number in $(all_generations); do delete_own_python_files "$(generation_folder "$number")/python"; done
    if [[ -f activate ]]; then keep_aside activate activate; fi
    for number in $(all_generations); do [[ $number == "$current" ]] || discard_generation "$number"; done
    discard_checkouts
    # A checkout that stays keeps its path.
    for link in *; do
        [[ $(readlink -- "$link") == generations/current/* ]] || continue
        if [[ -L generations/current/$link ]]; then
            number=$(readlink "generations/current/$link")
            ln -sfnT "${number#../../}" "$link"
        fi
    done
    [[ -z $current ]] || discard_generation "$current"
    find generations -maxdepth 1 -type l \( -name current -o -name next \) -delete 2>/dev/null || true
    discard_checkouts
    find . -maxdepth 1 -lname 'checkouts/*' -xtype l -delete
    unedited_examples | xargs -r rm -f --
    rm -f .state/{examples,migrated,protected,copy} work/.password
    rmdir generations 2>/dev/null || [[ ! -e generations ]] || keep_aside generations generations
    rmdir examples src .state/checkouts .state work/outputs/* work/outputs work/cache/* work/cache work/home work/datasets work/weights work 2>/dev/null || true
    cd /
    rmdir "$ENV_DIR" 2>/dev/null || echo "What is left in $ENV_DIR is yours."
}

# Prints the user's caches in the base folder, unless another environment there may use them. Root's shared downloads stay.
# With "all", each of the user's environments is to go, and the last one by name lists the caches.
unused_caches() {
    local path
    for path in "$ROOT"/envs/*/{generations,.state/python}; do
        [[ ! -e $path || $path == "$ENV_DIR"/* || ($1 == all && -O $path && $path < $ENV_DIR/) ]] || return 0
    done
    linked_caches
    for path in "$ROOT"/cache/{pip,{uv,conda}-unpacked,uv-????????????????} "$ROOT/downloads/fetched"; do
        if [[ -O $path && ! -L $path ]]; then printf '%s\n' "$path"; fi
    done
}

remove_own_entries() {
    share_summary ''
    [[ ! -L $(environment_link) && ! -O $(environment_link) ]] || rm -f "$(environment_link)"
}

# Usage: remove_users_files CALLERS-UID
remove_users_files() {
    unused_caches '' | xargs -r -d '\n' rm -rf --
    if [[ -O $ENV_DIR ]]; then
        remove_own_folder
    elif [[ -e $ENV_DIR ]]; then
        echo "$ENV_DIR is someone else's now, and is left alone."
    fi
    deactivate_from_bashrc
    remove_own_entries
    delete_private_entry
    # A user cannot delete root's summary, so this says that it no longer holds.
    if [[ $1 != 0 && -e /var/lib/ascend-setup/environments/$TARGET_USER@$NAME ]]; then share_summary removed=yes; fi
}

remove_environment_files() {
    begin_removal
    run_in user remove_users_files "$EUID"
}

# Usage: find_orphaned_entries -print|-delete
find_orphaned_entries() {
    find /var/lib/ascend-setup/shared /var/tmp -maxdepth 1 -name "ascend-setup.??????.$TARGET_USER@$NAME" -nouser "$1" 2>/dev/null || true
}

root_has_no_entry() {
    ((EUID != 0)) ||
        [[ ! -e /var/lib/ascend-setup/environments/$TARGET_USER@$NAME && ! -e $(access_rule) && -z $(find_orphaned_entries -print) ]]
}

remove_ledger_entry() {
    revoke_access
    find_orphaned_entries -delete
    rm -f /var/lib/ascend-setup/{environments,applied}/"$TARGET_USER@$NAME"
    delete_private_entry
    note_in_ledger environment-removed "$TARGET_USER@$NAME" || echo 'There is no room to record this removal.'
}

has_no_entry() {
    [[ ! -L $(environment_link) && $(list_summaries)$'\n' != *[./]"$TARGET_USER@$NAME"$'\n'* ]]
}

# It names no folder that can be trusted, so nothing else goes. Root also deletes the copies that others made under its name.
remove_damaged_entry() {
    local file
    run_in user remove_own_entries
    ((EUID == 0)) || return 0
    for file in {/var/lib/ascend-setup/shared,/var/tmp}/ascend-setup.??????."$TARGET_USER@$NAME"; do rm -f -- "$file"; done
    remove_ledger_entry
}
