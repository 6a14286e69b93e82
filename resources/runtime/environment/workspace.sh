# The environment's folder: whether a run may work in it, and how a generation is begun there.

declare -g CONTAINER CURRENT CURRENT_USER ENV_DIR GENERATION GOAL MODULES NAME ROOT STARTED_BY TARGET_USER

# Asked before anything in the environment's folder is run, written or removed.
require_own_folder() {
    [[ ! -e $ENV_DIR || -O $ENV_DIR ]] ||
        fail_with '%1 belongs to %2, not to %3. Choose another name or base folder.' "$ENV_DIR" "$(stat -L -c %U -- "$ENV_DIR")" "$TARGET_USER" || return
    [[ $TARGET_USER != root ]] || trusted_file "$(nearest_existing "$ENV_DIR")" "$STARTED_BY" ||
        fail_with 'Other users can change what is in %1, so it cannot hold an environment for root.' "$ENV_DIR"
}

# A script without the module "migrate" knows only today's format.
require_known_format() {
    local format
    format=$(value_of format "$(recorded_entry)")
    [[ ! $format =~ ^([4-9]|[1-9][0-9]+)$ ]] || fail_with '%1 was made by a newer Ascend Setup.' "$NAME" || return
    [[ ${format:-3} == 3 && ! -e $ENV_DIR/.state/migrated ]] || is_one_of migrate "${MODULES[@]}" ||
        fail_with '%1 was made by an earlier Ascend Setup, and this script cannot migrate it. Export the script again for this host.' "$NAME"
}

# Programs are run from these folders, so no other user may have made one.
require_own_base() {
    local folder folders=("$ROOT"/{envs,cann,tools,cache,tmp,downloads})
    [[ ${ROOT##*/} != "$TARGET_USER" ]] || folders+=("$ROOT")
    for folder in "${folders[@]}"; do
        [[ ! -e $folder || (-O $folder && ! -L $folder) ]] || is_one_of "$(stat -c %u -- "$folder")" 0 "$EUID" ||
            fail_with '%1 belongs to %2, not to %3. Choose another name or base folder.' "$folder" "$(stat -c %U -- "$folder")" "$TARGET_USER" || return
    done
}

# The command list, or a person, may have built an environment in the same folder. Ours would stand beside it unnoticed.
require_no_manual_install() {
    [[ -n $(current_generation) || -n $CONTAINER || ! -e $ENV_DIR/python/bin/python ]] ||
        fail_with '%1 holds a Python that was set up by hand, for example with the command list. Choose another name, or move that folder away.' "$ENV_DIR"
}

# Prints the active generation, after it has asked each reason not to work in this environment.
inspect_environment() {
    require_own_folder
    require_known_format
    if [[ $GOAL == install ]]; then
        require_own_base
        require_same_kind
        require_no_manual_install
    fi
    current_generation
}

# Sets CURRENT, and turns to that generation. Only root and the user can look; anyone else becomes root first.
open_environment() {
    local answer
    [[ $EUID == 0 || $TARGET_USER == "$CURRENT_USER" ]] || return 1
    home_of "$TARGET_USER" >/dev/null || { use_generation 1 && return 1; }
    answer=$(run_in user inspect_environment 2>&1) || refuse "${answer#Error: }"
    CURRENT=${answer##*[!0-9]}
    use_generation "$CURRENT"
}

make_closed_folder() {
    [[ -d $1 ]] || mkdir -m 700 -- "$1"
}

# Closes a FOLDER of this user's if it still has the MODE that it was made with, and no ACL.
close_if_unchanged() {
    [[ -d $1 && ! -L $1 && -O $1 && $(ls -ld -- "$1") != ??????????+* ]] || return 0
    # The bit for a shared group is inherited, and is nobody's choice.
    if (((8#$(stat -c %a -- "$1") & 8#777) == 8#$2 && 8#$2 != 8#700)); then run_logged chmod go= -- "$1"; fi
}

# Outside the home, no closed folder lies above an environment, so the whole of it is closed.
close_outside_home() {
    [[ $(readlink -e -- "$ENV_DIR") == "$(readlink -e -- "$HOME")"/* ]] || close_if_unchanged "$ENV_DIR" 755
}

# Makes the folders of a generation that is to be built with this BUILD id.
begin_generation() {
    local folder=$ENV_DIR/generations/$GENERATION
    mkdir -p "$ENV_DIR"
    # In a shared base folder, nobody else may get to make these.
    [[ -O $ROOT ]] || mkdir -p "$ROOT"/{cann,tools,cache,tmp,downloads}
    require_own_base
    [[ $GENERATION != "$CURRENT" ]] || return 0
    [[ -e $ENV_DIR/generations ]] || close_outside_home
    mkdir -p "$folder/.state"
    echo "$1" >"$folder/.state/unfinished"
    # With this entry, even a first install that fails can be listed and removed.
    [[ -n $CURRENT ]] || write_generation_entry "$(entry_heading)"
}

generation_is_begun() {
    [[ -d $ENV_DIR/work ]] && [[ $GENERATION == "$CURRENT" || -s $ENV_DIR/generations/$GENERATION/.state/unfinished ]] &&
        [[ -n $CURRENT || -n $(published_summary) ]]
}

workspace_is_ready() {
    read_as_user generation_is_begun && nothing_to_prune
}

# Usage: begin_workspace BUILD
begin_workspace() {
    run_in user begin_generation "$1"
    [[ $GENERATION == "$CURRENT" ]] || rm -f "$(verification_file "$TARGET_USER@$NAME")"
    echo "The environment's folder is $ENV_DIR"
    publish_summary
    prune_generations
}
