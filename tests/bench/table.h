/* Prints the figures for people to read. */
#ifndef BENCH_TABLE_H
#define BENCH_TABLE_H

#include "measure.h"
#include "trips.h"

void print_crowd_heading(void);
void print_crowd(const entrant *row);
/* Its rays, by purpose. */
void print_rays(const entrant *row);
void print_trips(const trip_figures *trips);
void print_snapshot(snapshot_cost cost);

#endif
