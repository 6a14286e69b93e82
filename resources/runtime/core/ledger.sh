# The ledger lists the shared things that this product made, such as accounts, folders and packages.

declare -g STARTED_BY

own_state() {
    state_of "$(id -un)"
}

# Adds a line to the ledger of shared things that this product made: KIND WHAT.
note_in_ledger() {
    local ledger
    ledger=$(own_state)/ledger
    mkdir -p "${ledger%/*}"
    [[ -s $ledger ]] || echo 'format=1' >"$ledger"
    printf '%s\t%s\t%s\t%s\n' "$(date -u +%FT%TZ)" "$STARTED_BY" "$1" "$2" >>"$ledger"
}

# Whether root's ledger has a line for this thing: KIND WHAT.
ledger_has() {
    [[ $(cut -f 3,4 /var/lib/ascend-setup/ledger 2>/dev/null)$'\n' == *$'\n'"$1"$'\t'"$2"$'\n'* ]]
}
