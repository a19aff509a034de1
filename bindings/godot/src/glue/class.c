#include "glue/class.h"

#include <stdlib.h>
#include <string.h>

enum {
    USAGE_EDITOR = 4
};

static const GDExtensionInstanceBindingCallbacks no_callbacks = {NULL, NULL, NULL};

void *gd_instance_of(gd_object object, const gd_class *class) {
    gd_instance *instance = object ? gd.object_get_instance_binding(object, gd.library, NULL) : NULL;
    return instance && (!class || instance->class == class) ? instance : NULL;
}

static bool is_resource(const gd_class *class) {
    return strcmp(class->parent, "Resource") == 0;
}

static const char *with_sender(const gd_instance *instance, const char *message) {
    bool has_path = !is_resource(instance->class) && gd_find_in_tree(instance->id);
    return gd_format("%s: %s",
                     has_path ? gd_to_text(gd_ask(gd_ref(instance->object), "get_path"))
                              : gd_class_name(twin_of(instance)),
                     message);
}

void gd_report_error(const void *self, const char *message) {
    const gd_instance *instance = self;
    gd.print_error(with_sender(instance, message), gd_class_name(twin_of(instance)), "CreatureAI", 0, false);
}

void gd_report_warning(const void *self, const char *message) {
    const gd_instance *instance = self;
    gd.print_warning(with_sender(instance, message), gd_class_name(twin_of(instance)), "CreatureAI", 0,
                     false);
}

void gd_announce_change(const void *self) {
    const gd_instance *instance = self;
    if (is_resource(instance->class)) {
        gd_ask(gd_ref(instance->object), "emit_changed");
    } else if (gd.in_editor) {
        gd_ask(gd_ref(instance->object), "update_configuration_warnings");
    }
}

static GDExtensionObjectPtr create_instance(void *userdata, GDExtensionBool notify) {
    const gd_twin *twin = userdata;
    const gd_class *class = twin->class;
    gd_instance *instance = calloc(1, class->size);
    if (!instance) {
        return NULL;
    }
    gd_scope scope = gd_begin_scope();
    gd_object object = gd.classdb_construct_object2(gd_name(gd_spell(twin->space, class->parent)));
    *instance = (gd_instance){object, gd.object_get_instance_id(object), class, twin->space};
    gd.object_set_instance(object, gd_name(gd_class_name(*twin)), instance);
    gd.object_set_instance_binding(object, gd.library, instance, &no_callbacks);
    if (class->create) {
        class->create(instance);
    }
    if (notify) {
        const int64_t notification = GD_POSTINITIALIZE;
        const bool reversed = false;
        /* Not by name: a Variant would take a new resource's only reference, and free it. */
        gd.object_method_bind_ptrcall(gd.methods.notification, object,
                                      (const void *[]){&notification, &reversed}, NULL);
    }
    gd_end_scope(scope);
    return object;
}

static void free_instance(void *userdata, GDExtensionClassInstancePtr self) {
    const gd_class *class = ((const gd_twin *)userdata)->class;
    gd_scope scope = gd_begin_scope();
    if (class->destroy) {
        class->destroy(self);
    }
    gd_release_properties(self);
    gd_end_scope(scope);
    free(self);
}

static void notify_instance(GDExtensionClassInstancePtr self, int32_t notification,
                            GDExtensionBool reversed) {
    (void)reversed;
    gd_scope scope = gd_begin_scope();
    ((gd_instance *)self)->class->notify(self, notification);
    gd_end_scope(scope);
}

static void get_warnings(GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr *arguments,
                         GDExtensionTypePtr result) {
    (void)arguments;
    gd_scope scope = gd_begin_scope();
    const char *warning = ((gd_instance *)self)->class->warning(self);
    if (warning) {
        gd_value warnings = gd_empty(GD_TYPE(PACKED_STRING_ARRAY));
        GD_CALL(warnings, "append", gd_text(gd_spell(space_of(self), warning)));
        gd_return(GD_TYPE(PACKED_STRING_ARRAY), warnings, result);
    }
    gd_end_scope(scope);
}

