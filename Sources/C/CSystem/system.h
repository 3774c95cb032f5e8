#include <stddef.h>
#include <sys/xattr.h>

// Swift's C library module leaves out the GNU extensions.
int memfd_create(const char *name, unsigned int flags);
int malloc_trim(size_t pad);
