/* The rig's own: what it does with the world's output after each tick. */
#ifndef TESTS_RIG_MEASURE_H
#define TESTS_RIG_MEASURE_H

#include "rig.h"

void rig_measure(test_rig *rig, float seconds);

#endif
