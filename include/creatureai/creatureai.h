/** @file
 * libcreatureai: believable creature movement from a raycast callback and one tick function.
 *
 * Include this header alone. The conventions that all calls share are in base.h.
 */
#ifndef CREATUREAI_CREATUREAI_H
#define CREATUREAI_CREATUREAI_H

#include "actor.h"
#include "base.h"
#include "body.h"
#include "creature.h"
#include "debug.h"
#include "event.h"
#include "herd.h"
#include "modifier.h"
#include "path.h"
#include "patrol.h"
#include "perception.h"
#include "ray.h"
#include "roam.h"
#include "route.h"
#include "snapshot.h"
#include "species.h"
#include "world.h"
#include "zone.h"

#endif
