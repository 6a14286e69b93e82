#!/usr/bin/env bash
# Builds and tests the highlighter in a Debian 13 root, where it links KF6 instead of running KDE's program.
set -euo pipefail
source=$(readlink -f "$(dirname "$0")/..")

if [[ ${1:-} == inside ]]; then
    cmake -S /source -B /build -G Ninja -DCMAKE_BUILD_TYPE=None -DASCEND_WERROR=ON \
        -DCMAKE_REQUIRE_FIND_PACKAGE_KF6SyntaxHighlighting=ON
    cmake --build /build --parallel 2 --target TestHighlighter
    exec ctest --test-dir /build --tests-regex '^TestHighlighter$' --no-tests=error --output-on-failure
fi

packages=g++,cmake,ninja-build,qt6-base-dev,qt6-l10n-tools,libyaml-cpp-dev,libcsv-dev,libkf6syntaxhighlighting-dev,fonts-dejavu-core
root=$(mktemp -d -p /var/tmp)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
# The mounts belong to a namespace that has ended before the root is removed.
unshare --mount mmdebstrap --quiet --variant=apt --include="$packages" \
    --dpkgopt='path-exclude=/usr/share/'{doc,man,locale}'/*' trixie "$root"
mkdir "$root/source"
tar -C "$source" --exclude='./build*' --exclude=./.git -c . | tar -C "$root/source" -x
unshare --mount --pid --fork --kill-child --root="$root" --mount-proc \
    env -i PATH=/usr/bin HOME=/root LC_ALL=C.UTF-8 bash /source/.ci/debian-13.sh inside
