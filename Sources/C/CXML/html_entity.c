#include <libxml/HTMLparser.h>

#include "xml.h"

unsigned pl_html_entity(const char *name) {
    const htmlEntityDesc *entity = htmlEntityLookup((const xmlChar *)name);
    return entity ? entity->value : 0;
}
