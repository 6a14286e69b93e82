#!/bin/bash
# Usage: bash scenario.sh SCENARIO
# Runs once inside a new machine, as root. Huawei's parts are put there by their own stand-in installers.
set -euo pipefail
# shellcheck source=resources/practice/tools/common.sh
source /.simulator/practice/tools/common.sh

fit_cards() {
    echo "$1" >/etc/ascend-sim/family
    echo "$2" >/etc/ascend-sim/chips
    bash "$standins/boot.sh" pci /sys/bus/pci/devices
}

boot_kernel() {
    echo "$1" >"$facts/kernel"
    apt-get install -y "linux-image-$1"
    reboot
}

run_package() {
    bash "$standins/make-run.sh" "$1" >"/tmp/$1"
    # 2 is "installed, reboot".
    bash "/tmp/$1" --quiet "${@:2}" || [[ $? == 2 && $1 == *-hdk-* ]]
}

install_driver() {
    apt-get install -y gcc g++ make cmake dkms pciutils net-tools e2fsprogs kmod udev "linux-headers-$(uname -r)"
    groupadd -g 1001 HwHiAiUser
    useradd -u 1001 -g HwHiAiUser -m HwHiAiUser
    run_package Ascend-hdk-910b-npu-driver_25.5.2_linux-aarch64.run --full --install-for-all
    run_package Ascend-hdk-910b-npu-firmware_7.8.0.7.220.run --full
    reboot
}

# Usage: add_colleague NAME CHIP...
add_colleague() {
    local name=$1 chip pid
    useradd -g HwHiAiUser -m "$name"
    echo "$name pts/$2" >>"$facts/sessions"
    for chip in "${@:2}"; do
        pid=$((4200000 + chip)) # above Linux's limit, so never a process of the desktop
        echo "$chip $pid python3 58212" >>/etc/ascend-sim/processes
        echo "$pid $name python3 train.py" >>"$facts/processes"
    done
}

# An empty folder and its summary: with one uid, there can be no files of another user.
# Usage: record_environment USER CHIPS PORTS LINE...
record_environment() {
    mkdir -p /var/lib/ascend-setup/environments "/home/$1/ascend-setup/envs/lab"
    {
        printf '%s\n' format=3 name=lab "user=$1" "folder=/home/$1/ascend-setup/envs/lab" container= "ports=$3" recipe=simulated \
            generation=1 size=3500000 method=manual "chips=$2"
        printf '%s\n' "${@:4}" | sed 's/: /=/; s/"//g'
        printf 'profile=%s\n' 'format: 1' "${@:4}" 'method: manual' 'name: lab' "chips: \"$2\""
    } >"/var/lib/ascend-setup/environments/$1@lab"
}

set_up_shared() {
    install_driver
    run_package Ascend-cann-toolkit_8.2.RC1_linux-aarch64.run --install --install-for-all
    run_package Ascend-cann-kernels-910b_8.2.RC1_linux-aarch64.run --install --install-for-all
    apt-get install -y build-essential ffmpeg gfortran jq libblas-dev libblas3 libgl1 libglib2.0-0 libnuma-dev \
        libsqlite3-dev ninja-build patchelf python3-dev python3-pip python3-venv unzip
    touch "$facts/has-every-package"
    useradd -u 1000 -g HwHiAiUser -m engineer
    usermod -aG HwHiAiUser engineer
    add_colleague alice 0 1
    add_colleague bob 2 3
    printf '%s\n' '0 94' '1 91' '2 78' >/etc/ascend-sim/load
    record_environment alice 0-1 '7860 8000' 'framework: llamafactory' 'release: "0.9.5"'
    record_environment bob 2-3 12345 'framework: veomni' 'release: main' 'variant: pip'
}

set_up_broken() {
    install_driver
    run_package Ascend-cann-toolkit_9.0.0_linux-aarch64.run --install --install-for-all
    run_package Ascend-cann-910b-ops_9.0.0_linux-aarch64.run --install --install-for-all
    boot_kernel 5.15.0-130-generic
}

user=root
if [[ $1 == a3 ]]; then fit_cards A3 16; else fit_cards A2 8; fi
printf '%s\n' bash ca-certificates coreutils curl findutils git gzip openssl procps python3 tar util-linux zlib1g \
    >"$installed"
boot_kernel 5.15.0-119-generic
case $1 in
shared) set_up_shared; user=engineer ;;
broken) set_up_broken ;;
esac
rm -f /tmp/*.run
echo "$1 $user" >"$facts/scenario"
