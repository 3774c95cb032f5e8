#include "xml.h"

#include <libxml/parser.h>
#include <pthread.h>

typedef struct {
    pl_xml_listener listener;
    void *context;
    bool has_failed;
} reader;

// Later errors only follow from the first.
static void fail(xmlParserCtxtPtr parser, const char *text, int line) {
    reader *self = parser->_private;
    if (!self->has_failed) self->listener(self->context, pl_xml_error, "", text ? text : "", line);
    self->has_failed = true;
}

static void note_error(void *parser, const xmlError *error) {
    if (error->level >= XML_ERR_ERROR) fail(parser, error->message, error->line);
}

// Entities are declared in a DOCTYPE, so parsing stops before any can be.
static void refuse_doctype(void *context, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id) {
    xmlParserCtxtPtr parser = context;
    fail(parser, "a template may have no DOCTYPE and no entities of its own", parser->input->line);
    xmlStopParser(parser);
}

// libxml2 refuses nesting past 256, which bounds this recursion.
static void list(const reader *self, xmlNodePtr node) {
    long line = xmlGetLineNo(node);
    if (node->type == XML_TEXT_NODE && node->content) self->listener(self->context, pl_xml_text, "", (const char *)node->content, line);
    if (node->type != XML_ELEMENT_NODE) return;
    self->listener(self->context, pl_xml_open, (const char *)node->name, "", line);
    for (xmlAttrPtr attribute = node->properties; attribute; attribute = attribute->next) {
        const xmlChar *value = attribute->children ? attribute->children->content : NULL;
        self->listener(self->context, pl_xml_attribute, (const char *)attribute->name, value ? (const char *)value : "", line);
    }
    for (xmlNodePtr child = node->children; child; child = child->next) list(self, child);
    self->listener(self->context, pl_xml_close, "", "", line);
}

void pl_xml_parse(const char *bytes, int count, pl_xml_listener listener, void *context) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, xmlInitParser);
    reader self = {listener, context, false};
    xmlParserCtxtPtr parser = xmlNewParserCtxt();
    if (!parser) return;
    parser->_private = &self;
    // The cast is for versions whose handlers take the error without const.
    parser->sax->serror = (xmlStructuredErrorFunc)note_error;
    parser->sax->internalSubset = refuse_doctype;
    xmlDocPtr document = xmlCtxtReadMemory(parser, bytes, count, NULL, NULL, XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_BIG_LINES);
    if (document && !self.has_failed) list(&self, xmlDocGetRootElement(document));
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
}
