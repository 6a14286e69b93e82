# Finds out, on the wizard's computer, which addresses a tunnel must open.

declare -g CONDA REFERER

# Prints "via=KEY URL" for each place that a URL leads to: KEY URL [PROJECT]. For an index, those are also the places of
# that project's files.
follow_address() {
    local pages link='' url
    if [[ -n ${3-} ]]; then
        pages=$(mktemp -d)
        curl -fsLg --compressed --max-time 30 -H 'Accept: text/html' -o "$pages/page" "${2%/}/$3/"
        link=$(ask_package_index files "$pages" <<<"- .*[.]whl - 0 ${2%/}/$3/ page" | cut -d' ' -f5)
        rm -r "$pages"
    fi
    for url in "$2${3:+/$3/}" ${link:+"$link"}; do
        echo "$url"
        curl -sILg --max-time 15 -H "Referer: $REFERER" "$url" | sed -nE 's/^location: *//Ip'
    done | grep -oE '^https?://[^/[:space:]]*' | while read -r url; do printf '%s\n' "via=$1 $url"; done
}

# Prints the conda-forge channel of the micromamba of these ARGUMENTS.
usual_conda_channel() {
    find_own_conda "$@" >&2 || return
    "$CONDA" config list --all --json |
        sed -nE 's|.*"channel_alias": *"(http[^"]*)".*|\1/conda-forge|p' | grep .
}
