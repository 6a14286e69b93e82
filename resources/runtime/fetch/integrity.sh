# Tells whether a file is whole, without running it.

declare -g STARTED_BY SUPPLIED VERDICT

# Prints the hexadecimal or decimal FIELD of the header of a makeself FILE. Its help text comes before some of them.
makeself_field() {
    local digits='0-9 '
    [[ $2 != SHA ]] || digits='0-9a-f '
    head -c 100000 -- "$1" | LC_ALL=C sed -nE "1,300s/^$2=\"?([$digits]+)\"?\$/\\1/p" | sed -n 1p
}

# Whether a makeself FILE's payload has the sum that its header states. Its own --check would run part of it.
payload_matches_header() {
    local sum
    sum=$(makeself_field "$1" SHA)
    # Zeros stand for no sum, and a list for several payloads. The installer checks those itself before it unpacks.
    [[ $sum =~ ^0*$ || $sum == *' '* ]] ||
        [[ $(tail -n "+$(($(makeself_field "$1" skip) + 1))" -- "$1" | sha256sum) == "$sum "* ]]
}

# Prints those of these FILES that end as a zip archive does.
whole_zip_files() {
    (($#)) || return 0
    printf '%s\0' "$@" | xargs -0 tail -v -c 4096 -- | LC_ALL=C grep -aoE $'==> .* <==$|PK\x05\x06' |
        LC_ALL=C sed -n '/^==> /{s/^==> \(.*\) <==$/\1/;h;d;};g;p' || true
}

# Whether a FILE is cut short, as far as that shows without running or unpacking it.
is_damaged() {
    local size expected listed
    size=$(stat -L -c %s -- "$1")
    ((size > 0)) || return 0
    case $1 in
    *.whl | *.zip) [[ -z $(whole_zip_files "$1") ]] ;;
    *.tar) ((size % 512 != 0)) || [[ -n $(tail -c 512 -- "$1" | tr -d '\0') ]] ;;
    *.tar.gz | *.tgz) ((size < 50000000)) && ! gzip -t -- "$1" ;;
    *.deb) have dpkg-deb && ((size < 50000000)) && ! dpkg-deb --contents "$1" >/dev/null ;;
    *.rpm) have rpm && ! rpm -K --nosignature "$1" >/dev/null ;;
    *.run)
        [[ $(head -c 2 -- "$1") == '#!' ]] || return 0
        expected=$(makeself_field "$1" filesizes) listed=$(makeself_field "$1" skip)
        ((size < 10#0${expected// /+10#0} + $(head -n "${listed:-0}" -- "$1" | wc -c)))
        ;;
    *) return 1 ;;
    esac
}

# Whether a FILE has one of these SUMS, which have commas between them. With none, any file does.
has_checksum() {
    [[ -z $2 || ,$2, == *",$(sha256sum <"$1" | cut -c 1-64),"* ]]
}

# Prints what is wrong with a FILE that should have one of these SUMS, if anything is.
file_fault() {
    if is_damaged "$1" || { [[ $1 == *.run ]] && ! payload_matches_header "$1"; }; then
        echo "${1##*/} is damaged or cut short: its integrity check failed."
    elif ! has_checksum "$1" "$2"; then
        echo "${1##*/} does not have the expected SHA-256, $2. It is damaged, or may have been replaced since."
    fi
}

# Refuses a supplied FILE that root would install and that someone other than the admin could have changed.
require_trusted() {
    ((EUID != 0)) || trusted_file "$1" "$STARTED_BY" ||
        fail "Other users can change $1, so root will not install it. Move it to a folder of your own."
}

# Stops unless every file of a supplied kit is there, and whole. At Review, the kit may not have been uploaded yet.
require_whole_kit() {
    local faults
    [[ -z $VERDICT && -n $SUPPLIED && -f $SUPPLIED/kit.txt && -f $SUPPLIED/SHA256SUMS ]] || return 0
    faults=$(cd "$SUPPLIED" && grep -vE '  (setup.sh|profile.yaml|(kit|requirements|APPROVAL).txt|.*/.*)$' SHA256SUMS | LC_ALL=C sha256sum -c --quiet 2>/dev/null) ||
        fail "These files of the kit are damaged or missing: $(cut -d: -f1 <<<"${faults:-SHA256SUMS}" | paste -sd ' '). Copy them again."
}
