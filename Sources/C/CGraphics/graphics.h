// pango_find_base_dir is deprecated, and Pango offers nothing in its place.
#define PANGO_DISABLE_DEPRECATION_WARNINGS

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fontconfig/fcfreetype.h>
#include <freetype/tttables.h>
#include <hb-ot.h>
#include <hb-subset.h>
#include <hyphen.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>
#include <zint.h>
