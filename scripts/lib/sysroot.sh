#!/usr/bin/env bash
# sysroot.sh ARCH ROOT unpacks Debian's libraries for that architecture in ROOT, and installs
# nothing. ROOT/owners then has a line for each file: its package, version and path.
set -euo pipefail
source scripts/lib/install.sh
arch=$1 root=$(realpath -m "$2") apt=$(realpath -m "$2.apt")

mkdir -p "$apt"/{lists,archives}/partial
options=(-qq -o APT::Architecture="$arch" -o APT::Architectures="$arch" -o Dir::State="$apt"
  -o Dir::State::status=/dev/null -o Dir::Cache="$apt" -o Debug::NoLocking=true
  -o APT::Sandbox::User="$(id -un)")
apt-get "${options[@]}" update || say "apt-get update failed; trying with the lists at hand."
rm -rf "$root" "$apt"/archives/*.deb
apt-get "${options[@]}" install --download-only --no-install-recommends \
  "${LIBRARY_PACKAGES[@]}" libc6-dev libstdc++6 base-files

mkdir -p "$root"
for deb in "$apt"/archives/*.deb; do
  package=$(dpkg-deb --show "$deb")
  dpkg-deb --vextract "$deb" "$root" | sed "s|^[.]|$package\t|"
done >"$root/owners"

# An absolute link would lead to the host's file.
find "$root" -type l -lname '/*' -printf '%p\n%l\n' | while read -r link && read -r target; do
  ln --symbolic --force --no-target-directory "$root$target" "$link"
done
