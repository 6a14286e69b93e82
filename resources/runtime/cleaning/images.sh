# Finds and deletes the images that this product built or pulled, and that no container or environment uses.

# Prints the name of each of our images. One that someone has given a second name is theirs.
own_images() {
    local id name
    {
        cat /var/lib/ascend-setup/ledger "$(own_state)/ledger" 2>/dev/null | awk -F '\t' '$3 == "image" { print $4 }'
        docker images --no-trunc --filter label=ascend-setup.build --format '{{.ID}} {{.Repository}}:{{.Tag}}' | grep ' ascend-setup:' || true
    } | sort -u | while read -r id name; do
        if [[ $(docker image inspect -f '{{.Id}} {{len .RepoTags}}' "$name" 2>/dev/null) == "$id "[01] ]]; then printf '%s\n' "$id $name"; fi
    done
}

# For for_each_summary.
print_image_of_entry() {
    value_of image "${3-}"
}

# Prints "ID NAME" for each of our images that can go.
unused_images() {
    local id name recorded containers
    recorded=$(for_each_summary print_image_of_entry) || return 0
    own_images | while read -r id name; do
        containers=$(docker ps -aq --filter "ancestor=$id") || continue
        [[ -n $containers || $recorded == *"$id"* ]] || printf '%s\n' "$id $name"
    done
}

# Runs "docker rmi NAME" if nothing has begun to use that image since the preview.
if_image_is_unused() {
    unused_images | cut -d' ' -f 2 | grep -xF -- "${*: -1}" >/dev/null || fail "The image ${*: -1} is in use now, so it stays."
    run_logged "$@"
}
