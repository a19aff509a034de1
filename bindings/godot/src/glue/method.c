/* The engine calls a method with Variants, or with pointers to native values. Both end in one function. */
#include "glue/class.h"

enum {
    HINT_ARRAY_TYPE = 31
};
enum {
    USAGE_DEFAULT = 6,
    USAGE_CLASS_IS_BITFIELD = 1 << 9,
    USAGE_CLASS_IS_ENUM = 1 << 16
};

const char *gd_enum_name(const gd_space *space, const gd_enum *choices) {
    return choices->owner ? gd_format("%s.%s", gd_spell(space, choices->owner), choices->name)
                          : choices->name;
}

size_t gd_argument_count(const gd_method *method) {
    size_t count = 0;
    while (count < GD_MAX_ARGUMENTS && method->arguments[count].name) {
        count++;
    }
    return count;
}

gd_value gd_fallback(const gd_space *space, const gd_argument *argument) {
    if (argument->type == GD_TYPE(OBJECT)) {
        return GD_NIL;
    }
    bool is_scalar = argument->type <= GD_TYPE(FLOAT);
    return is_scalar ? gd_convert(argument->type, gd_float(argument->fallback))
                     : gd_empty(gd_type_in(space, argument->type));
}

GDExtensionPropertyInfo gd_argument_info(const gd_space *space, const gd_argument *argument) {
    GDExtensionPropertyInfo info = {gd_type_in(space, argument->type),
                                    gd_name(argument->name ? argument->name : ""),
                                    gd_name(""),
                                    0,
                                    gd_string(""),
                                    USAGE_DEFAULT};
    if (argument->choices) {
        info.class_name = gd_name(gd_enum_name(space, argument->choices));
        info.usage |= argument->choices->is_bitfield ? USAGE_CLASS_IS_BITFIELD : USAGE_CLASS_IS_ENUM;
    } else if (argument->type == GD_TYPE(ARRAY)) {
        info.hint = HINT_ARRAY_TYPE;
        info.hint_string = gd_string(gd_spell(space, argument->class_name));
    } else if (argument->class_name) {
        info.class_name = gd_name(gd_spell(space, argument->class_name));
    }
    return info;
}

bool gd_accepts(const gd_space *space, const gd_argument *argument, gd_value value) {
    gd_object object = gd_to_object(value);
    return gd.variant_can_convert_strict(gd_type_of(value), gd_type_in(space, argument->type)) &&
           (!object || argument->type != GD_TYPE(OBJECT) ||
            gd_is(object, gd_spell(space, argument->class_name)));
}

void gd_return(gd_type type, gd_value value, void *result) {
    if (type == GD_TYPE(OBJECT)) {
        gd_object object = gd_to_object(value);
        if (gd_is(object, "RefCounted")) {
            gd.ref_set_object(result, object);
        } else {
            *(gd_object *)result = object;
        }
    } else if (type != GD_TYPE(NIL)) {
        /* The engine has constructed the result, and the conversion constructs it again. */
        GDExtensionPtrDestructor destroy = gd.variant_get_ptr_destructor(type);
        if (destroy) {
            destroy(result);
        }
        gd.get_variant_to_type_constructor(type)(result, &value);
    }
}

static gd_value from_pointer(gd_type type, const void *native) {
    if (type == GD_TYPE(OBJECT)) {
        return native ? gd_ref(*(const gd_object *)native) : GD_NIL;
    }
    return gd_wrap(type, native);
}

static bool convert_arguments(const gd_space *space, const gd_method *method,
                              const GDExtensionConstVariantPtr *given, size_t count, gd_value *converted,
                              GDExtensionCallError *error) {
    size_t expected = gd_argument_count(method);
    *error = (GDExtensionCallError){GDEXTENSION_CALL_OK, 0, (int32_t)expected};
    if (count > expected) {
        error->error = GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
    } else if (count < expected && !method->arguments[count].optional) {
        error->error = GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS;
    }
    for (size_t i = 0; i < expected && error->error == GDEXTENSION_CALL_OK; i++) {
        const gd_argument *argument = &method->arguments[i];
        gd_value value = i < count ? *(const gd_value *)given[i] : gd_fallback(space, argument);
        const gd_type type = gd_type_in(space, argument->type);
        if (gd_accepts(space, argument, value)) {
            converted[i] = gd_convert(type, value);
        } else {
            *error =
                (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, (int32_t)i, (int32_t)type};
        }
    }
    return error->error == GDEXTENSION_CALL_OK;
}

/* A function that cannot do its work returns null, which stands for the empty value of any type. */
static gd_value run(const gd_method *method, void *self, gd_value *arguments) {
    const gd_space *space = space_of(self);
    for (size_t i = 0; i < gd_argument_count(method); i++) {
        arguments[i] = gd_lift(space, arguments[i]);
    }
    gd_value result = method->function(self, arguments);
    bool is_missing = gd_type_of(result) == GD_TYPE(NIL) && method->result.type != GD_TYPE(OBJECT);
    return gd_lower(space, is_missing ? gd_empty(method->result.type) : result);
}

