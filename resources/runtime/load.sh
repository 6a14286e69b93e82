# Loads the runtime and the plan's files from the folder that "export --format folder" wrote. A script in one file has
# them joined to its plan instead.

declare -g MODULES PLAN_FOLDER

# Sets JOINED_SCRIPT to what the script would be in one file, which is what a run's folder records.
load_folder() {
    local sum name text sums='' modules='' files=''
    LOADED_FILES=()
    while read -r sum name; do
        [[ $name == @(runtime/*|checks/*|files/*|requirements.txt) ]] || continue
        sums+="$sum  $name"$'\n' LOADED_FILES+=("$PLAN_FOLDER/$name")
        text=$(cat -- "$PLAN_FOLDER/$name") || return
        if [[ $name != runtime/*.sh ]]; then printf -v files '%s%q) printf "%%s\\n" %q ;;\n' "$files" "$name" "$text"; fi
    done <"$PLAN_FOLDER/SHA256SUMS" || return
    (cd "$PLAN_FOLDER" && printf %s "$sums" | sha256sum -c --quiet) || return
    for name in "${MODULES[@]}"; do
        for text in "$PLAN_FOLDER/runtime/$name"/*.sh; do
            [[ $sums == *"  ${text#"$PLAN_FOLDER"/}"$'\n'* ]] || { echo "SHA256SUMS does not list $text." && return 1; }
            modules+=$(<"$text")$'\n'
        done
    done
    modules+="plan_file() { case \$1 in $files *) return 1 ;; esac; }"
    eval "$modules"
    # shellcheck disable=SC2034 # run_at_terminal reads it.
    JOINED_SCRIPT=$(printf 'PLAN_FOLDER=%q\n%s\n%s\nmain "$@"' "$PLAN_FOLDER" "$(sed '/^PLAN_FOLDER=/d; /^# ---- Runtime/,$d' "$0")" "$modules")
}

load_folder >&2 || {
    echo "Refused: a file in $PLAN_FOLDER is missing or was changed. Copy the folder again, or export it again." >&2
    exit 3
}
