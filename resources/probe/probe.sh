# The probe: one read-only round trip without root. Every line of its answer starts with the name of its section.

declare -g ASCEND_SETUP_INDEX_PASSWORD FOR_KIT LOGIN NAME ONLY_FOR_PLAN PATHS PEOPLE REFERER SUPPLIED TARGET_USER
declare -g URLS USER_HOME USER_STATE WITH_MIRRORS

# Runs in the background. It gives up on a tool that not even SIGKILL ends, and says so.
section() {
    local name=$1 line status
    shift
    while true; do
        line='' status=0
        IFS= read -r -t 14 line || status=$?
        if ((status == 0)) || [[ -n $line ]]; then printf '%s\t%s\n' "$name" "${line:0:1000}"; fi
        if ((status > 128)); then printf 'cut-short\t%s\n' "$name"; fi
        ((status == 0)) || break
    done < <(
        exec 2>/dev/null
        "$@"
    ) &
}

# For a long answer, which Bash would read a byte at a time. The command must have its own time limit.
long_section() {
    "${@:2}" 2>/dev/null | awk -v name="$1" '{ print name "\t" substr($0, 1, 1000); fflush() }' &
}

probe_system() {
    local machine kernel
    read -r kernel machine < <(uname -rm)
    printf '%s\n' "host=$(uname -n)" "kernel=$kernel" "arch=$machine" "glibc=$(getconf GNU_LIBC_VERSION)" \
        "boot=$(boot_id)" "cpus=$(nproc --all)" "manager=$(package_manager)"
    if [[ -e /lib/modules/$kernel/build ]]; then echo headers=yes; fi
    if [[ -d /var/lib/dkms/davinci_ascend ]]; then echo dkms=yes; fi
    if [[ -e /.dockerenv || -e /run/.containerenv ]]; then echo container=yes; fi
    if have systemd-detect-virt && with_timeout systemd-detect-virt --vm --quiet; then echo virtual=yes; fi
    have find || echo no-find=yes
    if reboot_pending; then echo reboot=yes; fi
    for kernel in /lib/modules/*/; do
        kernel=${kernel%/}
        kernel=${kernel##*/}
        if [[ -d /lib/modules/$kernel/kernel || -e /boot/vmlinuz-$kernel ]]; then echo "installed-kernel=$kernel"; fi
        if kernel_has_driver "$kernel"; then echo "kernel-with-driver=$kernel"; fi
    done
}

probe_kernel_hold() {
    if kernel_is_held; then echo kernel-held=yes; fi
}

probe_hardware() {
    local line
    while IFS= read -r line; do
        if [[ $line == 'model name'* || $line == 'Model name'* ]]; then
            echo "cpu=${line#*:}"
            break
        fi
    done < <(head -n 30 /proc/cpuinfo && with_timeout lscpu)
    read -r line </proc/meminfo
    echo "memory=$line"
}

probe_account() {
    if [[ -n $USER_HOME ]]; then
        printf '%s\n' "user=$TARGET_USER" "home=$USER_HOME" "groups=$(id -Gn -- "$TARGET_USER")"
    else
        echo "absent=$TARGET_USER"
    fi
}

# What a plan for several people needs to know about this USER.
probe_person() {
    TARGET_USER=$1 USER_HOME=$(home_of "$1")
    USER_STATE=$(state_of "$1" "${USER_HOME:-/nonexistent}")
    probe_account
    [[ -z $USER_HOME ]] || echo "uid=$(id -u -- "$1")"
    probe_logins
    probe_cann | sed 's/^/cann=/'
}

