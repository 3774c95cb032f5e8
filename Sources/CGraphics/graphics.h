// pango_find_base_dir is deprecated, and Pango offers nothing in its place.
#define PANGO_DISABLE_DEPRECATION_WARNINGS

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <hb-ot.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>
#include <qrencode.h>
