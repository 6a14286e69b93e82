# shellcheck shell=bash
# What development needs, by purpose, under the names that Debian 12, Debian 13 and Ubuntu 24.04 share.

llvm=19
declare -A packages_for=(
    [build]="g++ cmake ninja-build qt6-base-dev qt6-l10n-tools libyaml-cpp-dev libcsv-dev qt6-qpa-plugins qt6-translations-l10n
        libqt6svg6 openssh-client bubblewrap python3"
    [pytest]="python3-pytest python3-pytest-xdist python3-yaml"
    [test]="mmdebstrap debian-archive-keyring iproute2 openssl git curl sudo ansible-core shellcheck
        skopeo dnf dnf-plugins-core python3-asyncssh python3-pip mount procps fonts-dejavu-core fonts-noto-core fonts-noto-cjk"
    [package]="dpkg-dev file patchelf xz-utils lintian desktop-file-utils appstream"
    [lint]="git clang-format-$llvm clang-tidy-$llvm shellcheck python3-venv"
    [translations]="qt6-l10n-tools python3-yaml"
    [fuzz]="clang-$llvm libclang-rt-$llvm-dev"
    [screenshots]="fonts-noto-core fonts-noto-cjk"
)

# Asks for the password at most once.
have_root() {
    if [[ -z ${root_answer:-} ]]; then
        root_answer=no
        if ((EUID == 0)) || sudo -n true 2>/dev/null || { [[ -t 0 ]] && command -v sudo >/dev/null && sudo -v; }; then
            root_answer=yes
        fi
    fi
    [[ $root_answer == yes ]]
}

# Runs a command as root where that can be had, and otherwise as the user.
privileged() {
    if ((EUID != 0)) && have_root; then
        sudo --preserve-env=http_proxy,https_proxy,no_proxy,ASCEND_SETUP_SAMPLES "$@"
    else
        "$@"
    fi
}

is_installed() { [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# Only Debian 13 has a Qt 6 build of KDE's highlighter, and keeps Qt's SVG plug-ins in a package of their own.
packages_of_this_release() {
    if grep -qE '^VERSION_CODENAME=(bookworm|noble)$' /etc/os-release; then
        echo libkf5syntaxhighlighting-tools
    elif grep -qx 'VERSION_CODENAME=trixie' /etc/os-release; then
        echo libkf6syntaxhighlighting-dev qt6-svg-plugins
    fi
}

# Usage: need PURPOSE...
need() {
    local purpose package wanted='' missing=()
    for purpose in "$@"; do
        wanted+=" ${packages_for[$purpose]}"
        [[ $purpose != build ]] || wanted+=" $(packages_of_this_release)"
    done
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If something is missing, install your equivalents of: $(xargs <<<"$wanted")" >&2
        return 0
    fi
    for package in $wanted; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ! have_root; then
        echo "Packages are missing, and installing them needs root: apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing ${missing[*]}" >&2
    # An unrelated repository that is broken should not stop the build.
    privileged apt-get -qq update >&2 || true
    privileged env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install -y \
        --no-install-recommends "${missing[@]}" >&2
}
