# Reads the host's cards and their driver without changing them.

declare -g CHIP_NODES

# The device id of each of Huawei's accelerator functions.
pci_devices() {
    local device vendor class id
    for device in /sys/bus/pci/devices/*; do
        { read -r vendor <"$device/vendor"; } 2>/dev/null || continue
        [[ $vendor == 0x19e5 ]] || continue
        read -r class <"$device/class" || true
        read -r id <"$device/device" || true
        if [[ $class == 0x1200* ]]; then echo "${id#0x}"; fi
    done
}

driver_root() {
    local root
    root=$(value_in /etc/ascend_install.info Driver_Install_Path_Param)
    printf '%s\n' "${root:-/usr/local/Ascend}"
}

# The version of the "driver" or the "firmware", in lower case.
hdk_version() {
    local version
    version=$(value_in "$(driver_root)/$1/version.info" Version)
    printf '%s\n' "${version,,}"
}

# The driver's installer ends these if they hold a chip.
programs_driver_may_end() {
    [[ -r /etc/custom_process.cfg ]] || return 0
    tr -d ' \t\r' </etc/custom_process.cfg | sed -nE 's/^AllowKilledWhenResetNPU:([^:]+):[0-9]+$/\1/p'
}

kernel_has_driver() {
    local module
    for module in "/lib/modules/$1"/{updates,updates/dkms,extra,weak-updates}/drv_*.ko*; do
        if [[ -e $module ]]; then return 0; fi
    done
    return 1
}

reboot_pending() {
    [[ $(cat /var/lib/ascend-setup/reboot-after 2>/dev/null) == "$(boot_id)" ]]
}

# A shell that is not a login shell lacks the driver's libraries.
npu_smi() {
    local libraries
    libraries=$(driver_root)/driver/lib64
    LD_LIBRARY_PATH=$libraries:$libraries/common:$libraries/driver${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} \
        with_timeout npu-smi "$@" 2>&1
}

# Prints "PID CARD CHIP" for each process in npu-smi's table, which is read from standard input.
table_process_rows() {
    local line listing='' row='^\| *([0-9]+)( +([0-9]+))? *\| *([0-9]+) '
    while IFS= read -r line; do
        if [[ $line == *'Process id'* ]]; then listing=yes; fi
        if [[ -n $listing && $line =~ $row ]]; then echo "${BASH_REMATCH[4]} ${BASH_REMATCH[1]} ${BASH_REMATCH[3]:-0}"; fi
    done
}

table_processes() {
    table_process_rows | cut -d' ' -f1
}

# Names each process that npu-smi shows on the CHIPS with these logical numbers.
processes_on_chips() {
    local map pid card chip user row
    map=$(npu_smi info -m) || true
    npu_smi info | table_process_rows | while read -r pid card chip; do
        row=$'\n'"[[:blank:]]*${card}[[:blank:]]+${chip}[[:blank:]]+([0-9]+)"
        if [[ $map =~ $row ]]; then card=${BASH_REMATCH[1]}; fi
        [[ " $* " == *" $card "* ]] || continue
        IFS=$'\t' read -r _ user _ < <(process_owner "$pid")
        echo "process $pid of ${user:-an unknown user} on chip $card"
    done
}

# The files of the driver that a container needs, of those that exist: Docker would make a folder of a missing one.
driver_mounts() {
    local path
    for path in "$(driver_root)/driver" "$(driver_root)/add-ons" /usr/local/dcmi /usr/local/bin/npu-smi \
        /usr/local/sbin/npu-smi /etc/ascend_install.info; do
        if [[ -e $path ]]; then printf '%s\n' "$path"; fi
    done
    if [[ -f /etc/hccn.conf ]]; then echo /etc/hccn.conf; fi
}

manager_nodes() {
    local node
    for node in /dev/davinci_manager /dev/devmm_svm /dev/hisi_hdc; do
        if [[ -c $node ]]; then echo "$node"; fi
    done
}

# The boot service makes each node first, and gives it its owner and mode later.
chips_are_up() {
    local node group
    group=$(value_in /etc/ascend_install.info UserGroup)
    for node in "${CHIP_NODES[@]}"; do
        [[ -c /dev/davinci$node ]] || return 1
        [[ -z $group || $(stat -L -c %G "/dev/davinci$node") == "$group" || $(stat -L -c %a "/dev/davinci$node") == 666 ]] ||
            return 1
        [[ $(value_in /etc/ascend_install.info Driver_Install_For_All) != yes || $(stat -L -c %a "/dev/davinci$node") == ??6 ]] ||
            return 1
    done
}
