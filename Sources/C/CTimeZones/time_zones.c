#include "time_zones.h"

#include <glib.h>

void *pl_zone_named(const char *identifier) { return g_time_zone_new_identifier(identifier); }

int pl_zone_offset(void *zone, int64_t time) {
    return g_time_zone_get_offset(zone, g_time_zone_find_interval(zone, G_TIME_TYPE_UNIVERSAL, time));
}
