#include "xml.h"

#include <libxml/HTMLparser.h>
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
        // Such as the place of a schema, which is for editors.
        if (attribute->ns && xmlStrEqual(attribute->ns->href, BAD_CAST "http://www.w3.org/2001/XMLSchema-instance")) continue;
        const xmlChar *value = attribute->children ? attribute->children->content : NULL;
        self->listener(self->context, pl_xml_attribute, (const char *)attribute->name, value ? (const char *)value : "", line);
    }
    for (xmlNodePtr child = node->children; child; child = child->next) list(self, child);
    self->listener(self->context, pl_xml_close, "", "", line);
}

static pthread_once_t once = PTHREAD_ONCE_INIT;

bool pl_html_parse(const char *bytes, int count, pl_xml_listener listener, void *context) {
    pthread_once(&once, xmlInitParser);
    reader self = {listener, context, false};
    htmlParserCtxtPtr parser = htmlNewParserCtxt();
    if (!parser) return false;
    int options = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC;
    htmlDocPtr document = htmlCtxtReadMemory(parser, bytes, count, NULL, "UTF-8", options);
    // Past its limits of depth and length, it stops and keeps what it has.
    bool is_whole = document && !parser->disableSAX;
    for (xmlNodePtr node = is_whole ? document->children : NULL; node; node = node->next) list(&self, node);
    xmlFreeDoc(document);
    htmlFreeParserCtxt(parser);
    return is_whole;
}

void pl_xml_parse(const char *bytes, int count, pl_xml_listener listener, void *context) {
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
