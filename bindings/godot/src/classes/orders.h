/* The Behaviour drop-down: its settings, and the call of the library for each choice. */
#ifndef CLASSES_ORDERS_H
#define CLASSES_ORDERS_H

#include "classes/crowd.h"

extern const gd_property order_properties[];

/* For a gd_class. */
const char *orders_changed(void *self, const gd_property *property);
uint32_t orders_mode(void *self);

void orders_create(crowd *self);
void orders_adopt(crowd *self);

/* Tells all its creatures, if the orders or their leader have changed. */
cai_result orders_update(crowd *self);
cai_result orders_give(crowd *self, cai_creature creature);

/* Keeps its target in the library, and notices when that comes or goes. Call it before each tick. */
void orders_watch(crowd *self);

/* Records a behaviour that its creature has been given already. */
void orders_record(crowd *self, uint32_t behaviour, gd_id herd);

const char *orders_warning(const crowd *self);

#endif
