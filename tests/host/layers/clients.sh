# shellcheck shell=bash
# Points every client at the upstream server and makes it trust the test CA. Hosts and images both have this.
bundle=/etc/ssl/certs/ca-certificates.crt
cp /mnt/certificates/ca.crt /usr/local/share/ca-certificates/test-ca.crt
# No other server can be reached, and reading Debian's authorities is most of what a call of curl costs.
: >/etc/ca-certificates.conf
update-ca-certificates --fresh
echo 'deb [trusted=yes] http://packages.test/deb ./' >/etc/apt/sources.list
echo 'nameserver 127.0.0.1' >/etc/resolv.conf
printf '%s\n' '[global]' 'index-url = https://pypi.test/simple' "cert = $bundle" 'disable-pip-version-check = true' \
    >/etc/pip.conf
mkdir -p /etc/uv /etc/conda
printf '%s\n' 'system-certs = true' 'index-url = "https://pypi.test/simple"' >/etc/uv/uv.toml
printf '%s\n' 'channel_alias: https://conda.test' "ssl_verify: $bundle" >/etc/conda/.condarc
# Upstream's commit ids exist in the stand-in repositories only as replacements.
git config --system remote.origin.fetch '+refs/replace/*:refs/replace/*'
