#include "window.h"

#include "draw/frame.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ZOOM_STEP 1.5
#define CUT_STEP 1.0F /* Metres. */
#define MAX_ZOOM 40.0
#define LONGEST_FRAME 0.25 /* Seconds. A longer one slows the scene down. */

enum {
    FRAME_MILLISECONDS = 16
};

struct sandbox_window {
    SDL_Window *handle;
    frame_view view;
    bool quit;
    bool shifted; /* As of the event in hand, which may be older than SDL's own state. */
};

/* Without a display SDL may pick a driver that shows nothing. */
static bool is_invisible(const char *driver) {
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
}

sandbox_window *window_open(const sandbox_scene *scene, const char *title, failure *why) {
#ifdef __linux__
    /* Wayland's library complains aloud when SDL tries it outside a session. */
    if (!getenv("XDG_RUNTIME_DIR") && !getenv("WAYLAND_DISPLAY"))
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen");
#endif
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_Window *handle = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        if (is_invisible(SDL_GetCurrentVideoDriver()))
            SDL_SetError("there is no display");
        else
            handle = SDL_CreateWindow("creatureai-sandbox", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      1280, 720, SDL_WINDOW_RESIZABLE);
    }
    if (!handle) {
        (void)FAIL(why, "%s", SDL_GetError());
        SDL_Quit();
        return NULL;
    }
    SDL_SetWindowMinimumSize(handle, 480, 320);
    sandbox_window *window = new_array(1, sizeof *window);
    *window = (sandbox_window){.handle = handle, .view = frame_view_of(scene, title)};
    window->view.keys = true;
    return window;
}

void window_close(sandbox_window *window) {
    if (!window)
        return;
    frame_view_free(&window->view);
    SDL_DestroyWindow(window->handle);
    SDL_Quit();
    free(window);
}

static void toggle_debug_lines(frame_view *view, cai_world *world) {
    view->debug_layers = view->debug_layers ? 0 : CAI_DEBUG_ALL;
    cai_world_desc desc = {.struct_size = sizeof desc};
    cai_world_get_desc(world, &desc);
    desc.record_rays = (view->debug_layers & CAI_DEBUG_RAYS) != 0;
    cai_world_set_desc(world, &desc);
}

static void flip_near_switch(sandbox_scene *scene, uint32_t number) {
    uint32_t first = 0;
    if (number < frame_near_switches(scene, &first))
        scene_flip(scene, first + number);
}

static void press(sandbox_window *window, sandbox_scene *scene, const SDL_KeyboardEvent *event) {
    frame_view *view = &window->view;
    SDL_Keycode key = event->keysym.sym;
    SDL_Scancode place = event->keysym.scancode;
    if (key == SDLK_PERIOD) {
        view->paused = true;
    } else if (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS) {
        view->zoom = fmin(view->zoom * ZOOM_STEP, MAX_ZOOM);
    } else if (key == SDLK_MINUS || key == SDLK_KP_MINUS) {
        view->zoom = fmax(view->zoom / ZOOM_STEP, 1);
    } else if (key == SDLK_PAGEUP) {
        view->cut = fminf(view->cut + CUT_STEP, scene->level.high.y + 2 * CUT_STEP);
    } else if (key == SDLK_PAGEDOWN) {
        view->cut = fmaxf(view->cut - CUT_STEP, scene->level.low.y + CUT_STEP);
    } else if (event->repeat) {
        return;
    } else if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        flip_near_switch(scene, place - SDL_SCANCODE_1);
    } else if (place == SDL_SCANCODE_E && scene->script->on_action) {
        scene->script->on_action(scene);
    } else if (key == SDLK_TAB) {
        toggle_debug_lines(view, scene->world);
    }
    view->paused ^= key == SDLK_SPACE;
    view->panel ^= key == SDLK_F1;
    window->quit |= key == SDLK_ESCAPE;
}

/* Edits each square between two positions of the mouse, so that a quick drag leaves no gaps. */
static void drag(const sandbox_window *window, sandbox_scene *scene, Uint32 buttons, SDL_Point from,
                 SDL_Point to) {
    if (!(buttons & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK)))
        return;
    bool solid = !(buttons & SDL_BUTTON_MMASK) && !window->shifted;
    int pixels = 1 + abs(to.x - from.x) + abs(to.y - from.y);
    for (int i = 1; i <= pixels; i++) {
        cai_vec3 eye;
        if (frame_locate(&window->view, scene, from.x + (to.x - from.x) * i / pixels,
                         from.y + (to.y - from.y) * i / pixels, &eye))
            scene_set_wall(scene, eye, solid);
    }
}

