# shellcheck shell=bash
# Installs what is missing, for the scripts that source this. All output goes to stderr.

LIBRARY_PACKAGES=(
  libcurl4-openssl-dev libyaml-dev libexpected-dev libunistring-dev
  libssl-dev libgnutls28-dev prometheus-cpp-dev zlib1g-dev libmicrohttpd-dev libisal-dev
  libspdlog-dev libcli11-dev libabsl-dev libre2-dev libsimdjson-dev libsqlite3-dev libnghttp2-dev
  libarchive-dev libzstd-dev liblzma-dev libbz2-dev nettle-dev
)
BUILD_PACKAGES=(g++ cmake ninja-build pkg-config "${LIBRARY_PACKAGES[@]}")

# Debian would start these on every interface, and again at each boot. The tests run their own.
SERVICE_PACKAGES=(prometheus prometheus-alertmanager prometheus-pushgateway nghttp2-proxy)

# shellcheck disable=SC2034 # for the scripts that start an API server
CLUSTER_TOOLS=(kube-apiserver:kubernetes-server=1.34.3 kubectl:kubernetes-client=1.34.3 etcd:etcd=3.4.16)

TOOLS=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/kube-vitals/tools

say() {
  printf '%s\n' "$*" >&2
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

# install_packages [PACKAGE...] installs the build's Debian packages, and these.
install_packages() {
  local package missing=()
  if ! is_debian_12; then
    say "This is not Debian 12, so nothing is installed for you. Its packages for this step are:"
    say "  ${BUILD_PACKAGES[*]} $*"
    return
  fi
  for package in "${BUILD_PACKAGES[@]}" "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "There is no sudo here. As root, run: apt-get install --no-install-recommends ${missing[*]}"
    return 1
  fi
  say "Installing ${missing[*]}"
  apt_install "${missing[@]}" >&2 </dev/null
}

apt_install() (
  local package services=() policy=/usr/sbin/policy-rc.d
  for package; do
    if [[ " ${SERVICE_PACKAGES[*]} " == *" $package "* ]]; then services+=("$package"); fi
  done
  if ((${#services[@]})) && [[ ! -e $policy ]]; then
    trap 'as_root rm -f /usr/sbin/policy-rc.d' EXIT
    printf '#!/bin/sh\ncase " $* " in *" prometheus"* | *" nghttpx"*) exit 101 ;; esac\n' |
      as_root install -m 755 /dev/stdin "$policy"
  fi
  # One broken third-party source must not stop an install from Debian's own.
  as_root apt-get update -qq || say "apt-get update failed; trying with the lists at hand."
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  for package in "${services[@]}"; do
    as_root env PATH="$PATH:/usr/sbin" update-rc.d "${package/nghttp2-proxy/nghttpx}" disable
  done
)

# install_tools PROGRAM:PACKAGE=VERSION... takes from conda-forge each program that is not at hand.
install_tools() {
  local entry installer action=create missing=()
  for entry; do
    if ! PATH=${KUBEBUILDER_ASSETS:+$KUBEBUILDER_ASSETS:}$TOOLS/bin:$PATH \
      command -v "${entry%%:*}" >/dev/null; then
      missing+=("${entry#*:}")
    fi
  done
  ((${#missing[@]})) || return 0
  if ! installer=$(type -P micromamba || type -P mamba || type -P conda); then
    say "Tests that need ${missing[*]} cannot run. To run them, put micromamba, mamba or conda"
    say "on PATH, or name a folder that holds those programs in KUBEBUILDER_ASSETS."
    return
  fi
  say "Installing ${missing[*]} in $TOOLS"
  [[ -d $TOOLS/conda-meta ]] && action=install
  "$installer" "$action" -y -q -p "$TOOLS" --override-channels -c conda-forge "${missing[@]}" \
    >&2 </dev/null
}

install_node_modules() {
  if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then
    npm ci --ignore-scripts --no-audit --no-fund >&2 </dev/null
  fi
}
