# Installs what the plan's lock, requirements.txt, names.

declare -g CONTAINER FILE_STORE PYTHON SUPPLIED

# Turns the lock's lines on standard input into "STEP PIN FILE SHA256 BYTES [INDEX]". What is unknown is "-".
read_lock() {
    sed -nE 's/^(# )?([^ ]+)( --hash=sha256:([0-9a-f]+))?  # step ([^:]+): ([^ ]+) (.*)/\5 \2 \6 \4 \7/; T; s/  / - /; p'
}

# Turns the lines of read_lock on standard input into lines for fetch_files.
list_locked_files() {
    local pin name sum size index
    while read -r _ pin name sum size index; do echo "$name $sum $size ${pin%%==*}${index:+ $index}"; done
}

# Prints lines for fetch_files: of the lock's steps that fit a PATTERN, or of all.
locked_files() {
    { plan_file requirements.txt || true; } | read_lock | sed -nE "/^(${1:-[^ ]*}) /p" | list_locked_files
}

# Sets UV to the program out of the lock's wheel. Fails where that cannot be had, or does not run.
find_uv() {
    local wheel sum
    read -r _ sum _ < <(locked_files uv) || return
    UV=${FILE_STORE:-$(scratch_folder)/cache}/uv-${sum:0:16}
    if [[ ! -x $UV ]]; then
        wheel=$(locked_files uv | fetch_files) && [[ -n $wheel ]] && has_checksum "$wheel" "$sum" || return
        "$PYTHON" -c 'import sys, zipfile; w = zipfile.ZipFile(sys.argv[1]); sys.stdout.buffer.write(w.read(next(n for n in w.namelist() if n.endswith("/scripts/uv"))))' \
            "$wheel" >"$UV.new" && chmod 755 "$UV.new" && mv "$UV.new" "$UV" || return
    fi
    "$UV" --version >/dev/null 2>&1
}

uv_install() {
    local options=(--no-config --no-sources --system-certs --no-progress --python "$(command -v "$PYTHON")")
    [[ -z $CONTAINER ]] || options+=(--no-cache --compile-bytecode)
    echo "+ uv pip install $*"
    "$UV" pip install "${options[@]}" "$@"
}

# Links the files of these lines for fetch_files into the FOLDER. Fails with 1 if one is missing, and with 2 if one is wrong.
gather_files() {
    local found
    found=$(fetch_files <<<"$2") || return 2
    rm -rf "$1"
    mkdir "$1" || return 2
    [[ -z $found ]] || xargs -d '\n' ln -sf -t "$1" <<<"$found" || return 2
    [[ $(grep -c . <<<"$found") == "$(grep -c . <<<"$2")" ]]
}

# Turns the lines of read_lock into requirements. A file for which the lock has no hash is installed only if it is in this FOLDER.
print_gathered_requirements() {
    local pin file sum
    while read -r _ pin file sum _; do
        if [[ $sum == - ]]; then
            file=$(printf '%s\n' "$1"/* | grep -E "/${file//+/\\+}\$") || continue
            sum=$(sha256sum <"$file")
        fi
        echo "$pin --hash=sha256:${sum:0:64}"
    done
}

# Deletes each gathered file that has lost its checksum since it was kept, so that the next run fetches it again.
discard_damaged_files() {
    local name sum file
    locked_files | while read -r name sum _; do
        # Without a checksum nothing shows damage, and the link may lead to a file that the user supplied.
        [[ $sum != - ]] || continue
        file=$(readlink -e "$(file_store)/wheels/$name") || continue
        ! has_checksum "$file" "$sum" || continue
        echo "Error: $(file_fault "$file" "$sum") It lies in ${file%/*}." >&2
        rm -f "$file" 2>/dev/null || true
    done
}

# Runs a "python -m pip install" COMMAND for lines of the lock, or for a checkout, on files from the host's store. Where
# all files are there, "uv pip install" takes the same arguments, and is many times faster.
with_uv() {
    local links rows='' wanted='' status=0
    shift 4
    links=$(file_store)/wheels
    if [[ ${*: -2:1} == -r ]]; then rows=$(read_lock <"${*: -1}") wanted=$(list_locked_files <<<"$rows"); fi
    # What is built here may need a tool that another step brings.
    if [[ -z $rows || $rows == *.tar.gz* ]]; then wanted=$({ locked_files '[0-9]+|build' | grep -v '^[^ ]* - ' && printf %s "$wanted"; } | sort -u); fi
    gather_files "$links" "$wanted" || status=$?
    ((status < 2)) || return 1
    if [[ -n $rows ]]; then
        print_gathered_requirements "$links" <<<"$rows" >.state/wanted.txt
        [[ -s .state/wanted.txt ]] || return 0
        set -- "${@:1:$#-1}" .state/wanted.txt
    fi
    set -- --find-links "$links" "$@"
    if ((status == 0)); then set -- --no-index "$@"; elif [[ -d $SUPPLIED ]]; then set -- --find-links "$SUPPLIED" "$@"; fi
    { ((status == 0)) && find_uv && uv_install "$@"; } || run_pip install "$@" || { discard_damaged_files && return 1; }
}
