// The system's time-zone files, through GLib, whose headers stay out of Swift's sight here.
#pragma once
#include <stdint.h>

// Null if the system has no zone of the name. A zone is never freed, and any thread may use it.
void *pl_zone_named(const char *identifier);

// Seconds east of Greenwich, at a Unix time.
int pl_zone_offset(void *zone, int64_t time);
