/* The rig's own: a top view of a test as SVG. All calls accept the NULL that stands for no picture. */
#ifndef TESTS_PICTURE_H
#define TESTS_PICTURE_H

#include "rig.h"

#define PICTURE_PLAYER 0

typedef struct picture picture;

/* Also writes the picture of a test that failed, and so never closed its rig. */
picture *picture_open(const char *name, const test_rig *rig);
picture *picture_open_in(const char *folder, const char *name, const test_rig *rig);
void picture_add_move(picture *self, uint64_t who, cai_vec3 from, cai_vec3 to);
void picture_close(picture *self);

#endif
