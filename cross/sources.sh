#!/bin/sh
# Usage: cross/sources.sh FOLDER [PACKAGE...]
#
# Puts the sources of the library's dependencies in FOLDER/libyaml, FOLDER/jansson and
# FOLDER/utf8proc, and those of any other PACKAGE, unless they are there. They come from where the
# system gets its packages, through lists of our own, so it needs no root and changes nothing else.
# Without apt, unpack their releases there yourself.
set -eu

mkdir -p "$1"
cd "$1"
shift
missing=$(for name in libyaml jansson utf8proc "$@"; do [ -d "$name" ] || echo "$name"; done)
[ -n "$missing" ] || exit 0

# Usage: source_lines [APT-OPTION...]
# A deb-src line for each archive that offers one of the three as a binary.
source_lines() {
    apt-cache "$@" madison libyaml-dev libjansson-dev libutf8proc-dev |
        awk -F ' [|] ' '$3 ~ / Packages$/ {print $3}' |
        sed -E 's|^([^ ]+) ([^ ]+)/([^ /]+) .*|deb-src \1 \2 \3|' | sort -u
}

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

work=$(mktemp -d "$PWD/fetching.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$work/cache/archives/partial"
source_lines >"$work/sources.list"
# A container's image often comes without the system's lists.
if [ ! -s "$work/sources.list" ]; then
    apt-get -qq -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)" update || true
    source_lines -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" >"$work/sources.list"
fi
if [ ! -s "$work/sources.list" ]; then
    echo "$0: apt knows no archive with libyaml-dev; unpack the sources in $PWD yourself" >&2
    exit 1
fi
private_apt update
for name in $missing; do
    (cd "$work" && private_apt source --download-only "$name")
    # apt has checked the files against the archive's signed list. The uploader's key is not at hand.
    dpkg-source -q --no-check -x "$work/$name"_*.dsc "$work/$name"
    mv "$work/$name" "$name"
done
