# An environment's generations. Each is built in generations/N, and the link generations/current names the active one.

declare -g CONTAINER CURRENT ENV_DIR GENERATION GEN_DIR GOAL NAME RECIPE_HASH

# Whether a RECORDED hash stands for the same thing as the WANTED one.
is_same_hash() {
    [[ $1 == "$2" ]] || is_earlier_hash "$1" "$2"
}

# What a step of the environment in a FOLDER recorded when it ended well: FOLDER python|runtime|recipe.
recorded_state() {
    local line=''
    [[ ! -f $1/.state/$2 ]] || { read -r -n 4096 line <"$1/.state/$2"; } 2>/dev/null || true
    printf '%s\n' "$line"
}

# Generation 0 is made only by a migration, and its files lie in the environment's folder itself.
generation_folder() {
    if [[ ${1:-0} == 0 ]]; then printf '%s\n' "$ENV_DIR"; else printf '%s\n' "$ENV_DIR/generations/$1"; fi
}

# Prints the number of the active generation, if there is one.
current_generation() {
    local number
    number=$(readlink "$ENV_DIR/generations/current" || earlier_generation)
    if [[ $number =~ ^[0-9]+$ ]]; then echo "$number"; fi
}

all_generations() {
    local folder
    {
        earlier_generation
        for folder in "$ENV_DIR"/generations/*; do
            if [[ ${folder##*/} =~ ^[0-9]+$ && -e $folder/.state ]]; then echo "${folder##*/}"; fi
        done
    } | sort -nu
}

# The unfinished generation that was begun with this BUILD id, or else a new one, above this NUMBER.
next_generation() {
    local number next=$((${2:-0} + 1))
    for number in $(all_generations); do
        if [[ $(recorded_state "$ENV_DIR/generations/$number" unfinished) == "$1" ]]; then
            echo "$number"
            return 0
        fi
        ((number < next)) || next=$((number + 1))
    done
    while [[ -e $ENV_DIR/generations/$next ]]; do next=$((next + 1)); done
    echo "$next"
}

# Makes the generation with this NUMBER the one that steps work in.
use_generation() {
    GENERATION=$1 GEN_DIR=$(generation_folder "$1")
    if [[ -n $CONTAINER ]]; then find_container; fi
}

# A finished generation is never changed: unless it fits, a new one is built beside it. Usage: choose_generation BUILD
choose_generation() {
    local highest=''
    open_environment || return 0
    if [[ -z $CURRENT ]] || ! is_same_hash "$(entry_value "$CURRENT" recipe)" "$RECIPE_HASH" || ! generation_fits >/dev/null 2>&1; then
        [[ -z $CONTAINER ]] || highest=$(highest_container)
        use_generation "$(read_as_user next_generation "$1" "$highest")"
    fi
}

# Whether this run builds a generation to take the place of another.
is_change() {
    [[ -n $CURRENT && $CURRENT != "$GENERATION" ]]
}

generation_is_current() {
    [[ $(readlink "$ENV_DIR/generations/current") == "$GENERATION" ]]
}

require_unfinished_generation() {
    [[ -e $GEN_DIR/.state/unfinished ]] || fail "$NAME has changed while this was running. Run it again."
}

require_finished_generation() {
    [[ -n $(entry_value "$GENERATION" recipe) ]] || fail_with '%1 has no finished version %2 to go back to.' "$NAME" "$GENERATION"
}

# The switch: one rename. After a power cut it must not name a generation whose files were still in memory.
publish_generation() {
    local all=$ENV_DIR/generations
    if is_change; then echo "$CURRENT" >"$all/$GENERATION/previous"; fi
    flush_to_disk "$all"
    rm -f "$all/$GENERATION"/{.state/unfinished,committed}
    ln -sfnT "$GENERATION" "$all/next"
    mv -T "$all/next" "$all/current"
    echo "$NAME is at version $GENERATION."
}

# Lets the environment's own "python" and checkouts lead to those of the active generation.
link_current_generation() {
    local path
    for path in "$ENV_DIR"/*; do
        [[ -L $path ]] || continue
        case $(readlink "$path") in
        generations/current/*) [[ -e $path ]] || rm "$path" ;;
        checkouts/*/"${path##*/}") [[ ! -e $ENV_DIR/generations/current/${path##*/} ]] || rm "$path" ;;
        esac
    done
    for path in "$ENV_DIR"/generations/current/{*/,handover.txt}; do
        path=${path%/}
        if [[ -e $path && ! -e $ENV_DIR/${path##*/} && ! -L $ENV_DIR/${path##*/} ]]; then
            ln -s "generations/current/${path##*/}" "$ENV_DIR/${path##*/}"
        fi
    done
}

# Usage: record_size NUMBER KILOBYTES
record_size() {
    rm -f "$ENV_DIR/generations/$1/size"
    echo "$2" >"$ENV_DIR/generations/$1/size"
}

# Records the disk that the generation with this NUMBER holds, beyond what the OTHER one holds too.
measure_generation() {
    local all=$ENV_DIR/generations size=0 more path
    while read -r more path; do
        if [[ $path == "$all/$1"/* ]]; then size=$((size + more)); fi
    done < <(du -sk "$all/$2"/*/ "$all/$1"/*/ 2>/dev/null)
    record_size "$1" "$size"
}

switch_python() {
    if is_change; then
        move_checkout_files "$GEN_DIR"
        measure_generation "$CURRENT" "$GENERATION"
    fi
    measure_generation "$GENERATION" none
    publish_generation
    link_current_generation
}

# Makes the generation that steps work in the active one.
switch_generation() {
    if [[ -n $CONTAINER ]]; then
        run_in docker switch_container
    else
        [[ $GOAL != install ]] || run_in user write_activate_stub
        run_in user switch_python
    fi
    publish_summary
    [[ $GOAL != install ]] || prune_generations
}

generation_is_active() {
    read_as_user summary_is_current && { [[ -z $CONTAINER ]] || run_in docker active_container_is_named; }
}

report_unswitched() {
    if is_change && ! read_as_user generation_is_current; then echo "$NAME was not switched, and is as it was."; fi
}
