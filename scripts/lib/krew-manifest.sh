#!/usr/bin/env bash
# krew-manifest.sh VERSION URL ARCHIVE... prints the Krew manifest for archives that are in the
# folder at URL.
set -euo pipefail
version=$1 url=$2
shift 2

cat <<END
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: vitals
spec:
  version: v$version
  shortDescription: Show which custom resources are broken, and why
  description: |
    Judges the health of every custom resource in a cluster, and prints the
    problems with their causes. It only reads, and never reads Secrets.
  platforms:
END
for archive; do
  name=$(basename "$archive" .tar.gz)
  cat <<END
    - selector:
        matchLabels: {os: linux, arch: ${name##*_}}
      uri: "$url/$name.tar.gz"
      sha256: "$(sha256sum <"$archive" | cut -d' ' -f1)"
      files: [{from: "$name/*", to: .}]
      bin: kubectl-vitals
END
done
