/* What the engine calls when it loads and unloads the extension. */
#include "classes/classes.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static const gd_class *const classes[] = {&species_class,  &modifier_class, &world_class, &actor_class,
                                          &zone_class,     &herd_class,     &link_class,  &path_class,
                                          &creature_class, &swarm_class};

static GDExtensionInterfaceGetProcAddress find_function;

static bool load_defaults(void) {
    cai_world_desc desc = cai_default_world_desc();
    cai_world *world;
    desc.raycast = cast_ray;
    if (cai_world_create(&desc, &world) != CAI_OK) {
        return false;
    }
    defaults = (struct defaults){world,
                                 cai_default_actor_desc(world),
                                 cai_default_creature_desc(world),
                                 cai_default_herd_desc(world),
                                 cai_default_modifier(world),
                                 cai_default_path_desc(world),
                                 cai_default_species_desc(world),
                                 cai_default_zone_desc(world)};
    return true;
}

/* Only editor builds have this function. */
static void load_help(void) {
    GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load;
    GDExtensionInterfaceFunctionPtr function = find_function("editor_help_load_xml_from_utf8_chars");
    memcpy(&load, &function, sizeof load);
    for (size_t i = 0; load && i < GD_COUNT(classes); i++) {
        load(gd_help_xml(classes[i]));
    }
}

static void initialize(void *userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    gd_scope scope = gd_begin_scope();
    if (level == GDEXTENSION_INITIALIZATION_SCENE && gd_load_methods() && load_defaults()) {
        for (size_t i = 0; i < GD_COUNT(classes); i++) {
            gd_register_class(classes[i]);
        }
    } else if (level == GDEXTENSION_INITIALIZATION_EDITOR && defaults.world && gd.in_editor) {
        load_help();
    }
    gd_end_scope(scope);
}

static void deinitialize(void *userdata, GDExtensionInitializationLevel level) {
    (void)userdata;
    if (level == GDEXTENSION_INITIALIZATION_SCENE && defaults.world) {
        gd_scope scope = gd_begin_scope();
        for (size_t i = 0; i < GD_COUNT(classes); i++) {
            gd.classdb_unregister_extension_class(gd.library, gd_name(classes[i]->name));
        }
        gd_end_scope(scope);
        cai_world_destroy(defaults.world);
        defaults.world = NULL;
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
