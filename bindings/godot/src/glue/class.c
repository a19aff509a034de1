#include "glue/class.h"

#include <stdlib.h>
#include <string.h>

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
    return gd_format(
        "%s: %s", has_path ? gd_to_text(gd_ask(gd_ref(instance->object), "get_path")) : instance->class->name,
        message);
}

void gd_report_error(const void *self, const char *message) {
    const gd_instance *instance = self;
    gd.print_error(with_sender(instance, message), instance->class->name, "CreatureAI", 0, false);
}

void gd_report_warning(const void *self, const char *message) {
    const gd_instance *instance = self;
    gd.print_warning(with_sender(instance, message), instance->class->name, "CreatureAI", 0, false);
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
    const gd_class *class = userdata;
    gd_instance *instance = calloc(1, class->size);
    if (!instance) {
        return NULL;
    }
    gd_scope scope = gd_begin_scope();
    gd_object object = gd.classdb_construct_object2(gd_name(class->parent));
    *instance = (gd_instance){object, gd.object_get_instance_id(object), class};
    gd.object_set_instance(object, gd_name(class->name), instance);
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
    const gd_class *class = userdata;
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
        GD_CALL(warnings, "append", gd_text(warning));
        gd_return(GD_TYPE(PACKED_STRING_ARRAY), warnings, result);
    }
    gd_end_scope(scope);
}

static GDExtensionClassCallVirtual find_virtual(void *userdata, GDExtensionConstStringNamePtr name,
                                                uint32_t hash) {
    (void)hash;
    const gd_class *class = userdata;
    gd_scope scope = gd_begin_scope();
    bool found = class->warning &&
                 strcmp(gd_to_text(gd_wrap(GD_TYPE(STRING_NAME), name)), "_get_configuration_warnings") == 0;
    gd_end_scope(scope);
    return found ? get_warnings : NULL;
}

static void register_enum(const gd_class *class, const gd_enum *choices) {
    for (const gd_constant *constant = choices->constants; constant->name; constant++) {
        gd.classdb_register_extension_class_integer_constant(
            gd.library, gd_name(class->name), gd_name(choices->name),
            gd_name(gd_format("%s%s", choices->prefix, constant->name)), constant->value,
            choices->is_bitfield);
    }
}

static void register_property(const gd_class *class, const gd_property *property) {
    if (property->group) {
        gd.classdb_register_extension_class_property_group(gd.library, gd_name(class->name),
                                                           gd_string(property->group), gd_string(""));
    }
    GDExtensionPropertyInfo info = gd_property_info(property);
    gd.classdb_register_extension_class_property(gd.library, gd_name(class->name), &info,
                                                 gd_name(property->read ? "" : gd_accessor(property, "set")),
                                                 gd_name(gd_accessor(property, "get")));
}

static void register_signal(const gd_class *class, const gd_method *signal) {
    GDExtensionPropertyInfo arguments[GD_MAX_ARGUMENTS];
    size_t count = gd_argument_count(signal);
    for (size_t i = 0; i < count; i++) {
        arguments[i] = gd_argument_info(&signal->arguments[i]);
    }
    gd.classdb_register_extension_class_signal(gd.library, gd_name(class->name), gd_name(signal->name),
                                               arguments, (int64_t)count);
}

void gd_register_class(const gd_class *class) {
    const GDExtensionClassCreationInfo4 info = {
        .is_exposed = true,
        .notification_func = class->notify ? notify_instance : NULL,
        .create_instance_func = create_instance,
        .free_instance_func = free_instance,
        .get_virtual_func = find_virtual,
        .class_userdata = (void *)class,
    };
    gd.classdb_register_extension_class4(gd.library, gd_name(class->name), gd_name(class->parent), &info);
    for (const gd_enum *const *choices = class->enums; choices && *choices; choices++) {
        register_enum(class, *choices);
    }
    gd_register_methods(class);
    for (const gd_property *property = NULL; (property = gd_next_property(class, property));) {
        register_property(class, property);
    }
    for (const gd_method *signal = class->signals; signal && signal->name; signal++) {
        register_signal(class, signal);
    }
}
