#!/usr/bin/env bash
# gather-archive.sh BINARY TRIPLET SYSROOT FOLDER lays out all that an archive holds: the launcher
# under both of its names, the binary with its loader and libraries, and the licence of each.
set -euo pipefail
binary=$1 triplet=$2 sysroot=$3 folder=$4
lib=$folder/lib
packages=(libarchive-dev libcli11-dev libexpected-dev) # these are compiled in

# take NAME TARGET copies a library of the sysroot, and then those that it needs.
take() {
  local package path
  [[ -e $2 ]] && return
  IFS=$'\t' read -r package _ path < <(grep -m1 "/lib/$triplet/$1\$" "$sysroot/owners") ||
    { echo "$sysroot has no $1" >&2 && exit 1; }
  packages+=("${package%:*}")
  install -D --mode=644 "$sysroot$path" "$2"
  take_needed "$2"
}

take_needed() {
  local name
  for name in $(readelf --dynamic "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'); do
    take "$name" "$lib/$name"
  done
}

rm -rf "$folder"
install -D --strip --strip-program="$triplet-strip" "$binary" "$lib/program"
take_needed "$lib/program"
mv "$lib"/ld-linux-* "$lib/kube-vitals"
chmod 755 "$lib/kube-vitals"

# iconv loads this for a file that is saved as UTF-16.
install -D --mode=644 --target-directory="$lib/gconv" "$sysroot/usr/lib/$triplet/gconv/UTF-16.so"
grep -E '^module\s.*\sUTF-16\s' "$sysroot/usr/lib/$triplet/gconv/gconv-modules" \
  >"$lib/gconv/gconv-modules"

"$triplet-g++" -std=c++20 -Os -s -static -Wl,--gc-sections -o "$folder/kube-vitals" \
  deploy/archive/launcher.cc
cp "$folder/kube-vitals" "$folder/kubectl-vitals" # Krew unpacks no links

install --mode=644 LICENSE "$folder"
for package in "${packages[@]}"; do
  install -D --mode=644 "$sysroot/usr/share/doc/$package/copyright" "$folder/licenses/$package"
done
cp --recursive --dereference "$sysroot/usr/share/common-licenses" "$folder/licenses"
{
  echo "The libraries are unchanged from these packages of Debian 12. Debian's snapshot"
  echo "archive has the source of each version."
  cut --fields=1,2 "$sysroot/owners" | sort -u |
    grep -E "^($(IFS='|' && echo "${packages[*]//+/[+]}"))[:[:space:]]"
} >"$folder/licenses/README"
