# Brings an environment of an earlier release to today's format.

declare -g CONTAINER CURRENT ENV_DIR GOAL MODEL_CACHES NAME TARGET_USER

# An environment that is new, or that was made in today's format, has nothing to migrate.
has_nothing_to_migrate() {
    local link
    link=$(environment_link)
    if [[ -e $ENV_DIR/.state/migrated ]]; then
        [[ $GOAL != install || -e $ENV_DIR/.state/protected ]]
    else
        [[ ! -d $ENV_DIR ]] || { ! has_first_release_layout && ! grep -qsx 'format=[12]' "$link" "$ENV_DIR"/generations/*/entry; }
    fi
}

environment_is_migrated() {
    ! home_of "$TARGET_USER" >/dev/null || run_in user has_nothing_to_migrate
}

# Moves the first release's lines out of the activate file, to where generation 0 keeps them.
migrate_activation() {
    [[ $CURRENT == 0 && ! -e $ENV_DIR/.state/activate.sh ]] || return 0
    grep -avxFf <(earlier_activate_lines && echo) "$ENV_DIR/activate" >"$ENV_DIR/.state/activate.sh" || true
    stamp_activation "$ENV_DIR" first
}

# Gives a TREE its listing, before we change anything that its times stand for.
ensure_listing() {
    [[ ! -f $(listing_of "$1") ]] || return 0
    (list_earlier_files "$1") >"${1%/*}/.state/new.files"
    mv "${1%/*}/.state/new.files" "$(listing_of "$1")"
}

# Gives generation 0 a folder of links, as the others have.
adopt_first_generation() {
    local folder=$ENV_DIR/generations/0 name
    has_first_release_layout || return 0
    mkdir -p "$folder"
    for name in .state python $(cd "$ENV_DIR" && own_checkouts); do
        if [[ -d $ENV_DIR/$name ]]; then ln -sfnT "../../$name" "$folder/$name"; fi
    done
    [[ ! -f $(environment_link) ]] || GENERATION=0 write_generation_entry "$(read_entry "$folder/entry")"
    ln -sT 0 "$ENV_DIR/generations/current"
}

# Deletes the copies of the entry that earlier releases kept for the admins.
delete_private_entry() {
    rm -f "$(own_state)/private/$TARGET_USER@$NAME" 2>/dev/null || true
}

# The user's part of the migration. It moves no file, so running jobs go on.
migrate_records() {
    local folder number
    [[ -d $ENV_DIR ]] || return 0
    mkdir -p "$ENV_DIR/.state"
    while IFS= read -r folder; do ensure_listing "$folder"; done < <(all_checkouts)
    if is_own_python "$ENV_DIR/python"; then ensure_listing "$ENV_DIR/python"; fi
    adopt_first_generation
    for number in $(all_generations); do
        [[ ! -f $ENV_DIR/generations/$number/entry ]] || GENERATION=$number write_generation_entry "$(generation_entry "$number")"
    done
    if [[ $GOAL == install ]]; then
        [[ -n $CONTAINER || $CURRENT != 0 || ! -f $ENV_DIR/activate ]] || write_activate_stub
        protect_environment
    fi
    delete_private_entry
    touch "$ENV_DIR/.state/migrated"
}

migrate_environment() {
    run_in user migrate_records
    delete_private_entry
    publish_summary
}

# A commit renews the times that stand in for the first release's listings.
ensure_container_listing() {
    [[ ! -e $ENV_DIR/.state/image.files ]] || return 0
    mkdir -p "$ENV_DIR/.state"
    list_own_container_files >"$ENV_DIR/.state/new.files"
    : >"$ENV_DIR/.state/installed.files"
    mv "$ENV_DIR/.state/new.files" "$ENV_DIR/.state/image.files"
}

# An earlier release gave root the folders that it copied from container to container.
return_folders_to_user() {
    [[ ! -e /etc/ascend-setup-user ]] || change_owner "$(head -n 1 /etc/passwd | cut -d: -f3,4)" -type d -uid 0
}

# The first release kept downloaded models inside the container.
link_model_caches() {
    local cache
    for cache in "${MODEL_CACHES[@]}"; do
        [[ ! -d ${cache#*:} ]] || link_to_work "${cache#*:}" "/work/cache/${cache%%:*}"
    done
}

# A container can be migrated only while it runs and is idle, so that is done just before a change replaces it.
migrate_container() {
    [[ $CURRENT != 0 ]] || as_container_root ensure_container_listing
    as_container_root return_folders_to_user
    [[ $CURRENT != 0 ]] || in_container link_model_caches
}
