# Measures what fills the disks, and what "clean" could free. It changes nothing. Each person's files are read as that person.

declare -g CANN_USES CONTAINER CURRENT ENV_DIR MEASURE_SECONDS SETTINGS TARGET_USER

# Prints "KIND BYTES PATH" for each KIND:PATH that exists. du counts a folder once, so inner folders must come first.
measure_folders() {
    local item path size paths=()
    local -A kind_of=()
    for item in "$@"; do
        path=$(readlink -e -- "${item#*:}") || continue
        [[ -z ${kind_of[$path]-} && $path != / ]] || continue
        paths+=("$path") kind_of[$path]=${item%%:*}
    done
    ((${#paths[@]})) || return 0
    # A path on du's command line would make the environment look in use.
    printf '%s\0' "${paths[@]}" | {
        timeout "$MEASURE_SECONDS" du -sk --exclude-from=<(mounts_other_than "${paths[@]}") --files0-from=- 2>/dev/null ||
            (($? == 1)) || echo cut-short
    } | while IFS=$'\t' read -r size path; do
        if [[ -z $path ]]; then echo "$size"; else printf '%s %s %s\n' "${kind_of[$path]-work}" $((size * 1024)) "$path"; fi
    done
}

# Usage: measure_own_files models:FOLDER... environment:FOLDER.... A checkout in use counts as work, since frameworks save there.
measure_own_files() {
    local item number ENV_DIR inner=() outer=()
    for item in "$@"; do
        if [[ $item == models:* ]]; then inner+=("$item") && continue; fi
        ENV_DIR=${item#*:}
        for number in $(all_generations); do
            if [[ $number == "$(current_generation)" ]]; then item=environments; else item=old-versions; fi
            inner+=("$item:$(generation_folder "$number")"/{python,.state} "$item:$ENV_DIR/generations/$number")
        done
        while IFS= read -r item; do
            if [[ ! $item -ef $ENV_DIR/generations/current/${item##*/} ]] && ! checkout_holds_work "$item"; then
                inner+=("old-versions:$item" "old-versions:$(listing_of "$item")")
            fi
        done < <([[ ! -L $ENV_DIR/generations/current ]] || all_checkouts)
        inner+=("models:$ENV_DIR"/work/{cache,weights} "downloads:${ENV_DIR%/*/*}"/{cache,downloads})
        outer+=("work:$ENV_DIR")
    done
    while read -r _ item; do inner+=("cann:$item"); done < <(own_canns)
    measure_folders "${inner[@]}" "downloads:$HOME"/ascend-setup/{cache,downloads} "models:$HOME"/.cache/{huggingface,modelscope} "${outer[@]}" "work:$HOME"
}

measure_person() {
    prepare_shell
    SETTINGS+=(MEASURE_SECONDS)
    home_of "$TARGET_USER" >/dev/null || return 0
    run_within $((MEASURE_SECONDS + 5)) run_in user measure_own_files "$@" || echo cut-short
}

# The folders in which root keeps downloads.
roots_download_folders() {
    local mount
    echo /var/cache/ascend-setup
    with_timeout df -Pl | tail -n +2 | while read -r _ _ _ _ _ mount; do
        if [[ -d $mount/.ascend-setup-root && -O $mount/.ascend-setup-root ]] && trusted_file "$mount/.ascend-setup-root" root; then
            printf '%s\n' "$mount/.ascend-setup-root"
        fi
    done
}

# Usage: measure_shared_files CANN-FOLDER...
measure_shared_files() {
    local folder items=("${@/#/cann:}")
    while IFS= read -r folder; do items+=("downloads:$folder"); done < <(roots_download_folders)
    measure_folders "${items[@]}"
}

# Prints "BYTES ID" for these images, and then for all others. Each is charged with the layers that none after it has.
# Layers are told apart by the history that leads to them, since Docker prints no size beside a layer's id.
measure_images() {
    local id
    for id in $({ printf '%s\n' "$@" && docker images -q --no-trunc; } | awk 'NF && !seen[$0]++' | tac); do
        echo "image $id"
        docker history --no-trunc --human=false --format '{{.Size}} {{.CreatedAt}}' "$id" | tac
    done | awk '$1 == "image" { id = $2; chain = ""; bytes[id] = 0; next }
        { chain = chain $0; if (!seen[chain]++) bytes[id] += $1 } END { for (id in bytes) printf "%.0f %s\n", bytes[id], id }'
}

# Prints the bytes of all images and, for each container, "container OWN-BYTES BYTES-WITH-IMAGE NAME".
measure_docker() {
    local ids
    have docker || return 0
    docker_answers || { echo cut-short && return; }
    echo "images $(measure_images | sum_sizes)"
    mapfile -t ids < <(docker ps -aq)
    ((${#ids[@]} == 0)) || timeout "$MEASURE_SECONDS" docker container inspect -s -f 'container {{.SizeRw}} {{.SizeRootFs}} {{.Name}}' "${ids[@]}" ||
        echo cut-short
}

# Prints "BYTES PATH" for what deleting the Pythons of the generations with these NUMBERS frees, with the checkouts that only they use.
measure_spare_files() {
    local number path link
    for number in "$@"; do
        path=$(generation_folder "$number")
        if is_own_python "$path/python"; then survey_python "$path/python" && print_freed "$path/.state"; fi
    done
    all_checkouts | while IFS= read -r path; do
        for link in "$ENV_DIR"/generations/*/"${path##*/}"; do
            number=${link%/*}
            if [[ $link -ef $path ]] && ! is_one_of "${number##*/}" "$@"; then continue 2; fi
        done
        checkout_holds_work "$path" || print_freed "$path"
    done
}

# Prints "BYTES NUMBER..." for the environment's generations that can go.
survey_spare_generations() {
    local spare number name
    prepare_shell
    locate_folders
    run_in user require_own_folder || return 0
    # shellcheck disable=SC2034 # spare_generations reads it.
    CURRENT=$(read_as_user current_generation)
    mapfile -t spare < <(spare_generations)
    ((${#spare[@]})) || return 0
    echo "$({
        run_in user measure_spare_files "${spare[@]}" | sed -n 's/^goes=//p'
        for number in ${CONTAINER:+"${spare[@]}"}; do
            for name in $(containers_of "$number"); do docker container inspect -s -f '{{.SizeRw}}' "$name"; done
        done
    } | sum_sizes) ${spare[*]}"
}

# Prints "BYTES FOLDER" for each of these base FOLDERS in which this user has caches.
measure_caches() {
    local base path
    for base in "$@"; do
        [[ -n $(caches_in "$base") ]] || continue
        echo "$(caches_in "$base" | while IFS= read -r path; do print_freed "$path"; done | cut -d= -f 2- | sum_sizes) $base"
    done
}

# Usage: survey_spare_files BASE-FOLDER.... The caller sets CANN_USES.
survey_spare_files() {
    local folder need bases=("$@")
    prepare_shell
    folder=$(home_of "$TARGET_USER")/ascend-setup || return 0
    is_one_of "$folder" "$@" || bases+=("$folder")
    if [[ $TARGET_USER == root ]]; then mapfile -t -O ${#bases[@]} bases < <(roots_download_folders); fi
    run_within 300 run_in user measure_caches "${bases[@]}" | sed 's/^/caches=/'
    run_within 300 run_in user unchanged_canns | while IFS= read -r folder; do
        need=$(cann_needed_by "$folder" "$CANN_USES")
        [[ $need == now ]] || run_in user print_freed "$folder" | sed "s/^goes=/cann${need:+-of-old}=/"
    done
}

survey_cann_uses() {
    prepare_shell
    locate_folders
    list_cann_uses
}

# Prints "BYTES NAME" for each image that can go.
survey_spare_images() {
    local unused size id
    have docker && docker_answers || return 0
    prepare_shell
    locate_folders
    unused=$(unused_images)
    [[ -n $unused ]] || return 0
    # shellcheck disable=SC2046 # The list is split on purpose.
    measure_images $(cut -d' ' -f 1 <<<"$unused") | while read -r size id; do
        sed -n "s/^$id /$size /p" <<<"$unused"
    done
}
