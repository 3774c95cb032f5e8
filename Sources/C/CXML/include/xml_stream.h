// Parses XML that comes in pieces, and keeps none of it. There is no DOCTYPE and no network.
#pragma once
#include <stdbool.h>

typedef struct pl_xml_stream pl_xml_stream;

// Valid during one call of `open`.
typedef struct {
    const unsigned char **parts;
    int count;
} pl_xml_attributes;

// Names come without their prefixes.
typedef struct {
    void (*open)(void *context, const char *name, pl_xml_attributes attributes);
    void (*close)(void *context, const char *name);
    void (*text)(void *context, const unsigned char *bytes, int count);
} pl_xml_handlers;

pl_xml_stream *pl_xml_stream_open(pl_xml_handlers handlers, void *context);
// No bytes mark the end. False once the XML is malformed.
bool pl_xml_stream_feed(pl_xml_stream *stream, const char *bytes, int count);
void pl_xml_stream_close(pl_xml_stream *stream);

// The attribute's value, which has no closing zero; null if there is none.
const unsigned char *pl_xml_attribute_value(pl_xml_attributes attributes, const char *name, int *count);
