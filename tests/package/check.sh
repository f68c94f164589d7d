#!/bin/sh
# For ./dev package. Installs emobet in each way that a user might, deletes the sources that it
# came from, and uses it. The Debian packages really are installed, and then purged.
set -eu

root=$PWD
work=$(mktemp -d)
packages='emobet libemobet0 libemobet-dev'
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
unset EMOBET_DATA
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# Usage: step NAME COMMAND...; a command's output is shown only if it fails.
step() {
    echo "package: $1" >&2
    shift
    # Not inside an `if`, which would switch off `set -e` for the whole command.
    set +e
    (set -e && "$@") >"$work/log" 2>&1 </dev/null
    status=$?
    set -e
    [ "$status" = 0 ] || { tail -n 60 "$work/log" >&2 && exit 1; }
}

# Usage: use PREFIX
use() {
    cd "$(mktemp -d "$work/player.XXXXXX")"
    export PATH="$1/bin:$PATH" PKG_CONFIG_PATH="$1/lib/pkgconfig" LD_LIBRARY_PATH="$1/lib"
    export XDG_STATE_HOME="$PWD"
    [ "$(command -v emobet)" = "$1/bin/emobet" ]
    sh "$root/tests/package/use.sh"
    for story in lamps.yaml believability; do
        emobet export "$story" --output page.html
        grep -q 'id="engine"' page.html
    done
    examples=$1/share/doc/emobet/examples
    # shellcheck disable=SC2046 # a list of words
    cc "$examples/host.c" $(pkg-config --cflags --libs emobet) -o host
    echo 2 | ./host "$examples/toll.yaml" | grep 'swings open'
    echo 2 | python3 "$examples/host.py" "$examples/toll.yaml" | grep 'swings open'
}

# Usage: install_and_use SOURCE-FOLDER
install_and_use() {
    cd "$1"
    ./configure --prefix="$1-prefix"
    make install
    cd /
    rm -rf "$1"
    use "$1-prefix"
}

from_tarball() {
    mkdir "$work/tarball"
    version=$(sed -n 's/^PACKAGE_VERSION = //p' build/Makefile)
    tar -xf "build/emobet-$version.tar.gz" -C "$work/tarball" --strip-components=1
    install_and_use "$work/tarball"
}

# Usage: clone FOLDER; it gets the player that ./dev web would build there.
clone() {
    git clone "file://$root" "$1"
    cp "$root/web/player.html" "$1/web"
}

from_clone() {
    clone "$work/clone"
    autoreconf -i "$work/clone"
    install_and_use "$work/clone"
}

# distcheck has run the tests already.
build_debs() {
    clone "$work/debian"
    cd "$work/debian"
    DEB_BUILD_OPTIONS=nocheck dpkg-buildpackage --no-sign --build-profiles=nocheck
    cd "$work"
    rm -rf debian
    cp ./*.deb "$root/build"
    lintian --fail-on error,warning ./*.changes
}

from_debs() {
    for package in $packages; do
        if dpkg -s "$package" >/dev/null 2>&1; then
            echo "$package is installed, and this check would remove it"
            return 1
        fi
    done
    trap '$as_root dpkg --purge $packages' EXIT
    $as_root dpkg -i "$work"/emobet_*.deb "$work"/libemobet0_*.deb "$work"/libemobet-dev_*.deb
    use /usr
}

step 'make distcheck' make -C build distcheck
step 'installing from the tarball' from_tarball
step 'installing from a clone of the last commit' from_clone
step 'building Debian packages of the last commit' build_debs
step 'installing them, and purging them' from_debs
echo 'package: all is well; the tarball and the .deb files are in build/' >&2
