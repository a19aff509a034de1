#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

enum {
    MAX_CAST = 1000000,
    DEFAULT_WALKERS = 20
};

const char options_usage[] =
    "Usage: creatureai-sandbox [SCENE | LEVEL_FILE] [options]\n"
    "\n"
    "Runs creatures in a built-in scene (default: valley), a Moving AI .map, or a mesh such as\n"
    "OBJ or glTF. Levels are in metres, with Y up.\n"
    "\n"
    "In a level file:\n"
    "  --walkers N    walkers, along the route or else on random floor (20 if no count is given)\n"
    "  --followers N  followers on a path made of the route\n"
    "  --herd N       a herd that accompanies the player\n"
    "  --trips FILE   a creature for each line 'x y z x y z' walks from the first point to the second\n"
    "  --chasers N    instead, N creatures chase the player from the first N trips' starts\n"
    "  --route FILE   the player's way: one 'x y z' per line\n"
    "\n"
    "Anywhere:\n"
    "  --seconds S    simulate S seconds at full speed, without a window\n"
    "  --hz H         the host's ticks per second, 1 to 1000 (default 60)\n"
    "  --seed K       seed of all random choices (default 1)\n"
    "  --trace FILE   write every creature's pose after every tick, as CSV\n"
    "  --png FILE     write a picture of the level, the tracks and the final poses\n"
    "  --frames DIR   with --seconds: write the run as a moving picture, one PNG for each frame\n"
    "  --fps F        frames for each simulated second, 0.01 to 1000 (default 10)\n"
    "  --list         name the built-in scenes\n"
    "  --help         show this text\n";

static const struct option known_options[] = {
    {"walkers", required_argument, NULL, 'w'}, {"followers", required_argument, NULL, 'f'},
    {"herd", required_argument, NULL, 'm'},    {"route", required_argument, NULL, 'r'},
    {"seconds", required_argument, NULL, 's'}, {"hz", required_argument, NULL, 'z'},
    {"seed", required_argument, NULL, 'k'},    {"trace", required_argument, NULL, 't'},
    {"png", required_argument, NULL, 'p'},     {"list", no_argument, NULL, 'l'},
    {"help", no_argument, NULL, 'h'},          {"chasers", required_argument, NULL, 'c'},
    {"trips", required_argument, NULL, 'i'},   {"frames", required_argument, NULL, 'd'},
    {"fps", required_argument, NULL, 'e'},     {0},
};

static bool read_whole(const char *name, uint64_t most, uint64_t *value, failure *why) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(optarg, &end, 10);
    return (isdigit((unsigned char)*optarg) && !*end && errno == 0 && *value <= most) ||
           FAIL(why, "--%s needs a whole number from 0 to %" PRIu64 ", not '%s'", name, most, optarg);
}

static bool read_count(sandbox_options *options, const char *name, uint32_t *count, failure *why) {
    uint64_t value = 0;
    bool valid = read_whole(name, MAX_CAST, &value, why);
    *count = (uint32_t)value;
    options->cast_given = true;
    return valid;
}

static bool read_real(const char *name, double least, double most, double *value, failure *why) {
    char *end = NULL;
    *value = strtod(optarg, &end);
    return (end != optarg && !*end && *value >= least && *value <= most) ||
           FAIL(why, "--%s needs a number from %.7g to %.7g, not '%s'", name, least, most, optarg);
}

static bool read_file_name(const char *name, const char **path, failure *why) {
    *path = optarg;
    return *optarg || FAIL(why, "--%s needs a file name", name);
}

static bool read_option(sandbox_options *options, int letter, const char *name, failure *why) {
    switch (letter) {
    case 'w':
        return read_count(options, name, &options->cast.walkers, why);
    case 'f':
        return read_count(options, name, &options->cast.followers, why);
    case 'm':
        return read_count(options, name, &options->cast.herd, why);
    case 'c':
        return read_count(options, name, &options->cast.chasers, why);
    case 's':
        options->seconds_given = true;
        return read_real(name, 0, 1000000, &options->seconds, why);
    case 'z':
        return read_real(name, 1, 1000, &options->settings.hz, why);
    case 'k':
        return read_whole(name, UINT64_MAX, &options->settings.seed, why);
    case 'r':
        return read_file_name(name, &options->route, why);
    case 'i':
        options->cast_given = true;
        return read_file_name(name, &options->trips, why);
    case 't':
        return read_file_name(name, &options->trace, why);
    case 'd':
        return read_file_name(name, &options->frames, why);
    case 'e':
        return read_real(name, 0.01, 1000, &options->fps, why);
    case 'p':
        return read_file_name(name, &options->png, why);
    default:
        options->command = letter == 'l' ? COMMAND_LIST : COMMAND_HELP;
        return true;
    }
}

static bool check_combination(const sandbox_options *options, failure *why) {
    if (scene_find(options->level) && (options->cast_given || options->route))
        return FAIL(why,
                    "--walkers, --followers, --herd, --trips, --chasers and --route need a level file; '%s' "
                    "is a built-in scene",
                    options->level);
    if (options->cast.chasers > 0 && !options->trips)
        return FAIL(why, "--chasers needs --trips, at whose starts they begin");
    if (options->frames && !options->seconds_given)
        return FAIL(why, "--frames needs --seconds, the length of the film");
    if (options->frames && options->fps > options->settings.hz)
        return FAIL(why, "--fps %g is more than the %g ticks in a second", options->fps,
                    options->settings.hz);
    return options->route || options->cast.followers == 0 ||
           FAIL(why, "--followers needs --route, whose points make their path");
}

bool options_parse(sandbox_options *options, int argc, char **argv, failure *why) {
    *options = (sandbox_options){.level = "valley", .fps = 10, .settings = {.seed = 1, .hz = 60}};
    for (;;) {
        int index = 0;
        int letter = getopt_long(argc, argv, ":", known_options, &index);
        if (letter == -1)
            break;
        if (letter == ':')
            return FAIL(why, "%s needs a value", argv[optind - 1]);
        if (letter == '?')
            return FAIL(why, "unknown option '%s'; --help lists the options",
                        argv[optind < argc && argv[optind - 1][0] != '-' ? optind : optind - 1]);
        if (!read_option(options, letter, known_options[index].name, why))
            return false;
    }
    if (argc - optind > 1)
        return FAIL(why, "expected one scene or level file, but got '%s' and '%s'", argv[optind],
                    argv[optind + 1]);
    if (optind < argc)
        options->level = argv[optind];
    if (!options->cast_given)
        options->cast.walkers = DEFAULT_WALKERS;
    return options->command != COMMAND_RUN || check_combination(options, why);
}
