/* Assimp misreads an OBJ file with a BOM, commas or a damaged vertex without a word, so it gets a clean copy.
 */
#ifndef SANDBOX_OBJ_TEXT_H
#define SANDBOX_OBJ_TEXT_H

#include "scenes/support.h"

/* Returns the text for the caller to free, or NULL on failure. */
char *obj_text_load(const char *path, failure *why);

#endif
