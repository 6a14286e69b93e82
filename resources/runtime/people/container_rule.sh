# The sudo rule by which a person enters their container.

declare -g NAME TARGET_USER

access_program() {
    printf '%s\n' "/usr/local/lib/ascend-setup/enter/$TARGET_USER/$NAME"
}

# sudo passes over a file whose name has a dot.
access_rule() {
    printf '%s\n' "/etc/sudoers.d/ascend-setup-${TARGET_USER//[!A-Za-z0-9]/_}-$(short_sum "$TARGET_USER/$NAME")"
}

revoke_access() {
    [[ -e $(access_rule) || -f $(access_program) ]] || return 0
    rm -f "$(access_rule)" "$(access_program)"
    rmdir "$(dirname "$(access_program)")" 2>/dev/null || true
}