probe_users() {
    local root=none name uid shell
    if ((EUID == 0)); then
        root=self
    elif have sudo; then
        root=maybe
        # Asking to validate names no command and tries no password; sudo still says who may not use it at all.
        if [[ ! " $(id -Gn) " =~ \ (sudo|wheel)\  && $(with_timeout sudo -k -n -v 2>&1) =~ may\ not|not\ in\ the ]]; then
            root=none
        fi
    fi
    printf '%s\n' "login=$LOGIN" "root=$root"
    probe_account
    echo "new-homes=$(value_in /etc/default/useradd HOME)"
    while IFS=: read -r name _ uid _ _ _ shell; do
        if ((uid >= 1000)) && [[ $shell == *sh ]]; then echo "account=$name"; fi
    done </etc/passwd
    for name in /usr/local/lib/ascend-setup/enter/*/; do
        if [[ -d $name ]]; then echo "container-access=$(basename "$name")"; fi
    done
    with_timeout who | while read -r name _; do echo "logged-in=$name"; done
}

probe_tools() {
    local tool
    for tool in npu-smi docker docker-compose conda mamba micromamba curl git flock setsid sudo; do
        if have "$tool"; then echo "$tool=$(command -v "$tool")"; fi
    done
}

probe_driver() {
    local node
    printf '%s\n' "root=$(driver_root)" "driver=$(hdk_version driver)" "firmware=$(hdk_version firmware)" \
        "user=$(value_in /etc/ascend_install.info UserName)" "group=$(value_in /etc/ascend_install.info UserGroup)" \
        "for-all=$(value_in /etc/ascend_install.info Driver_Install_For_All)"
    programs_driver_may_end | while IFS= read -r node; do echo "ends=$node"; done
    for node in /dev/davinci[0-9]*; do
        [[ -c $node ]] || continue
        echo "node=${node#/dev/davinci}"
        if [[ ! -r $node || ! -w $node ]]; then echo closed=yes; fi
    done
    if [[ -c $node && $(stat -L -c %a "$node") == ??6 ]]; then echo open-to-all=yes; fi
    manager_nodes | while IFS= read -r node; do echo "manager=$node"; done
    driver_mounts | while IFS= read -r node; do echo "mount=$node"; done
    for node in {/var/lib/ascend-setup,"$USER_STATE"}/unfinished/*; do
        if [[ -e $node ]]; then echo "unfinished=${node##*/}"; fi
    done
    [[ ! -f $(stopped_containers_file) ]] || sort -u "$(stopped_containers_file)" | sed 's/^/stopped=/'
}

probe_npu() {
    local table status pid
    have npu-smi || return 0
    table=$(npu_smi info)
    status=$?
    printf '%s\n' "$table"
    if ((status == 124 || status == 137)); then echo '@timeout'; fi
    for pid in $(table_processes <<<"$table" | sort -u); do
        printf '@owner\t%s\t%s\n' "$(process_owner "$pid")" "$(ps -o etimes= -p "$pid" 2>/dev/null)"
    done
}

probe_npu_map() {
    if have npu-smi; then npu_smi info -m; fi
}

probe_pythons() {
    list_pythons | sed -nE '/^(path|version)=[^=]/p; /^(torch|paddle|(mindspore|numpy|transformers)=)/s/^/package=/p'
}

