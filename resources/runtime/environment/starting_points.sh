# What else a user starts from: a line in .bashrc, the examples and the handover sheet.

declare -g CHANGED ENV_DIR GENERATION NAME RUN_FOLDER TARGET_USER

# Usage: bashrc_line FOLDER NAME
bashrc_line() {
    printf 'source %q # ascend-setup:%s\n' "$1/activate" "$2"
}

bashrc_activates() {
    grep -qsaxF -- "$(bashrc_line "$ENV_DIR" "$NAME")" "$HOME/.bashrc"
}

activate_from_bashrc() {
    if [[ -n $(tail -c 1 "$HOME/.bashrc" 2>/dev/null) ]]; then echo >>"$HOME/.bashrc"; fi
    bashrc_line "$ENV_DIR" "$NAME" >>"$HOME/.bashrc"
}

bashrc_does_not_activate() {
    ! bashrc_activates
}

# The file may be in any encoding, and a link. It is replaced in one step, and every other byte stays.
deactivate_from_bashrc() {
    local lines
    bashrc_activates || return 0
    lines=$(LC_ALL=C grep -anxF -- "$(bashrc_line "$ENV_DIR" "$NAME")" "$HOME/.bashrc" | sed 's/:.*/d/')
    LC_ALL=C sed -i --follow-symlinks "$lines" "$HOME/.bashrc"
}

# Whether a FILE holds the plan's file of this NAME: NAME FILE.
file_is_current() {
    [[ -x $2 && $(plan_file "$1") == "$(<"$2")" ]]
}

examples_exist() {
    local name
    for name in "$@"; do [[ -e $ENV_DIR/examples/$name || -L $ENV_DIR/examples/$name ]] || return 1; done
}

# Writes the example with this NAME. One that is there may be the user's by now, and stays.
write_example() {
    ! examples_exist "$1" || return 0
    mkdir -p "$ENV_DIR"/{examples,.state}
    cd "$ENV_DIR" || return
    plan_file "files/$1" >.state/partial-example
    mv -n .state/partial-example "examples/$1"
    sha256sum "examples/$1" >>.state/examples
    echo "Wrote $ENV_DIR/examples/$1"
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
    if [[ -n $CHANGED && -s $RUN_FOLDER/handover.txt ]] && home_of "$TARGET_USER" >/dev/null && read_as_user generation_is_current; then
        run_in user write_sheet "$(<"$RUN_FOLDER/handover.txt")"
    fi
}
