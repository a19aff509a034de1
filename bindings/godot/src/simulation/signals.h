/* Turns events into signals. They wait until the engine has left our nodes, and refer to nodes by id, so a
 * handler may free, move or add anything. */
#ifndef SIMULATION_SIGNALS_H
#define SIMULATION_SIGNALS_H

#include "simulation/simulation.h"

void queue_events(simulation *sim);
void queue_signal(const member *emitter, const char *signal, uint32_t value);
void queue_plain_signal(const member *emitter, const char *signal);

#endif
