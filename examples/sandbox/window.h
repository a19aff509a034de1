/* The interactive window. */
#ifndef SANDBOX_WINDOW_H
#define SANDBOX_WINDOW_H

#include "recording.h"

typedef struct sandbox_window sandbox_window;

/* NULL where there is no display. */
sandbox_window *window_open(const sandbox_scene *scene, const char *title, failure *why);

/* Plays the scene in real time until the user quits. */
bool window_run(sandbox_window *window, sandbox_recording *recording, failure *why);

/* NULL is allowed. */
void window_close(sandbox_window *window);

#endif
