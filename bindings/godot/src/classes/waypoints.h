/* The points of a patrol, from a Path3D's curve or from a node's markers. */
#ifndef CLASSES_WAYPOINTS_H
#define CLASSES_WAYPOINTS_H

#include "classes/classes.h"

/* Returns an array for the caller to free, or NULL if there are no points. */
cai_waypoint *read_waypoints(const gd_space *space, gd_object node);

#endif
