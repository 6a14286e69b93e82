#!/bin/bash
# Usage: bash commands.sh ROOT
# Puts the simulated commands, and the desktop's own, on the machine in ROOT. Replaces those of an earlier release.
set -euo pipefail
here=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=resources/practice/tools/common.sh
source "$here/tools/common.sh"

# The only programs of the desktop that the server shows.
borrowed=('[' awk b2sum base64 basename bash cat chmod cksum cmp comm cp cut date dd diff dirname du echo env expr
    false find flock fold getent getopt grep groups gunzip gzip head id install join kill ln ls md5sum mkdir mkfifo
    mktemp mv nice nl nohup numfmt od paste printenv printf pwd readlink realpath rev rm rmdir script sed seq setpriv
    setsid sh sha1sum sha512sum sleep sort split stat stdbuf stty sync tac tail tar tee test timeout touch tr
    true truncate tsort tty uniq unlink wc which whoami xargs xz yes zcat)

# These links lead nowhere outside the sandbox, so nothing that walks the state folder can reach the desktop.
link_desktop() {
    local name paths=() targets=() index
    for name in "${borrowed[@]}"; do [[ ! -x /usr/bin/$name ]] || paths+=("/usr/bin/$name"); done
    mapfile -t targets < <(readlink -f "${paths[@]}")
    for index in "${!paths[@]}"; do ln -sfn "/.desktop${targets[index]}" ".${paths[index]}"; done
}

add_simulators() {
    local name version
    for name in apt-get apt apt-mark dpkg dpkg-query; do add_shell_tool "usr/bin/$name" packages; done
    for name in groupadd useradd usermod chown chgrp; do add_shell_tool "usr/bin/$name" accounts; done
    for name in uname hostname nproc df getconf who ps reboot shutdown systemctl ldconfig sha256sum; do
        add_shell_tool "usr/bin/$name" machine
    done
    add_shell_tool usr/sbin/update-rc.d machine placeholder
    add_shell_tool usr/bin/curl curl
    add_python_tool usr/bin/git git
    for version in 3.10 3.11 3.12; do
        add_python_tool "usr/local/bin/python$version" "interpreter $version \"\$0\""
        mkdir -p "usr/local/lib/python$version/site-packages"
    done
    ln -sfn python3.10 usr/local/bin/python3
    ln -sfn ../local/bin/python3.10 usr/bin/python3
    add_python_tool usr/local/bin/pip3 'interpreter 3.10 /usr/local/bin/python3 -m pip'
}

cd "$1"
link_desktop
add_simulators