static void click(const sandbox_window *window, sandbox_scene *scene, const SDL_MouseButtonEvent *event) {
    SDL_Point at = {event->x, event->y};
    cai_vec3 eye;
    if (event->button == SDL_BUTTON_LEFT && frame_locate(&window->view, scene, at.x, at.y, &eye))
        scene_send(scene, eye, window->shifted ? CAI_GAIT_RUN : CAI_GAIT_WALK);
    drag(window, scene, SDL_BUTTON(event->button), at, at);
}

static float held(SDL_Scancode arrow, SDL_Scancode letter) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    return keys[arrow] || keys[letter] ? 1 : 0;
}

static bool steer_and_tick(sandbox_recording *recording, failure *why) {
    cai_vec3 way = {held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - held(SDL_SCANCODE_LEFT, SDL_SCANCODE_A), 0,
                    held(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - held(SDL_SCANCODE_UP, SDL_SCANCODE_W)};
    if (way.x != 0 || way.z != 0)
        scene_steer(recording->scene, way, SDL_GetModState() & KMOD_SHIFT ? PLAYER_RUN_SPEED : PLAYER_SPEED);
    return recording_tick(recording, why);
}

static bool show(sandbox_window *window, const sandbox_scene *scene, failure *why) {
    SDL_Surface *screen = SDL_GetWindowSurface(window->handle);
    SDL_Surface *canvas =
        screen ? SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_RGB888) : NULL;
    if (!canvas)
        return FAIL(why, "cannot draw the window: %s", SDL_GetError());
    cairo_surface_t *target = cairo_image_surface_create_for_data(canvas->pixels, CAIRO_FORMAT_RGB24,
                                                                  canvas->w, canvas->h, canvas->pitch);
    cairo_t *cr = cairo_create(target);
    draw_frame(cr, &window->view, scene, canvas->w, canvas->h);
    cairo_destroy(cr);
    cairo_surface_destroy(target);
    SDL_BlitSurface(canvas, NULL, screen, NULL);
    SDL_FreeSurface(canvas);
    SDL_UpdateWindowSurface(window->handle); /* It fails during a resize, which the next frame mends. */
    return true;
}

static void handle(sandbox_window *window, sandbox_scene *scene, const SDL_Event *event) {
    const SDL_MouseMotionEvent *motion = &event->motion;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        window->shifted = event->key.keysym.mod & KMOD_SHIFT;
    if (event->type == SDL_KEYDOWN)
        press(window, scene, &event->key);
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        click(window, scene, &event->button);
    else if (event->type == SDL_MOUSEMOTION)
        drag(window, scene, motion->state, (SDL_Point){motion->x - motion->xrel, motion->y - motion->yrel},
             (SDL_Point){motion->x, motion->y});
    window->quit |= event->type == SDL_QUIT;
}

/* A single tick runs at once, so that clicks before and after it keep their order. */
static bool read_input(sandbox_window *window, sandbox_recording *recording, failure *why) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        handle(window, recording->scene, &event);
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_PERIOD &&
            !steer_and_tick(recording, why))
            return false;
    }
    return true;
}

bool window_run(sandbox_window *window, sandbox_recording *recording, failure *why) {
    const sandbox_scene *scene = recording->scene;
    double ticks_due = 0;
    Uint32 frame_start = SDL_GetTicks();
    while (!window->quit) {
        if (!show(window, scene, why))
            return false;
        Uint32 spent = SDL_GetTicks() - frame_start;
        SDL_Delay(spent < FRAME_MILLISECONDS ? FRAME_MILLISECONDS - spent : 0);
        if (window->view.paused) {
            SDL_WaitEvent(NULL);
            frame_start = SDL_GetTicks();
        }
        if (!read_input(window, recording, why))
            return false;
        Uint32 now = SDL_GetTicks();
        double seconds = window->view.paused ? 0 : fmin((now - frame_start) / 1000.0, LONGEST_FRAME);
        frame_start = now;
        ticks_due += seconds * scene->settings.hz;
        for (int left = (int)ticks_due; left > 0; left--)
            if (!steer_and_tick(recording, why))
                return false;
        ticks_due -= floor(ticks_due);
    }
    return true;
}
