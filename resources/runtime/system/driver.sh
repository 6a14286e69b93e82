# Installs the driver and the firmware, and says what must hold first.

declare -g INSTALLER_OUTPUT INSTALLER_STATUS

# Prints each process and container that holds a chip.
chip_holders() {
    local pid user id name running devices
    for pid in $({
        npu_smi info | table_processes
        find /proc/[0-9]*/fd \( -lname '/dev/davinci*' -o -lname /dev/devmm_svm -o -lname /dev/hisi_hdc \) 2>/dev/null | cut -d/ -f3
    } | sort -u); do
        IFS=$'\t' read -r pid user id < <(process_owner "$pid")
        echo "process $pid ($(cat "/proc/$pid/comm" 2>/dev/null)) of ${user:-an unknown user}${id:+ in container ${id:0:12}}"
    done
    have docker || return 0
    # Huawei's installer refuses a container that names the manager's node anywhere, such as in a mount.
    list_containers | while IFS=$'\t' read -r id name _ running _ _ devices; do
        [[ $running == true ]] || continue
        if [[ $devices == */dev/davinci* || $(with_timeout docker inspect "$id") == */dev/davinci_manager* ]]; then
            echo "container ${name#/}"
        fi
    done
}

# Usage: hdk_is_installed driver|firmware VERSION
hdk_is_installed() {
    [[ $(hdk_version "$1") == "$2" ]] && was_finished "$1"
}

# Whether the driver answers, or will after the reboot, and is open to all or not: yes or no.
driver_works_as_asked() {
    local recorded
    recorded=$(value_in /etc/ascend_install.info Driver_Install_For_All)
    [[ ${recorded:-$1} == "$1" ]] && { reboot_pending || npu_smi info; }
}

# A bundle's firmware has a version that shows only once it is installed, so that is recorded with the DRIVER's.
note_bundled_firmware() {
    echo "$1 $(hdk_version firmware)" >/var/lib/ascend-setup/firmware-of-driver
}

bundled_firmware_is_installed() {
    [[ $(cat /var/lib/ascend-setup/firmware-of-driver 2>/dev/null) == "$1 $(hdk_version firmware)" ]] && was_finished firmware
}

# Stops unless the host has the driver that was FOUND, or the WANTED one. An upgrade that failed leaves none.
require_driver_as_planned() {
    local found
    found=$(hdk_version driver)
    [[ $found == "$1" || $found == "$2" ]] || { [[ -z $found ]] && ! was_finished driver; } ||
        fail_with 'The script was written for a host with driver %1, and this one has %2.' "${1:-none}" "${found:-none}"
}

# The containers with these NAMES are about to be stopped, and do not count.
# shellcheck disable=SC2120 # A plan passes them.
require_idle_chips() {
    local holders
    holders=$(chip_holders | grep -vxF "$(printf 'container %s\n' "$@")" | paste -sd ';') || true
    [[ -z $holders ]] || fail_with "The chips are in use, by: %1. Ascend Setup never ends other people's programs." "$holders"
}

# The driver's installer leaves a job behind that queries every card.
wait_for_idle_chips() {
    local deadline=$((SECONDS + 90))
    while [[ -n $(chip_holders) ]] && ((SECONDS < deadline)); do sleep 1; done
}

require_kernel_headers() {
    [[ -e /lib/modules/$(uname -r)/build ]] ||
        fail "/lib/modules/$(uname -r)/build: No such file or directory. The running kernel has no headers."
}

# Usage: run_hdk_installer driver|firmware COMMAND.... It records whether the installer wants a reboot.
run_hdk_installer() {
    local before=yes
    require_idle_chips || return
    reboot_pending || before=
    mkdir -p /var/lib/ascend-setup && boot_id >/var/lib/ascend-setup/reboot-after || return 1
    run_installer "$1" '0 2' "${1^} package (installed|upgraded|install|upgrade) success|${1^} package [a-z]+ finished" \
        "${@:2}" || return 1
    if [[ -z $before && $INSTALLER_STATUS == 0 && $INSTALLER_OUTPUT == *'takes effect immediately'* ]]; then
        rm /var/lib/ascend-setup/reboot-after
    fi
    note_in_ledger "$1" "${3##*/}"
}

host_has_driver() {
    [[ $(hdk_version driver) == "$1" || $(npu_smi info | tr '[:upper:]' '[:lower:]') == *"version: $1 "* ]]
}

refuse_other_driver() {
    fail_with 'The script was written to keep driver %1, and this host has: %2' "$1" "$(hdk_version driver)"
}

# Whether a NAME stands in /etc/passwd or /etc/group. Huawei's installer looks nowhere else.
is_local_account() {
    cut -d: -f1 "/etc/$2" | grep -xF -- "$1" >/dev/null
}

# This and the next two take the driver's run USER and GROUP.
run_user_exists() {
    is_in_group "$1" "$2" && is_local_account "$1" passwd && is_local_account "$2" group
}

require_local_accounts() {
    local entry
    for entry in "passwd:$1" "group:$2"; do
        ! getent "${entry%:*}" "${entry#*:}" >/dev/null || is_local_account "${entry#*:}" "${entry%:*}" ||
            fail_with "%1 is not in %2, where Huawei's installer looks. Name a local run user and group." "${entry#*:}" "/etc/${entry%:*}"
    done
}

# The script never reboots by itself. It ends with status 75, and leaves this COMMAND to the wizard or to the admin.
ask_admin_to_run() {
    echo "Reboot the host with the command \"$*\", then run this again: it goes on from here."
    return 75
}
