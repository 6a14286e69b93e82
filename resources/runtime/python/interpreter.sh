# Makes a generation's Python, from the system's or with conda.

declare -g ENV_DIR GEN_DIR ROOT STARTED_BY SUPPLIED

# Prints a Python of the system, of this VERSION, that can make virtual environments. Another environment's may go.
find_python() {
    local python
    while IFS= read -r python; do
        [[ $(readlink -e -- "${python%/*}") == /usr/* && ! -e ${python%/*/*}/pyvenv.cfg ]] || continue
        if [[ $(python_version "$python") == "$1" ]] && "$python" -I -c 'import ensurepip, venv' 2>/dev/null; then
            printf '%s\n' "$python"
            return 0
        fi
    done < <(type -aP "python$1" python3)
    return 1
}

# Runs a curl COMMAND that downloads the program micromamba, or the conda package that holds it.
download_micromamba() {
    local file=${*: -2:1}
    resume_download "$@"
    [[ ${*: -1} == *.tar.bz2 ]] || return 0
    # A minimal system has no bzip2 for tar. What cannot be unpacked fails its checksum.
    python3 -I -c 'import sys, tarfile; sys.stdout.buffer.write(tarfile.open(sys.argv[1]).extractfile("bin/micromamba").read())' \
        "$file" >"$file.new" || true
    mv "$file.new" "$file"
}

# Prints the user's own conda or micromamba, or else the micromamba that an earlier run fetched.
find_conda() {
    local conda
    for conda in $(type -P micromamba mamba conda) {"$HOME",/opt}/{miniforge3,miniconda3,anaconda3}/bin/conda; do
        if [[ -x $conda ]] && { ((EUID != 0)) || trusted_file "$conda" "$STARTED_BY"; }; then
            printf '%s\n' "$conda"
            return 0
        fi
    done
    [[ -x $ROOT/tools/micromamba ]] && printf '%s\n' "$ROOT/tools/micromamba"
}

# Gets micromamba with a COMMAND, unless the host has a conda or the file was supplied: NAME SHA256 COMMAND....
fetch_micromamba() {
    local file=$ROOT/tools/micromamba
    ! find_conda >/dev/null || return 0
    mkdir -p "$ROOT/tools"
    if [[ $3 == cp || (-n $SUPPLIED && -f $SUPPLIED/$1) ]]; then cp "$SUPPLIED/$1" "$file"; else download_micromamba "${@:3}"; fi
    if ! has_checksum "$file" "$2"; then
        rm -f "$file"
        fail "$1 is damaged: its checksum is not the expected one."
    fi
    chmod 755 "$file"
    note_in_ledger tool "$file"
}

begin_python() {
    require_unfinished_generation
    use_scratch_space
    export PYTHONNOUSERSITE=1
    : >"$GEN_DIR/.state/python"
    rm -rf "${GEN_DIR:?}/python" "$GEN_DIR"/.state/{runtime,recipe,packages,python.files}
}

# Runs "PYTHON -m venv FOLDER" with the system's Python of this VERSION. Fails if there is none, and ends the step if the
# command fails.
with_system_python() {
    local python options=()
    python=$(find_python "$1") || return 1
    # The lock brings pip, in a fraction of the time.
    if PYTHON=$python find_uv; then options=(--without-pip); fi
    run_logged "$python" "${@:3:2}" "${options[@]}" "$5" || exit
}

# Runs "CONDA create -y --copy -p FOLDER SOURCE..." with the conda that the host has. The supplied packages of this Python
# VERSION take the place of the sources.
with_conda() {
    local name list=$SUPPLIED/conda-python-$1.txt
    shift 2
    if [[ -n $SUPPLIED && -f $list ]]; then
        while read -r name; do printf '%s\n' "$SUPPLIED/$name"; done <"$list" | sed '1i @EXPLICIT' >"$TMPDIR/python.txt"
        set -- "${@:1:5}" --offline --file "$TMPDIR/python.txt"
    fi
    run_logged "$(find_conda)" "$@"
    chmod 700 "$GEN_DIR/python/conda-meta"
}

# Usage: finish_python VERSION
finish_python() {
    # What pip checks out is the user's, and outlives the generation.
    make_closed_folder "$ENV_DIR/src"
    ln -s ../../../src "$GEN_DIR/python/src"
    # A job that starts through a link stays in this generation, wherever that link leads later.
    echo 'import os, sys; sys.path[:] = [p and os.path.realpath(p) for p in sys.path]; sys.executable = os.path.join(os.path.realpath(os.path.dirname(sys.executable)), os.path.basename(sys.executable))' \
        >"$GEN_DIR/python/lib/python$1/site-packages/ascend-setup.pth"
    echo "$1" >"$GEN_DIR/.state/python"
}
