#!/bin/bash
# Runs make demo and make test on a clone of HEAD, in a bare Debian root that has only Swift, git and make.
. "$(dirname "$0")/common.sh"

toolchain=$(swift -print-target-info | sed -n 's|.*"runtimeResourcePath": "\(.*\)/lib/swift".*|\1|p')
make_root
# What the toolchain needs to compile, link and run its own programs.
install_in_root git make binutils gcc libc6-dev "libstdc++-$(gcc -dumpversion)-dev" libcurl4 libncurses6 \
    libsqlite3-0 libxml2
git clone -q "file://$project" "$root/trial"

in_root make demo
check_samples "$root/trial/Output/apollo11" "$root/trial/Output/zermatt"
in_root make test
echo "make demo and make test work in a bare root."
