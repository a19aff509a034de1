#include "glue/engine.h"

#include "glue/value.h"

#include <string.h>

#define STB_DS_IMPLEMENTATION
#include <stb_ds.h>

gd_engine gd;

#define FUNCTION_ROW(type, name) {#name, &gd.name},
#define METHOD_ROW(class_name, name, hash) {#class_name, #name, hash, &gd.methods.name},

static const struct {
    const char *name;
    void *slot;
} functions[] = {GD_INTERFACE(FUNCTION_ROW)};

static const struct {
    const char *class_name;
    const char *name;
    int64_t hash;
    GDExtensionMethodBindPtr *slot;
} methods[] = {GD_METHODS(METHOD_ROW)};

static bool report_missing(const char *name) {
    gd.print_error("CreatureAI needs Godot 4.4 or later, and this engine lacks a function.", name, __FILE__,
                   __LINE__, true);
    return false;
}

bool gd_load_interface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    const char *missing = NULL;
    for (size_t i = 0; i < GD_COUNT(functions); i++) {
        GDExtensionInterfaceFunctionPtr function = find(functions[i].name);
        memcpy(functions[i].slot, &function, sizeof function);
        missing = function ? missing : functions[i].name;
    }
    gd.library = library;
    return !missing || report_missing(missing);
}

bool gd_load_method(const char *class_name, const char *name, int64_t hash, GDExtensionMethodBindPtr *slot) {
    *slot = gd.classdb_get_method_bind(gd_name(class_name), gd_name(name), hash);
    return *slot || report_missing(name);
}

bool gd_load_methods(void) {
    for (size_t i = 0; i < GD_COUNT(methods); i++) {
        if (!gd_load_method(methods[i].class_name, methods[i].name, methods[i].hash, methods[i].slot)) {
            return false;
        }
    }
    gd.in_editor = gd_to_bool(gd_ask(gd_singleton("Engine"), "is_editor_hint"));
    return true;
}

gd_object gd_find_in_tree(gd_id node) {
    gd_object object = gd_find(node);
    bool inside = false;
    if (object) {
        gd_fast_call(gd.methods.is_inside_tree, object, NULL, &inside);
    }
    return inside ? object : NULL;
}

gd_object gd_parent(gd_object node) {
    gd_object parent = NULL;
    gd_fast_call(gd.methods.get_parent, node, NULL, &parent);
    return parent;
}

int64_t gd_child_count(gd_object node) {
    const bool include_internal = false;
    int64_t count = 0;
    gd_fast_call(gd.methods.get_child_count, node, &include_internal, &count);
    return count;
}

gd_object gd_child(gd_object node, int64_t index) {
    const bool include_internal = false;
    const void *arguments[] = {&index, &include_internal};
    gd_object child = NULL;
    gd.object_method_bind_ptrcall(gd.methods.get_child, node, arguments, &child);
    return child;
}

bool gd_can_process(gd_object node) {
    bool processes = false;
    gd_fast_call(gd.methods.can_process, node, NULL, &processes);
    return processes;
}
