#include "xml_stream.h"

#include <libxml/parser.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct pl_xml_stream {
    pl_xml_handlers handlers;
    void *context;
    xmlParserCtxtPtr parser;
    int depth;
    bool has_failed;
};

enum { deepest = 256, parts_of_attribute = 5 };

static void stop(pl_xml_stream *self) {
    self->has_failed = true;
    xmlStopParser(self->parser);
}

static void open_element(void *stream, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int space_count,
                         const xmlChar **spaces, int count, int defaulted_count, const xmlChar **parts) {
    pl_xml_stream *self = stream;
    if (++self->depth > deepest) return stop(self);
    self->handlers.open(self->context, (const char *)name, (pl_xml_attributes){parts, count});
}

static void close_element(void *stream, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    pl_xml_stream *self = stream;
    self->depth--;
    self->handlers.close(self->context, (const char *)name);
}

static void add_text(void *stream, const xmlChar *bytes, int count) {
    pl_xml_stream *self = stream;
    self->handlers.text(self->context, bytes, count);
}

static void refuse_doctype(void *stream, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id) { stop(stream); }

static void note_error(void *stream, const xmlError *error) {
    if (error->level == XML_ERR_FATAL) ((pl_xml_stream *)stream)->has_failed = true;
}

pl_xml_stream *pl_xml_stream_open(pl_xml_handlers handlers, void *context) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, xmlInitParser);
    xmlSAXHandler events = {
        .initialized = XML_SAX2_MAGIC, .startElementNs = open_element, .endElementNs = close_element,
        .characters = add_text, .ignorableWhitespace = add_text, .cdataBlock = add_text,
        .internalSubset = refuse_doctype, .serror = (xmlStructuredErrorFunc)note_error,
    };
    pl_xml_stream *self = malloc(sizeof *self);
    if (!self) return NULL;
    *self = (pl_xml_stream){handlers, context, xmlCreatePushParserCtxt(&events, self, NULL, 0, NULL)};
    if (!self->parser) {
        free(self);
        return NULL;
    }
    // With no DOCTYPE the only entities are XML's own five.
    xmlCtxtUseOptions(self->parser, XML_PARSE_NONET | XML_PARSE_NOENT);
    return self;
}

bool pl_xml_stream_feed(pl_xml_stream *self, const char *bytes, int count) {
    xmlParseChunk(self->parser, bytes, count, count == 0);
    return !self->has_failed && self->parser->wellFormed;
}

void pl_xml_stream_close(pl_xml_stream *self) {
    xmlFreeDoc(self->parser->myDoc);
    xmlFreeParserCtxt(self->parser);
    free(self);
}

// Each has a name, a prefix, a namespace, and the two ends of its value.
const unsigned char *pl_xml_attribute_value(pl_xml_attributes attributes, const char *name, int *count) {
    for (int index = 0; index < attributes.count; index++) {
        const unsigned char **parts = attributes.parts + parts_of_attribute * index;
        if (strcmp((const char *)parts[0], name)) continue;
        *count = (int)(parts[4] - parts[3]);
        return parts[3];
    }
    return NULL;
}
