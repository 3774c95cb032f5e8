// Parses XML with libxml2, with no DOCTYPE and no network, and lists its parts in order.
#pragma once
#include <stdbool.h>

typedef enum { pl_xml_open, pl_xml_attribute, pl_xml_text, pl_xml_close, pl_xml_error } pl_xml_event;

// `name` is an element's or an attribute's; `text` is a value, a text or an error's message. Either may be empty.
typedef void (*pl_xml_listener)(void *context, pl_xml_event event, const char *name, const char *text, long line);

// A malformed file gives one event alone: its first error.
void pl_xml_parse(const char *bytes, int count, pl_xml_listener listener, void *context);

// The same for HTML in UTF-8, whose mistakes are mended as they are met. False if it cannot be read to its end.
bool pl_html_parse(const char *bytes, int count, pl_xml_listener listener, void *context);

// The code point of one of HTML's named characters, such as "auml", or 0.
unsigned pl_html_entity(const char *name);