static GDExtensionClassCallVirtual find_virtual(void *userdata, GDExtensionConstStringNamePtr name,
                                                uint32_t hash) {
    (void)hash;
    const gd_class *class = ((const gd_twin *)userdata)->class;
    gd_scope scope = gd_begin_scope();
    bool found = class->warning &&
                 strcmp(gd_to_text(gd_wrap(GD_TYPE(STRING_NAME), name)), "_get_configuration_warnings") == 0;
    gd_end_scope(scope);
    return found ? get_warnings : NULL;
}

/* Hides the settings that do not apply. They are still stored. */
static GDExtensionBool validate_property(GDExtensionClassInstancePtr self, GDExtensionPropertyInfo *info) {
    const gd_twin twin = twin_of(self);
    gd_scope scope = gd_begin_scope();
    const char *name = gd_to_text(gd_wrap(GD_TYPE(STRING_NAME), info->name));
    bool hides = false;
    for (const gd_property *property = NULL; !hides && (property = gd_next_property(twin, property));) {
        hides = property->modes && strcmp(property->name, name) == 0 &&
                !(property->modes & twin.class->mode(self));
    }
    gd_end_scope(scope);
    info->usage &= hides ? ~(uint32_t)USAGE_EDITOR : UINT32_MAX;
    return hides;
}

static void register_enum(gd_twin twin, const gd_enum *choices) {
    for (const gd_constant *constant = choices->constants; constant->name; constant++) {
        gd.classdb_register_extension_class_integer_constant(
            gd.library, gd_name(gd_class_name(twin)), gd_name(choices->name),
            gd_name(gd_format("%s%s", choices->prefix, constant->name)), constant->value,
            choices->is_bitfield);
    }
}

static void register_property(gd_twin twin, const gd_property *property) {
    void *class_name = gd_name(gd_class_name(twin));
    if (property->group) {
        gd.classdb_register_extension_class_property_group(gd.library, class_name, gd_string(property->group),
                                                           gd_string(""));
    }
    GDExtensionPropertyInfo info = gd_property_info(twin.space, property);
    gd.classdb_register_extension_class_property(gd.library, class_name, &info,
                                                 gd_name(gd_accessor(property, "set")),
                                                 gd_name(gd_accessor(property, "get")));
}

static void register_signal(gd_twin twin, const gd_method *signal) {
    GDExtensionPropertyInfo arguments[GD_MAX_ARGUMENTS];
    size_t count = gd_argument_count(signal);
    for (size_t i = 0; i < count; i++) {
        arguments[i] = gd_argument_info(twin.space, &signal->arguments[i]);
    }
    gd.classdb_register_extension_class_signal(gd.library, gd_name(gd_class_name(twin)),
                                               gd_name(signal->name), arguments, (int64_t)count);
}

void gd_register_class(const gd_twin *twin) {
    const gd_class *class = twin->class;
    const GDExtensionClassCreationInfo4 info = {
        .is_exposed = true,
        .validate_property_func = class->mode ? validate_property : NULL,
        .notification_func = class->notify ? notify_instance : NULL,
        .create_instance_func = create_instance,
        .free_instance_func = free_instance,
        .get_virtual_func = find_virtual,
        .class_userdata = (void *)twin,
    };
    gd.classdb_register_extension_class4(gd.library, gd_name(gd_class_name(*twin)),
                                         gd_name(gd_spell(twin->space, class->parent)), &info);
    for (const gd_enum *const *choices = class->enums; choices && *choices; choices++) {
        register_enum(*twin, *choices);
    }
    gd_register_methods(*twin);
    for (const gd_property *property = NULL; (property = gd_next_property(*twin, property));) {
        register_property(*twin, property);
    }
    for (const gd_method *signal = NULL; (signal = gd_next_signal(*twin, signal));) {
        register_signal(*twin, signal);
    }
}