static void call_method(void *userdata, GDExtensionClassInstancePtr self,
                        const GDExtensionConstVariantPtr *given, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError *error) {
    const gd_method *method = userdata;
    gd_scope scope = gd_begin_scope();
    gd_value arguments[GD_MAX_ARGUMENTS];
    if (convert_arguments(space_of(self), method, given, (size_t)count, arguments, error)) {
        gd_keep(result, run(method, self, arguments));
    }
    gd_end_scope(scope);
}

static void ptrcall_method(void *userdata, GDExtensionClassInstancePtr self,
                           const GDExtensionConstTypePtr *given, GDExtensionTypePtr result) {
    const gd_method *method = userdata;
    gd_scope scope = gd_begin_scope();
    gd_value arguments[GD_MAX_ARGUMENTS];
    for (size_t i = 0; i < gd_argument_count(method); i++) {
        arguments[i] = from_pointer(gd_type_in(space_of(self), method->arguments[i].type), given[i]);
    }
    gd_return(gd_type_in(space_of(self), method->result.type), run(method, self, arguments), result);
    gd_end_scope(scope);
}

static gd_method setter_of(const gd_property *property) {
    return (gd_method){.arguments = {gd_property_argument(property)}};
}

static void call_setter(void *property, GDExtensionClassInstancePtr self,
                        const GDExtensionConstVariantPtr *given, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError *error) {
    (void)result;
    const gd_method setter = setter_of(property);
    gd_scope scope = gd_begin_scope();
    gd_value value = GD_NIL;
    if (convert_arguments(space_of(self), &setter, given, (size_t)count, &value, error)) {
        gd_property_set(self, property, value);
    }
    gd_end_scope(scope);
}

static void ptrcall_setter(void *property, GDExtensionClassInstancePtr self,
                           const GDExtensionConstTypePtr *given, GDExtensionTypePtr result) {
    (void)result;
    gd_scope scope = gd_begin_scope();
    gd_property_set(self, property,
                    from_pointer(gd_type_in(space_of(self), gd_property_argument(property).type), given[0]));
    gd_end_scope(scope);
}

static void call_getter(void *property, GDExtensionClassInstancePtr self,
                        const GDExtensionConstVariantPtr *given, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError *error) {
    static const gd_method getter = {.name = "get"};
    gd_scope scope = gd_begin_scope();
    gd_value unused;
    if (convert_arguments(space_of(self), &getter, given, (size_t)count, &unused, error)) {
        gd_keep(result, gd_property_get(self, property));
    }
    gd_end_scope(scope);
}

static void ptrcall_getter(void *property, GDExtensionClassInstancePtr self,
                           const GDExtensionConstTypePtr *given, GDExtensionTypePtr result) {
    (void)given;
    gd_scope scope = gd_begin_scope();
    gd_return(gd_type_in(space_of(self), gd_property_argument(property).type),
              gd_property_get(self, property), result);
    gd_end_scope(scope);
}

static void register_method(gd_twin twin, const gd_method *method, const void *userdata,
                            GDExtensionClassMethodCall call, GDExtensionClassMethodPtrCall ptrcall) {
    GDExtensionPropertyInfo result = gd_argument_info(twin.space, &method->result);
    GDExtensionPropertyInfo arguments[GD_MAX_ARGUMENTS];
    GDExtensionClassMethodArgumentMetadata metadata[GD_MAX_ARGUMENTS] = {0};
    gd_value fallbacks[GD_MAX_ARGUMENTS];
    GDExtensionVariantPtr defaults[GD_MAX_ARGUMENTS];
    GDExtensionClassMethodInfo info = {
        .name = gd_name(method->name),
        .method_userdata = (void *)userdata,
        .call_func = call,
        .ptrcall_func = ptrcall,
        .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
        .has_return_value = method->result.type != GD_TYPE(NIL),
        .return_value_info = &result,
        .argument_count = (uint32_t)gd_argument_count(method),
        .arguments_info = arguments,
        .arguments_metadata = metadata,
        .default_arguments = defaults,
    };
    for (size_t i = 0; i < info.argument_count; i++) {
        arguments[i] = gd_argument_info(twin.space, &method->arguments[i]);
        if (method->arguments[i].optional) {
            fallbacks[i] = gd_fallback(twin.space, &method->arguments[i]);
            defaults[info.default_argument_count++] = &fallbacks[i];
        }
    }
    gd.classdb_register_extension_class_method(gd.library, gd_name(gd_class_name(twin)), &info);
}

void gd_register_methods(gd_twin twin) {
    for (const gd_method *method = NULL; (method = gd_next_method(twin, method));) {
        register_method(twin, method, method, call_method, ptrcall_method);
    }
    for (const gd_property *property = NULL; (property = gd_next_property(twin, property));) {
        const gd_method getter = {.name = gd_accessor(property, "get"),
                                  .result = gd_property_argument(property)};
        register_method(twin, &getter, property, call_getter, ptrcall_getter);
        if (gd_is_settable(property)) {
            gd_method setter = setter_of(property);
            setter.name = gd_accessor(property, "set");
            register_method(twin, &setter, property, call_setter, ptrcall_setter);
        }
    }
}
