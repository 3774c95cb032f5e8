#!/bin/bash
# Builds and tests against another libjpeg-turbo, of version 3 or later, and draws the files that only it can read.
# Usage: libjpeg.sh PREFIX, a folder with its include, lib and bin
prefix=$(realpath "${1:?usage: $0 PREFIX}")
. "$(dirname "$0")/common.sh"

# The prefix may hold other libraries, which are not to be tried.
mkdir include lib
cp "$prefix"/include/j{config,error,morecfg,peglib}.h include
cp -a "$prefix"/lib/libjpeg.so* lib
# The folders that pkg-config names are searched first, and the system's has a libjpeg too.
for package in libxml-2.0 pangocairo glib-2.0; do
    sed "s|^Libs:|& -L$work/lib|" "$(pkg-config --path $package)" >lib/$package.pc
done
export PKG_CONFIG_PATH=$work/lib
flags=(--package-path "$project" --scratch-path "$work/build" -Xcc "-I$work/include"
    -Xlinker -rpath -Xlinker "$work/lib")
swift test "${flags[@]}" --filter 'JPEG|Picture'
placard=$work/build/debug/placard
[[ $(ldd "$placard") == *"$work/lib/libjpeg"* ]] || fail "the command does not use that library"

echo '<Card size="200x100pt"><Image name="{{id}}" width="200" height="100"/></Card>' >card.xml
for options in "-lossless 1" "-precision 12" "-precision 16 -lossless 1" "-lossless 1 -grayscale"; do
    color=$([[ $options == *gray* ]] && echo 'gray(90)' || echo 'rgb(200,60,50)')
    convert -size 1200x600 "xc:$color" -depth 8 "$([[ $options == *gray* ]] && echo pgm || echo ppm):-" |
        "$prefix/bin/cjpeg" $options >photo.jpg
    rm -rf out
    printf 'id\nphoto\n' | "$placard" render card.xml - --images . --strict -q -f png,pdf --dpi 72 --image-dpi 0 -o out
    pdftoppm -png -r 72 -singlefile out/photo.pdf out/pdf
    for drawn in out/photo.png out/pdf.png; do
        wrong=$(compare -metric AE -fuzz 3% "$drawn" -size 200x100 "xc:$color" null: 2>&1) || true
        [ "$wrong" = 0 ] || fail "cjpeg $options: $drawn has $wrong wrong pixels"
    done
done
echo "Lossless, 12-bit and 16-bit files are drawn."
