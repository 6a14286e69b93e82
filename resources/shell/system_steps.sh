# shellcheck shell=bash
# The host itself: what kind it is, its free space, its OS packages, and a folder that root makes for a user.

# Stops unless this is the kind of host that the script was written for.
confirm_host() {
    local found devices
    found=$(uname -m)
    [[ $found == "$ARCH" ]] || fail "This script is for $ARCH, and this host is $found." || return
    devices=$(pci_devices | sort -u | tr '\n' ' ')
    if [[ " $devices" != *" $PCI_ID "* ]] && [[ -n $devices || ! -e /dev/davinci_manager ]]; then
        fail "This script is for $DEVICE cards (PCI id $PCI_ID), and this host has ${devices:-none}."
        return
    fi
    case $OS_FAMILY:$(package_manager) in
    apt:apt-get | rpm:dnf | rpm:yum | :*) ;;
    *) fail "This script is for a system with $OS_FAMILY packages, and this host is not one." ;;
    esac
}

# Stops unless PATH's filesystem has this many gigabytes free.
require_space() {
    local free mount
    IFS=$'\t' read -r free mount < <(free_space "$1") || return 0
    ((free >= $2 * 1024 * 1024)) ||
        fail "No space left for $1: it needs $2 GB, and $mount has $((free / 1024)) MB free."
}

# Of the wanted packages, prints those that are missing. "a|b" is satisfied by either; KERNEL is the running one.
missing_os_packages() {
    local installed wanted name names
    installed=$'\n'$(os_packages)$'\n'
    for wanted in "$@"; do
        if [[ $wanted == *KERNEL* && -e /lib/modules/$(uname -r)/build ]]; then continue; fi
        IFS='|' read -ra names <<<"${wanted//KERNEL/$(uname -r)}"
        for name in "${names[@]}"; do
            if [[ $installed == *$'\n'"$name"$'\n'* ]]; then continue 2; fi
        done
        printf '%s\n' "${wanted//KERNEL/$(uname -r)}"
    done
}

# Of each "a|b", prints the first that the repositories have.
available_os_packages() {
    local wanted name names
    for wanted in "$@"; do
        IFS='|' read -ra names <<<"$wanted"
        for name in "${names[@]}" "${names[0]}"; do
            ((${#names[@]} > 1)) || break
            case $(package_manager) in
            apt-get) [[ ! $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]] || break ;;
            *) ! "$(package_manager)" -q provides "$name" >/dev/null 2>&1 || break ;;
            esac
        done
        echo "$name"
    done
}

# Prints the supplied OS packages that suit this host and are "missing", or are "installed" already. Huawei's own are not among them.
supplied_os_packages() {
    local file name installed
    [[ -n $SUPPLIED ]] || return 0
    installed=$'\n'$(os_packages)$'\n'
    for file in "$SUPPLIED"/*.{deb,rpm}; do
        [[ -f $file && ! ${file##*/} =~ ^([Aa]scend|Atlas) ]] || continue
        case $(package_manager):$file in
        apt-get:*_all.deb | apt-get:*_"$(dpkg --print-architecture 2>/dev/null)".deb)
            name=$(dpkg-deb --field "$file" Package)
            ;;
        dnf:*.noarch.rpm | dnf:*."$ARCH".rpm | yum:*.noarch.rpm | yum:*."$ARCH".rpm)
            name=$(rpm -qp --qf '%{NAME}' "$file")
            ;;
        *) continue ;;
        esac
        if [[ $installed == *$'\n'"$name"$'\n'* ]]; then [[ $1 == installed ]]; else [[ $1 == missing ]]; fi || continue
        printf '%s\n' "$file"
    done
}

# Passes on the files that are Debian packages of a later version than the installed one.
newer_debs() {
    local file
    while IFS= read -r file; do
        # shellcheck disable=SC2016 # The braces are dpkg-query's.
        if [[ $file == *.deb ]] && dpkg --compare-versions "$(dpkg-deb --field "$file" Version)" gt \
            "$(dpkg-query -W -f='${Version}\n' "$(dpkg-deb --field "$file" Package)" | sed -n 1p)"; then printf '%s\n' "$file"; fi
    done
}

