#!/bin/bash
# Stages make install, moves the files to their prefix as a packager would, uses them, and uninstalls.
. "$(dirname "$0")/common.sh"

prefix="$work/a prefix"
make -C "$project" install DESTDIR="$work/stage" PREFIX="$prefix"
[ ! -e "$prefix" ] || fail "make install wrote outside DESTDIR"
mv "$work/stage$prefix" "$prefix"
[ "$(find "$prefix" -type f -size +0 | wc -l)" = 5 ] || fail "expected the command, its manual and three completions"

PATH=$prefix/bin:$PATH
[ "$(man -w placard)" = "$prefix/share/man/man1/placard.1" ] || fail "man does not find the page"
cp -r "$project/Assets" .
render_samples placard
check_samples mission resort

make -C "$project" uninstall PREFIX="$prefix"
[ -z "$(find "$prefix" -type f)" ] || fail "make uninstall left files"
echo "make install and make uninstall work."
