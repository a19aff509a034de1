#include "film.h"

#include "backdrop.h"
#include "legend.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MOST_WIDTH = 1000, /* Pixels of the level. */
    MOST_HEIGHT = 720,
    LEAST_HEIGHT = 240
};

static void name_frame(const sandbox_film *film, char *path) {
    (void)snprintf(path, PATH_MAX, "%s/%05u.png", film->folder, film->frames);
}

bool film_start(sandbox_film *film, const char *folder, double fps, frame_view view, failure *why) {
    *film = (sandbox_film){folder, fps, view, 0};
    if (mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST)
        return FAIL(why, "%s: %s", folder, strerror(errno));
    char path[PATH_MAX];
    struct stat file;
    name_frame(film, path);
    return stat(path, &file) != 0 || FAIL(why, "%s: the folder holds frames already; name a new one", folder);
}

/* Video encoders want even sides. */
static int even(double pixels) {
    return 2 * (int)ceil(pixels / 2);
}

bool film_shoot(sandbox_film *film, const sandbox_scene *scene, failure *why) {
    if (((double)scene->ticks + 0.5) / scene->settings.hz < film->frames / film->fps)
        return true;
    const sandbox_level *level = &scene->level;
    double scale = backdrop_fit(level, MOST_WIDTH, MOST_HEIGHT);
    int width = even(fmax(level->high.x - level->low.x, 1) * scale) + LEGEND_WIDTH;
    int height = even(fmax((level->high.z - level->low.z) * scale, LEAST_HEIGHT));
    cairo_surface_t *frame = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(frame);
    draw_frame(cr, &film->view, scene, width, height);
    cairo_destroy(cr);
    char path[PATH_MAX];
    name_frame(film, path);
    film->frames++;
    bool written = pen_write_png(frame, path, why);
    cairo_surface_destroy(frame);
    return written;
}

void film_stop(sandbox_film *film) {
    frame_view_free(&film->view);
}
