# Makes source checkouts.

declare -g ENV_DIR GEN_DIR OFFLINE PYTHON SUPPLIED

# Prints the supplied archive of a repository's URL at a REF, named as GitHub names it.
supplied_archive() {
    local name=${1##*/} file
    [[ -n $SUPPLIED ]] || return 1
    for file in "$SUPPLIED/${name%.git}"-{"$2","${2#v}"}.{tar.gz,tgz,zip}; do
        if [[ -f $file ]]; then
            printf '%s\n' "$file"
            return 0
        fi
    done
    return 1
}

# Unpacks an ARCHIVE that holds one folder, as the new FOLDER.
unpack_source() {
    mkdir "$2.all"
    if [[ $1 == *.zip ]]; then python3 -m zipfile -e "$1" "$2.all"; else tar --no-same-owner -xf "$1" -C "$2.all"; fi
    mv "$2.all"/*/ "$2"
    rmdir "$2.all"
}

# Usage: clone_commit REF COMMIT git clone OPTION... URL FOLDER. The ref must be that commit, unless that is empty.
clone_commit() {
    local ref=$1 url=${*: -2:1} folder=${*: -1} found
    export GIT_TERMINAL_PROMPT=0
    # A server gives a single commit only by its full id.
    [[ $2 != "$1"* ]] || ref=$2
    # git cannot clone a commit by its id, but most servers give it without the history.
    if [[ " $* " != *' --branch '* ]] && git init -q "$folder" && git -C "$folder" remote add origin "$url" &&
        run_logged git -C "$folder" fetch --depth 1 origin "$ref"; then
        ref=FETCH_HEAD
    else
        rm -rf "$folder"
        run_logged "${@:3}"
    fi
    git -C "$folder" -c advice.detachedHead=false checkout --detach "$ref"
    if [[ -f $folder/.gitmodules ]]; then run_logged git -C "$folder" submodule update --init --recursive --depth 1; fi
    # These name the mirror, whose path may hold a token.
    chmod -R go= "$folder"/.git/{config,FETCH_HEAD,logs} 2>/dev/null || true
    found=$(git -C "$folder" rev-parse HEAD)
    [[ $found == "$2"* ]] || fail "$1 of $url is the commit $found, and should be $2. Name another address for it."
}

# Prints the line for fetch_files that gets a source distribution: NAME==VERSION SHA256.
list_source_package() {
    local name=${1%%==*}
    echo "${name//-/_}-${1#*==}.tar.gz $2 - $name"
}

# Usage: fetch_source_package NAME==VERSION SHA256 python -m pip download OPTION... FOLDER. The host's store is asked first.
fetch_source_package() {
    local kept folder=${*: -1}
    kept=$(list_source_package "$@" | fetch_files)
    if [[ -n $kept ]] && has_checksum "$kept" "$2"; then
        unpack_source "$kept" "$folder"
        return
    fi
    run_logged "$PYTHON" "${@:4:$#-4}" "$folder.download"
    unpack_source "$folder.download"/*.tar.gz "$folder"
    rm -r "$folder.download"
}

# Fills a new FOLDER with a repository's files: FOLDER REF PROOF COMMAND.... The folder takes the place of the command's last
# word. The proof is the commit for git, and "NAME==VERSION SHA256" for pip.
fill_checkout() {
    case $4 in
    git) clone_commit "${@:2:$#-2}" "$1" ;;
    python) fetch_source_package "${3% *}" "${3#* }" "${@:4:$#-4}" "$1" ;;
    *) fail "The archive of $2 is no longer in $SUPPLIED." ;;
    esac
}

# Makes a checkout in the working folder: URL REF PROOF COMMAND... FOLDER. A supplied archive takes the command's place.
# A checkout that someone has worked in is never replaced.
make_checkout() {
    local url=$1 ref=$2 folder=${*: -1} record=.state/checkouts/${*: -1} partial=.state/partial archive commit
    if [[ -d $folder && $(value_in "$record" ref) == "$ref" ]]; then
        echo "$folder is at $ref already."
        return 0
    fi
    if [[ -e $folder ]] && [[ $(list_users_files "$PWD/$folder" | wc -l) != 0 ]]; then
        fail "$PWD/$folder holds someone's changes, and is not at $ref. Move it away, or choose another name."
    fi
    mkdir -p .state/checkouts
    rm -rf "$partial"{,.all,.download}
    if archive=$(supplied_archive "$url" "$ref"); then
        echo "Unpacking $archive"
        unpack_source "$archive" "$partial"
        commit="archive ${archive##*/}"
    else
        [[ -z $OFFLINE ]] || fail "No archive of $url at $ref was supplied, and the offline setting forbids cloning it."
        fill_checkout "$partial" "${@:2}"
        if [[ -d $partial/.git ]]; then commit=$(git -C "$partial" rev-parse HEAD); else commit="archive ${3% *}"; fi
    fi
    rm -rf "./${folder:?}"
    printf 'ref=%s\ncommit=%s\n' "$ref" "$commit" >"$record"
    (cd "$partial" && list_files) >"$(listing_of "$PWD/$folder")"
    touch ".state/$folder.new"
    mv "$partial" "$folder"
}

# As make_checkout, after an ID. The generation gets a link to the checkout, which all that want the same commit share.
link_checkout() {
    local name=${*: -1} base
    base=$(earlier_checkout_base "$2" "$3" "$name") || { base=checkouts/$1 && make_closed_folder "$ENV_DIR/checkouts"; }
    mkdir -p "$ENV_DIR/$base" .state/checkouts
    cd "$ENV_DIR/$base" || return
    make_checkout "${@:2}"
    cd "$GEN_DIR" || return
    cp "$ENV_DIR/$base/.state/checkouts/$name" .state/checkouts
    ln -sfnT "../../$base/$name" "$name"
}

# Runs "cp -R FOLDER INTO" so that the copy appears whole or not at all.
copy_whole() {
    [[ -d $3 ]] || fail "$PWD/$3 is missing."
    rm -rf .state/partial
    run_logged "${@:1:3}" .state/partial
    mv .state/partial "$4/${3##*/}"
}
