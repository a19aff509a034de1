/* The command line. */
#ifndef SANDBOX_OPTIONS_H
#define SANDBOX_OPTIONS_H

#include "scenes/scene.h"

enum command {
    COMMAND_RUN,
    COMMAND_HELP,
    COMMAND_LIST
};

typedef struct sandbox_options {
    enum command command;
    const char *level; /* A built-in scene's name, or a file. */
    const char *route;
    const char *trips;
    const char *trace;
    const char *png;
    const char *frames;
    double fps;
    scene_cast cast;
    bool cast_given;
    scene_settings settings;
    double seconds;
    bool seconds_given;
} sandbox_options;

extern const char options_usage[];

bool options_parse(sandbox_options *options, int argc, char **argv, failure *why);

#endif
