/* A host's own stb_ds. It must link beside the library's, and the library must never call it. */
#include <stdlib.h>

#define STBDS_REALLOC(context, block, size) (abort(), NULL)
#define STBDS_FREE(context, block) abort()
#define STB_DS_IMPLEMENTATION
#include <stb/stb_ds.h>
