/* What the engine calls when it loads and unloads the extension. */
#include "classes/classes.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static const gd_class *const classes[] = {
    &species_class, &modifier_class, &world_class,    &actor_class, &zone_class,     &herd_class,
    &link_class,    &path_class,     &creature_class, &swarm_class, &waypoint_class, &route_link_class};

static gd_twin twins[SPACES * GD_COUNT(classes)];
static size_t registered;
static GDExtensionInterfaceGetProcAddress find_function;

/* Only editor builds have this function. */
static void load_help(void) {
    GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load;
    GDExtensionInterfaceFunctionPtr function = find_function("editor_help_load_xml_from_utf8_chars");
    memcpy(&load, &function, sizeof load);
    for (size_t i = 0; load && i < registered; i++) {
        load(gd_help_xml(twins[i]));
    }
}

/* Godot's issue 111048: on loading an extension late, the editor queues work on its help, which crashes if
 * the editor quits first, as `--headless --import` does. Opening a page makes it finish that work. */
static void finish_help(const gd_value *unused) {
    (void)unused;
    GD_CALL(gd_ask(gd_singleton("EditorInterface"), "get_script_editor"), "goto_help",
            gd_text("class_name:Object"));
}

static bool is_loaded_late_and_headless(void) {
    const gd_value engine = gd_singleton("Engine");
    return gd_to_id(gd_ask(engine, "get_main_loop")) &&
           strcmp(gd_to_text(gd_ask(gd_singleton("DisplayServer"), "get_name")), "headless") == 0;
}

static void initialize(void *userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    gd_scope scope = gd_begin_scope();
    if (level == GDEXTENSION_INITIALIZATION_SCENE && gd_load_methods() && load_spaces()) {
        for (registered = 0; registered < GD_COUNT(twins); registered++) {
            twins[registered] = (gd_twin){classes[registered / SPACES], &spaces[registered % SPACES]};
            gd_register_class(&twins[registered]);
        }
    } else if (level == GDEXTENSION_INITIALIZATION_EDITOR && gd.in_editor) {
        load_help();
        if (is_loaded_late_and_headless()) {
            gd_defer(finish_help);
        }
    }
    gd_end_scope(scope);
}

static void deinitialize(void *userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        gd_scope scope = gd_begin_scope();
        while (registered > 0) {
            gd.classdb_unregister_extension_class(gd.library, gd_name(gd_class_name(twins[--registered])));
        }
        gd_end_scope(scope);
        unload_spaces();
    }
}

EXPORTED GDExtensionBool creatureai_godot_init(GDExtensionInterfaceGetProcAddress find,
                                               GDExtensionClassLibraryPtr library,
                                               GDExtensionInitialization *initialization);

GDExtensionBool creatureai_godot_init(GDExtensionInterfaceGetProcAddress find,
                                      GDExtensionClassLibraryPtr library,
                                      GDExtensionInitialization *initialization) {
    find_function = find;
    *initialization =
        (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return gd_load_interface(find, library);
}
