# shellcheck shell=bash disable=SC2153
# The ledger: shared things that this product made, and an entry for each environment.

own_state() {
    state_of "$(id -un)"
}

# Adds a line to the ledger of shared things that this product made: KIND WHAT.
note_in_ledger() {
    local ledger
    ledger=$(own_state)/ledger
    mkdir -p "${ledger%/*}"
    [[ -s $ledger ]] || echo 'format=1' >"$ledger"
    printf '%s\t%s\t%s\t%s\n' "$(date -u +%FT%TZ)" "$STARTED_BY" "$1" "$2" >>"$ledger"
}

# Whether root's ledger has a line for this thing: KIND WHAT.
ledger_has() {
    [[ $(cut -f 3,4 /var/lib/ascend-setup/ledger 2>/dev/null)$'\n' == *$'\n'"$1"$'\t'"$2"$'\n'* ]]
}

users_entry() {
    printf '%s\n' "$USER_STATE/environments/$TARGET_USER@$NAME"
}

# What the entry says before anything is installed, so that even a failed install can be removed.
entry_heading() {
    printf '%s\n' format=2 "name=$NAME" "user=$TARGET_USER" "folder=$ENV_DIR" "container=$CONTAINER_NAME" \
        "ports=${OWN_PORTS[*]}"
    [[ -n $CONTAINER ]] || printf '%s\n' "cann_root=$CANN_ROOT"
    printf 'profile=%s\n' "${PROFILE[@]}"
}

# Homes may be closed, so a user also leaves their ENTRY where all can read it and nobody else can change it. Its name
# is random, so that nobody can take it first. With no entry, it only takes the old ones away.
share_entry() {
    local folder=/var/lib/ascend-setup/shared file=''
    [[ -w $folder ]] || folder=/var/tmp
    if [[ -n $1 ]]; then
        file=$(mktemp --suffix=".$TARGET_USER@$NAME" "$folder/ascend-setup.XXXXXX")
        printf '%s\n' "$1" >"$file"
        chmod 644 "$file"
    fi
    find /var/lib/ascend-setup/shared /var/tmp -maxdepth 1 -name "ascend-setup.??????.$TARGET_USER@$NAME" -uid "$EUID" \
        ! -path "$file" -delete 2>/dev/null || true
}

# Everyone may read an entry. A mirror's path may hold a token, so that stands only in a private copy.
write_entry() {
    local state public
    state=$(own_state)
    public=$(sed -E '/^(previous-)?profile= /s#(://[^/"]+)/[^"]+#\1/hidden#' <<<"$1")
    mkdir -p "$state/environments"
    printf '%s\n' "$public" >"$state/entry.new"
    mv "$state/entry.new" "$state/environments/$TARGET_USER@$NAME"
    ((EUID == 0)) || share_entry "$public"
    rm -f "$state/private/$TARGET_USER@$NAME"
    [[ $public != "$1" ]] || return 0
    mkdir -p "$state/private"
    (umask 077 && printf '%s\n' "$1" >"$state/private.new")
    open_to_admins "$state/private.new"
    mv "$state/private.new" "$state/private/$TARGET_USER@$NAME"
}

# An entry passes through its user's files. Root trusts the profile in it only if that is one which root has applied.
note_applied_profile() {
    local file=/var/lib/ascend-setup/applied/$TARGET_USER@$NAME
    mkdir -p "${file%/*}"
    {
        applied_profiles "${file##*/}"
        if [[ $GOAL == install ]]; then printf 'profile=%s\n' "${PROFILE[@]}" | profile_sum; fi
    } | sort -u >"$file.new"
    mv "$file.new" "$file"
}

# Root keeps a copy of what it sets up for others, so that an admin can list and remove it.
store_entry() {
    ((EUID != 0)) || install -d -m 1777 /var/lib/ascend-setup/shared
    if ((EUID == 0)) && [[ $TARGET_USER != root ]]; then note_applied_profile; fi
    run_in user write_entry "$1"
    if ((EUID == 0)) && [[ $TARGET_USER != root ]]; then write_entry "$1"; fi
}

