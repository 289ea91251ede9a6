#!/usr/bin/env bash
# gather-image.sh BINARY ROOT lays out all that the image holds: the binary, its libraries, the CA
# certificates, the time zones, and the licence of each.
set -euo pipefail
binary=$1 root=$2

install -D --strip "$binary" "$root/usr/bin/kube-vitals"
install -D --mode=644 LICENSE "$root/usr/share/doc/kube-vitals/copyright"

files=(/etc/ssl/certs/ca-certificates.crt)
mapfile -t -O 1 files < <(find /usr/share/zoneinfo \( -name posix -o -name right \) -prune -o \
  -xtype f ! -name localtime ! -name '*.*' -print)
# iconv loads this for a file that is saved as UTF-16.
files+=(/usr/lib/"$(uname -m)"-linux-gnu/gconv/{UTF-16.so,gconv-modules})
packages=(ca-certificates tzdata)
packages+=(libarchive-dev libcli11-dev libexpected-dev) # these are compiled in
libraries=$(ldd "$binary" | grep -o '/[^ ]*')
for library in $libraries; do
  files+=("$library")
  # dpkg records some libraries under /lib, and others under /usr/lib.
  owner=$(dpkg-query --search "*${library#/usr}")
  packages+=("${owner%%:*}")
done
for package in "${packages[@]}"; do files+=("/usr/share/doc/$package/copyright"); done

# Debian's copyright files refer to common-licenses for the full texts.
printf '%s\n' "${files[@]}" /usr/share/common-licenses/* | sort -u |
  xargs cp --dereference --parents --target-directory="$root"
