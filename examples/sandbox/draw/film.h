/* A run as a moving picture: what the window would show, as numbered PNG files. */
#ifndef SANDBOX_FILM_H
#define SANDBOX_FILM_H

#include "frame.h"

typedef struct sandbox_film {
    const char *folder;
    double fps; /* Frames for each second of the scene. */
    frame_view view;
    unsigned frames;
} sandbox_film;

/* Makes the folder. One that holds a film already is refused, as the two would mix. */
bool film_start(sandbox_film *film, const char *folder, double fps, frame_view view, failure *why);

/* Writes a frame if one is due. */
bool film_shoot(sandbox_film *film, const sandbox_scene *scene, failure *why);
void film_stop(sandbox_film *film);

#endif