store_generations() {
    local entry
    if entry=$(run_in user describe_generations "$ENV_DIR"); then store_entry "$entry"; fi
}

# Prints the lines of an entry that say what kind of environment it is.
kind_of_entry() {
    grep -aE '^(folder=|profile=(framework|variant|method):)' | tr -d '"' || true
}

require_same_kind() {
    [[ ! -f $(users_entry) || $(kind_of_entry <"$(users_entry)") == "$(entry_heading | kind_of_entry)" ]] ||
        fail "The name $NAME is taken: that environment holds another framework, model or method, or has another base folder."
}

stored_heading() {
    grep -aE '^(format|name|user|folder|container|ports|cann_root|profile)='
}

# An environment that has a generation keeps its entry until the next one is true.
workspace_is_ready() {
    run_in user generation_is_begun && nothing_to_prune || return
    [[ -n $CURRENT ]] || [[ $(run_in user cat "$(users_entry)" | kind_of_entry) == "$(entry_heading | kind_of_entry)" ]]
}

# Usage: make_workspace BUILD
make_workspace() {
    [[ -n $CURRENT ]] || store_entry "$(entry_heading)"
    run_in user begin_generation "$1"
    echo "The environment's folder is $ENV_DIR"
    run_in user protect_environment
    [[ -z $CURRENT ]] || store_generations
    prune_generations
}

# What is in the generation now. A plan reads this where it cannot look into the environment itself.
describe_environment() {
    local folder pin installed
    enter_environment
    cd "$GEN_DIR" || return
    for folder in $(own_checkouts); do echo "commit=$folder $(value_in ".state/checkouts/$folder" commit)"; done
    installed=$(installed_packages)
    for pin in "${FINAL_PINS[@]}"; do
        echo "package=$(grep -m 1 "^${pin%%==*}==" <<<"$installed")"
    done
    printf '%s\n' "runtime=$(recorded_state . runtime)" "activate=$(recorded_activate_stamp .)"
    [[ ! -f $ENV_DIR/.state/examples ]] || sed 's|.*examples/|example=|' "$ENV_DIR/.state/examples"
}

describe_container() {
    local image
    image=$(base_image_of "$CONTAINER")
    echo "image=$(docker image inspect -f '{{range .RepoDigests}}{{.}} {{end}}{{.Id}}' "$image")"
    echo "settings=$(label_of container "$CONTAINER" settings)"
    in_container describe_environment
}

full_entry() {
    entry_heading
    echo "recipe=${RECIPE_HASHES[0]}"
    describe_installed
}

# What people install later is drift, which Verify reports. So the entry is rewritten only by a run that changes something.
environment_is_recorded() {
    local entry
    entry=$(run_in user generation_entry "$GENERATION") &&
        [[ $(stored_heading <<<"$entry") == "$(entry_heading)" && $entry == *$'\n'recipe=* ]] &&
        [[ -z $CHANGED || $entry == "$(full_entry)" ]] || return
    is_change || has_switch
}

# Lists the packages of the install, before any are added by hand.
record_packages() {
    enter_environment
    [[ -e $GEN_DIR/.state/packages ]] || installed_packages >"$GEN_DIR/.state/packages"
}

seal_python() {
    [[ -e $GEN_DIR/.state/unfinished && ! -f $(listing_of "$GEN_DIR/python") ]] || return 0
    record_own_files "$GEN_DIR/python"
    settle_checkouts
}

write_generation_entry() {
    [[ $GENERATION != 0 ]] || adopt_first_generation
    (umask 077 && printf '%s\n' "$1" >"$ENV_DIR/generations/$GENERATION/entry.new")
    mv "$ENV_DIR/generations/$GENERATION"/entry{.new,}
}

# With no other generation to protect, this one counts at once.
record_environment() {
    local entry
    entry=$(full_entry)
    run_in user write_generation_entry "$entry"
    grep -E '^(commit|package|image)=' <<<"$entry" || true
    is_change || do_switch
}

ledger_is_current() {
    generation_is_current && [[ $(value_in "$(users_entry)" generation) == "$GENERATION" ]]
}
