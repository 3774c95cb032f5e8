#include <csv.h>
#include <iconv.h>
#include <yajl/yajl_parse.h>
