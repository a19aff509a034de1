/* Stands in for window.c in a build without SDL2. */
#include "window.h"

static bool refuse(failure *why) {
    return FAIL(why, "this sandbox was built without SDL2");
}

sandbox_window *window_open(const sandbox_scene *scene, const char *title, failure *why) {
    (void)scene;
    (void)title;
    refuse(why);
    return NULL;
}

bool window_run(sandbox_window *window, sandbox_recording *recording, failure *why) {
    (void)window;
    (void)recording;
    return refuse(why);
}

void window_close(sandbox_window *window) {
    (void)window;
}