# Prints each Python, and then its packages. One user may have many environments, so the usual Python starts no program.
list_pythons() {
    local folder folders python version prefix sites entry seen=' '
    IFS=: read -ra folders <<<"$PATH"
    # A plan names its environment, and needs no Python of the others.
    if [[ -z $NAME ]]; then
        for entry in "$USER_STATE/environments/$TARGET_USER"@*; do [[ ! -L $entry ]] || folders+=("$entry/python/bin"); done
        mapfile -t -O ${#folders[@]} folders < <(grep -D skip -ahs -m 1 '^folder=' "$USER_STATE/environments/$TARGET_USER"@* | sed 's|^folder=||; s|$|/python/bin|')
    fi
    for entry in "${PATHS[@]}"; do [[ ${entry##*/} != python* ]] || folders+=("${entry%/*}"); done
    for folder in "${folders[@]}" {"$USER_HOME",/opt}/{miniconda3,anaconda3,miniforge3,conda}{,/envs/*}/bin; do
        [[ $folder == /* && $folder != */shims ]] || continue
        cd -P -- "$folder" 2>/dev/null || continue
        [[ " ${PATHS[*]}" == *" $folder/python"* ]] || folder=$PWD
        prefix=${folder%/*} version=''
        for python in "$folder"/python3.{?,??} "$folder"/python3; do
            [[ -x $python && ! ($python == */python3 && $python -ef $folder/python$version && -n $version) ]] || continue
            if [[ $python == */python3.[0-9]* ]]; then version=${python##*/python}; else version=$(python_version "$python"); fi
            [[ -n $version && $seen != *" $folder:$version "* ]] || continue
            seen+="$folder:$version "
            printf '%s\n' "path=$python" "version=$version"
            sites=("$prefix"/{,local/}lib{,64}/"python$version"/{site,dist}-packages)
            [[ -e $prefix/pyvenv.cfg ]] || sites+=("$USER_HOME/.local/lib/python$version/site-packages")
            packages_in "${sites[@]}"
        done
    done
}

# Prints "USER PYTHON PACKAGE" for each Python with a package for the chips, where people usually make one. It runs none.
probe_handmade_pythons() {
    local name uid home package prefix
    while IFS=: read -r name _ uid _ _ home _; do
        ((uid == 0 || uid >= 1000)) || continue
        [[ $home == /?* && -x $home ]] || continue
        for package in "$home"/{*,.venv,*/.venv,*/envs/*,.conda/envs/*,.virtualenvs/*}/lib/python3*/site-packages/{torch_npu,paddle_custom_device,mindspore}; do
            prefix=${package%/lib/*}
            [[ -d $package && -x $prefix/bin/python && $prefix != *[[:cntrl:]]* && ! -e $prefix/generations ]] || continue
            printf '%s\t%s\t%s\n' "$name" "$prefix/bin/python" "${package##*/}"
        done
    done </etc/passwd
}

probe_verifications() {
    grep -D skip -ahs -m 1 . /var/lib/ascend-setup/runs/verified/* "$(state_of "$LOGIN")"/runs/verified/*
}

probe_docker() {
    have docker || return 0
    echo "version=$(with_timeout docker --version)"
    describe_docker
    if with_timeout docker compose version >/dev/null; then
        echo compose=plugin
    elif have docker-compose; then
        echo "compose-version=$(with_timeout docker-compose version --short)"
    fi
}

probe_containers() {
    if have docker; then list_containers; fi
}

# What the server's settings allow the people who log in.
probe_logins() {
    if ((EUID == 0)); then
        sshd_allows_tunnels "$TARGET_USER"
        if (($? == 1)); then echo tunnels=no; fi
    elif is_in_group "$LOGIN" ascend-tunnels && ! is_in_group "$TARGET_USER" ascend-tunnels; then
        # This login's own tunnels say nothing about anyone else's.
        echo tunnels=no
    fi
    if logout_ends_processes "$TARGET_USER"; then echo logout-ends-processes=yes; fi
}

# Run through sudo, for an admin who is not in the group docker and cannot enter people's homes.
probe_as_root() {
    local docker
    section handmade-as-root probe_handmade_pythons
    wait
    if have docker && docker=$(describe_docker); then
        printf '%s\n' "$docker" | sed 's/^/docker-as-root\t/'
        { echo && list_containers; } | sed 's/^/containers-as-root\t/'
    fi
    printf 'handmade-as-root\t\nend\t\n'
}

# One call of npu-smi, for the page that refreshes the chips.
probe_chips_only() {
    export LC_ALL=C PATH=$PATH:/usr/local/sbin:/usr/local/bin:/usr/sbin:/sbin
    section npu-smi probe_npu
    wait
    printf 'end\t\n'
}

# What was given to people besides environments, and taken away again.
probe_grants() {
    cat /var/lib/ascend-setup/ledger "$(state_of "$LOGIN")/ledger" | grep -aE $'\t(key|membership|account|account-lock)(-removed)?\t' | cut -f 3,4
}

probe_runs() {
    local folder
    { run_folders_of root && run_folders_of "$LOGIN"; } | while IFS= read -r folder; do
        folder=$(readlink -e -- "$folder/current") || continue
        # Hosts may share a home over NFS.
        [[ ! -f $folder/host || $(<"$folder/host") == "$(uname -n)" ]] || continue
        echo "folder=$folder"
        if run_is_alive "$folder"; then echo alive=yes; fi
        echo "last=$(tail -n 1 "$folder/events")"
    done
}

probe_paths() {
    local path access
    for path in "${PATHS[@]}"; do
        access=
        if [[ -e $path ]]; then access+=e; fi
        if [[ -w $(nearest_existing "$path") ]]; then access+=w; fi
        if [[ -e $path ]]; then access+=:$(stat -L -c '%a:%U' -- "$path"); fi
        printf '%s\t%s\t%s\n' "$path" "$access" "$(free_space "$path")"
    done
}

probe_unfit_paths() {
    local path
    for path in "${PATHS[@]}"; do printf '%s\t%s\n' "$path" "$(unfit_for_root "$path")"; done
}

# Prints a URL, curl's status, HTTP's, and the size of what is there. For a page of an index with "#file" at its end, it
# fetches the first byte of a wheel that the page lists, since a mirror may serve pages and refuse files.
probe_url() {
    local code status size wheel ask=(curl -sS -L -w '%{http_code}' --connect-timeout 6 --max-time 10 -H "Referer: $REFERER")
    have curl || return 0
    use_network_settings
    if [[ $1 == *@* ]]; then
        code=$("${ask[@]}" -I -K - <<<"url = \"${1/@/":$ASCEND_SETUP_INDEX_PASSWORD@"}\"")
    elif [[ $1 == *'#file' ]]; then
        wheel=$(any_wheel_on "${1%#file}" 6)
        code=$("${ask[@]}" --max-time 6 -g -r 0-0 -o /dev/null "${wheel:-${1%#file}}")
    else
        code=$("${ask[@]}" -I "$1")
    fi
    status=$?
    size=$(sed -nE 's/^content-length: *([0-9]+).*/\1/Ip' <<<"$code" | tail -n 1)
    printf '%s\t%s\t%s\t%s\n' "$1" "$status" "${code##*$'\n'}" "$size"
}

# Starts the sections whose answers are the same for every plan.
start_general_sections() {
    section npu-smi probe_npu
    section npu-map probe_npu_map
    long_section packages os_packages provided
    section docker probe_docker
    section containers probe_containers
    section system probe_system
    section os-release cat /etc/os-release
    section hardware probe_hardware
    section disks with_timeout df -Pk
    section users probe_users
    section tools probe_tools
    section ports listening_ports
    section system probe_kernel_hold
    section pci pci_devices
    section driver probe_driver
    section grants probe_grants
    section runs probe_runs
    section verified probe_verifications
    section handmade probe_handmade_pythons
}

run_probe() {
    local url person
    export LC_ALL=C PATH=$PATH:/usr/local/sbin:/usr/local/bin:/usr/sbin:/sbin
    use_memory_if_tmp_is_full
    LOGIN=$(id -un)
    TARGET_USER=${TARGET_USER:-$LOGIN}
    USER_HOME=$(home_of "$TARGET_USER")
    USER_STATE=$(state_of "$TARGET_USER")
    [[ -n $ONLY_FOR_PLAN ]] || start_general_sections
    if [[ -n $ONLY_FOR_PLAN$NAME ]]; then section logins probe_logins; fi
    section pythons probe_pythons
    section cann probe_cann
    section environments probe_environments
    section paths probe_paths
    section unfit-paths probe_unfit_paths
    section supplied list_supplied "$SUPPLIED"
    if [[ -n $SUPPLIED ]]; then section supplied describe_supplied "$SUPPLIED"; fi
    if [[ -n $WITH_MIRRORS ]]; then section mirrors probe_mirrors; fi
    if [[ -n $FOR_KIT ]]; then long_section for-kit probe_for_kit && long_section for-kit probe_sources_for_kit; fi
    for person in "${PEOPLE[@]}"; do section "account:$person" probe_person "$person"; done
    for url in "${URLS[@]}"; do section urls probe_url "$url"; done
    wait
    printf 'end\t\n'
}
