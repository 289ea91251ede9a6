name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: debian:12
      options: --init --privileged # for the namespace in which the arm64 archive is emulated
    steps:
      - run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates bzip2
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: The tag is the version
        run: grep "^project(kube-vitals VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      - run: |
          export RELEASE_URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
          scripts/package
          scripts/check-archive build/dist/*_amd64.tar.gz
          scripts/check-archive build/dist/*_arm64.tar.gz
          cp build/release/kube-vitals_*.deb build/dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/dist

  image:
    strategy:
      matrix:
        include:
          - {arch: amd64, runner: ubuntu-24.04}
          - {arch: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - env:
          ARCH: ${{ matrix.arch }}
        run: |
          version=${GITHUB_REF_NAME#v}
          docker build --tag "kube-vitals:$version" --build-arg "REVISION=$GITHUB_SHA" .
          docker run --rm --read-only "kube-vitals:$version" --version
          docker save --output "kube-vitals_${version}_image_$ARCH.tar" "kube-vitals:$version"
          gzip kube-vitals_*.tar
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.arch }}
          path: kube-vitals_*.tar.gz

  draft:
    needs: [packages, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: helm package deploy/helm/kube-vitals --destination dist
      - working-directory: dist
        run: |
          sha256sum --check SHA256SUMS
          sha256sum kube-vitals* vitals.yaml > SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." dist/*