# Installs without asking, removing anything, or restarting other people's services.
os_install() {
    echo "+ $(package_manager) install $*"
    if [[ $(package_manager) == apt-get ]]; then
        export DEBIAN_FRONTEND=noninteractive NEEDRESTART_MODE=l
        # apt would rather download a package that its lists have too.
        [[ $1 != "$SUPPLIED"/* || ! -f $SUPPLIED/kit.txt ]] || set -- -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts=/dev/null "$@"
        apt-get install -y --no-remove --no-install-recommends -o DPkg::Lock::Timeout=600 \
            -o Dpkg::Options::=--force-confold "$@"
    else
        # Holding the kernel also hides the running one's headers, which the driver needs.
        [[ " $*" != *" kernel-"* ]] || set -- --disableexcludes=main "$@"
        [[ ${*: -1} != "$SUPPLIED"/* || ! -f $SUPPLIED/kit.txt ]] || set -- '--disablerepo=*' "$@"
        "$(package_manager)" install -y "$@"
    fi
}

# apt's own time limit for a lock does not cover that of the lists, which the daily update holds after a boot.
update_package_lists() {
    local output deadline=$((SECONDS + 600)) announced=''
    until output=$(LC_ALL=C apt-get update 2>&1); do
        if [[ $output != *'Could not get lock'* ]] || ((SECONDS > deadline)); then
            printf '%s\n' "$output"
            return 1
        fi
        [[ -n $announced ]] || echo 'Another program is using apt. Waiting for it, for up to ten minutes.'
        announced=yes
        sleep 2
    done
    printf '%s\n' "$output"
}

ensure_os_packages() {
    local missing file
    [[ -n $(missing_os_packages "$@") ]] || return 0
    if [[ $(package_manager) == apt-get ]]; then
        # Finishes what an interrupted run left half-configured.
        DEBIAN_FRONTEND=noninteractive dpkg --configure -a || true
        [[ -n $OFFLINE ]] || update_package_lists || echo 'Going on with the package lists that are here.'
    fi
    mapfile -t missing < <(supplied_os_packages missing)
    # A kit holds a later version of an installed package only where a missing one needs it.
    [[ ! -f $SUPPLIED/kit.txt ]] || mapfile -t -O "${#missing[@]}" missing < <(supplied_os_packages installed | newer_debs)
    for file in "${missing[@]}"; do require_trusted "$file"; done
    if ((${#missing[@]})); then os_install "${missing[@]}"; fi
    mapfile -t missing < <(missing_os_packages "$@")
    mapfile -t missing < <(available_os_packages "${missing[@]}")
    if ((${#missing[@]})); then os_install "${missing[@]}"; fi
}

os_packages_are_installed() {
    [[ -z $(missing_os_packages "$@") ]]
}

install_os_packages() {
    local missing
    missing=$(missing_os_packages "$@" | tr '\n' ' ')
    ensure_os_packages "$@"
    [[ -z $missing ]] || note_in_ledger packages "$missing"
}

install_optional_package() {
    os_packages_are_installed "$1" && return 0
    if os_install "$1"; then note_in_ledger packages "$1"; else echo "Going on without $1, which is optional."; fi
}

user_can_write() {
    run_in user test -w "$(nearest_existing "$1")"
}

# The owner of a FOLDER can replace what is in it. So one that we gave to the first person goes back to root before a second comes.
take_back_shared_folder() {
    [[ -d $1 && ! -L $1 && ! -O $1 ]] && ledger_has folder "$1" || return 0
    # The first person keeps their access through the group.
    [[ $(stat -c %A -- "$1") == d???r?[xs]* ]] || fail "The owner of $1 has closed it. Choose another base folder."
    run_logged chown -h root -- "$1"
    run_logged chmod g+w,+t -- "$1"
}

# Makes the FOLDER, but never takes over one that exists.
make_folder_for_user() {
    [[ ! -e $1 ]] || fail "$1 exists, and $TARGET_USER cannot write to it. Choose another base folder."
    take_back_shared_folder "${1%/*}"
    mkdir -p "${1%/*}/"
    mkdir "$1"
    chown -h -- "$TARGET_USER:" "$1"
    note_in_ledger folder "$1"
}
