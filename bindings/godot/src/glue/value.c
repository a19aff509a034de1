#include "glue/value.h"

#include <stb_ds.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    INTERNAL_MODE_BACK = 2,
    MAX_CALL_ARGUMENTS = 8
};

/* Something to free when its scope ends: a value, a block of memory, or a value in such a block. */
typedef struct temporary {
    gd_value value;
    void *block;
} temporary;

/* Per thread, because the engine loads resources on any. */
static _Thread_local temporary *temporaries;

gd_scope gd_begin_scope(void) {
    return arrlenu(temporaries);
}

void gd_end_scope(gd_scope scope) {
    while (arrlenu(temporaries) > scope) {
        temporary last = arrpop(temporaries);
        gd.variant_destroy(&last.value);
        free(last.block);
    }
    if (scope == 0) {
        arrfree(temporaries);
    }
}

static gd_value adopt(gd_value value) {
    gd_type type = gd_type_of(value);
    if (type > GD_TYPE(FLOAT) && type != GD_TYPE(VECTOR3)) {
        arrput(temporaries, ((temporary){value, NULL}));
    }
    return value;
}

void *gd_scratch(size_t size) {
    void *block = calloc(1, size ? size : 1);
    if (!block) {
        abort(); /* As the engine does when it runs out of memory. */
    }
    arrput(temporaries, ((temporary){GD_NIL, block}));
    return block;
}

void gd_keep(gd_value *slot, gd_value value) {
    gd_value former = *slot;
    gd.variant_new_copy(slot, &value);
    gd.variant_destroy(&former);
}

gd_value gd_wrap(gd_type type, const void *native) {
    gd_value value = GD_NIL;
    gd.get_variant_from_type_constructor(type)(&value, (void *)native);
    return adopt(value);
}

static gd_value wrap_and_destroy(gd_type type, void *native) {
    gd_value value = gd_wrap(type, native);
    gd.variant_get_ptr_destructor(type)(native);
    return value;
}

gd_value gd_bool(bool value) {
    return gd_wrap(GD_TYPE(BOOL), &value);
}

gd_value gd_int(int64_t value) {
    return gd_wrap(GD_TYPE(INT), &value);
}

gd_value gd_float(double value) {
    return gd_wrap(GD_TYPE(FLOAT), &value);
}

gd_value gd_vector3(cai_vec3 value) {
    return gd_wrap(GD_TYPE(VECTOR3), &value);
}

gd_value gd_text(const char *utf8) {
    void *string;
    gd.string_new_with_utf8_chars(&string, utf8);
    return wrap_and_destroy(GD_TYPE(STRING), &string);
}

gd_value gd_ref(gd_object object) {
    return object ? gd_wrap(GD_TYPE(OBJECT), &object) : GD_NIL;
}

static gd_value construct(gd_type type, const void *argument) {
    gd_value value = GD_NIL;
    GDExtensionCallError error;
    gd.variant_construct(type, &value, &argument, argument ? 1 : 0, &error);
    return adopt(value);
}

gd_value gd_empty(gd_type type) {
    return construct(type, NULL);
}

gd_value gd_convert(gd_type type, gd_value value) {
    return type == GD_TYPE(OBJECT) || type == gd_type_of(value) ? value : construct(type, &value);
}

gd_value gd_duplicate(gd_value value) {
    gd_value copy = GD_NIL;
    gd.variant_duplicate(&value, &copy, false);
    return adopt(copy);
}

gd_value gd_array_of(const char *class_name) {
    gd_value array = gd_empty(GD_TYPE(ARRAY));
    const bool records = strcmp(class_name, "Dictionary") == 0;
    gd.array_set_typed(gd_native(&array), records ? GD_TYPE(DICTIONARY) : GD_TYPE(OBJECT),
                       gd_name(records ? "" : class_name), &GD_NIL);
    return array;
}

gd_value gd_new(const char *class_name) {
    gd_value object = gd_ref(gd.classdb_construct_object2(gd_name(class_name)));
    GD_CALL(object, "notification", gd_int(GD_POSTINITIALIZE));
    return object;
}

gd_value gd_singleton(const char *name) {
    return gd_ref(gd.global_get_singleton(gd_name(name)));
}

static void *lasting_native(gd_value value) {
    gd_value *copy = gd_scratch(sizeof *copy);
    *copy = value;
    return gd_native(copy);
}

void *gd_name(const char *utf8) {
    void *name;
    gd.string_name_new_with_utf8_chars(&name, utf8);
    return lasting_native(wrap_and_destroy(GD_TYPE(STRING_NAME), &name));
}

void *gd_string(const char *utf8) {
    return lasting_native(gd_text(utf8));
}

gd_type gd_type_of(gd_value value) {
    return gd.variant_get_type(&value);
}

static const char *text_of(void *string) {
    int64_t length = gd.string_to_utf8_chars(string, NULL, 0);
    char *text = gd_scratch((size_t)length + 1);
    gd.string_to_utf8_chars(string, text, length);
    gd.variant_get_ptr_destructor(GD_TYPE(STRING))(string);
    return text;
}

const char *gd_type_name(gd_type type) {
    void *string = NULL;
    gd.variant_get_type_name(type, &string);
    return text_of(&string);
}

const char *gd_to_text(gd_value value) {
    void *string = NULL;
    gd.variant_stringify(&value, &string);
    return text_of(&string);
}

const char *gd_format(const char *format, ...) {
    enum {
        CAPACITY = 1024
    };
    char *text = gd_scratch(CAPACITY);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, CAPACITY, format, arguments);
    va_end(arguments);
    return text;
}

void *gd_native(gd_value *value) {
    return gd.variant_get_ptr_internal_getter(gd_type_of(*value))(value);
}

bool gd_to_bool(gd_value value) {
    return gd_type_of(value) == GD_TYPE(BOOL) && *(const bool *)gd_native(&value);
}

int64_t gd_to_int(gd_value value) {
    return gd_type_of(value) == GD_TYPE(INT) ? *(const int64_t *)gd_native(&value) : 0;
}

double gd_to_float(gd_value value) {
    return gd_type_of(value) == GD_TYPE(FLOAT) ? *(const double *)gd_native(&value) : 0;
}

cai_vec3 gd_to_vector3(gd_value value) {
    return gd_type_of(value) == GD_TYPE(VECTOR3) ? *(const cai_vec3 *)gd_native(&value) : (cai_vec3){0, 0, 0};
}

gd_id gd_to_id(gd_value value) {
    return gd.variant_get_object_instance_id(&value);
}

gd_object gd_to_object(gd_value value) {
    return gd_find(gd_to_id(value));
}

gd_value gd_packed(gd_type type, size_t count) {
    gd_value packed = gd_empty(type);
    GD_CALL(packed, "resize", gd_int((int64_t)count));
    return packed;
}

void *gd_elements(gd_value packed) {
    if (gd_size(packed) == 0) {
        return NULL;
    }
    void *array = gd_native(&packed);
    switch (gd_type_of(packed)) {
    case GD_TYPE(PACKED_FLOAT32_ARRAY):
        return gd.packed_float32_array_operator_index(array, 0);
    case GD_TYPE(PACKED_INT32_ARRAY):
        return gd.packed_int32_array_operator_index(array, 0);
    case GD_TYPE(PACKED_INT64_ARRAY):
        return gd.packed_int64_array_operator_index(array, 0);
    case GD_TYPE(PACKED_VECTOR2_ARRAY):
        return gd.packed_vector2_array_operator_index(array, 0);
    case GD_TYPE(PACKED_VECTOR3_ARRAY):
        return gd.packed_vector3_array_operator_index(array, 0);
    case GD_TYPE(PACKED_COLOR_ARRAY):
        return gd.packed_color_array_operator_index(array, 0);
    default:
        return gd.packed_byte_array_operator_index(array, 0);
    }
}

size_t gd_size(gd_value container) {
    return gd_type_of(container) == GD_TYPE(NIL) ? 0 : (size_t)gd_to_int(gd_ask(container, "size"));
}

gd_value gd_call(gd_value receiver, const char *method, const gd_value *arguments, size_t count) {
    const void *pointers[MAX_CALL_ARGUMENTS];
    for (size_t i = 0; i < count; i++) {
        pointers[i] = &arguments[i];
    }
    gd_value result = GD_NIL;
    GDExtensionCallError error = {GDEXTENSION_CALL_OK, 0, 0};
    gd.variant_call(&receiver, gd_name(method), pointers, (int64_t)count, &result, &error);
    if (error.error != GDEXTENSION_CALL_OK) {
        gd.print_error(gd_format("CreatureAI could not call %s() on %s.", method, gd_to_text(receiver)),
                       __func__, __FILE__, __LINE__, false);
    }
    return adopt(result);
}

gd_value gd_ask(gd_value receiver, const char *method) {
    return gd_call(receiver, method, NULL, 0);
}

static gd_value look_up(gd_value owner, gd_value key) {
    gd_value result = GD_NIL;
    GDExtensionBool found = false;
    gd.variant_get(&owner, &key, &result, &found);
    adopt(result);
    return found ? result : GD_NIL;
}

gd_value gd_get(gd_value owner, const char *key) {
    return look_up(owner, gd_text(key));
}

gd_value gd_at(gd_value array, size_t index) {
    return look_up(array, gd_int((int64_t)index));
}

void gd_set(gd_value owner, const char *key, gd_value value) {
    gd_value name = gd_text(key);
    GDExtensionBool found;
    gd.variant_set(&owner, &name, &value, &found);
}

bool gd_is(gd_object object, const char *class_name) {
    return object && gd_to_bool(GD_CALL(gd_ref(object), "is_class", gd_text(class_name)));
}

gd_value gd_add_hidden_child(gd_object parent, gd_value child) {
    GD_CALL(gd_ref(parent), "add_child", child, gd_bool(true), gd_int(INTERNAL_MODE_BACK));
    return child;
}

static void run_callback(void *userdata, const GDExtensionConstVariantPtr *arguments, GDExtensionInt count,
                         GDExtensionVariantPtr result, GDExtensionCallError *error) {
    (void)result;
    gd_value values[MAX_CALL_ARGUMENTS] = {GD_NIL};
    for (GDExtensionInt i = 0; i < count && i < MAX_CALL_ARGUMENTS; i++) {
        values[i] = *(const gd_value *)arguments[i];
    }
    gd_callback *function;
    memcpy(&function, &userdata, sizeof function);
    gd_scope scope = gd_begin_scope();
    function(values);
    gd_end_scope(scope);
    error->error = GDEXTENSION_CALL_OK;
}

gd_value gd_callable(gd_callback *function) {
    GDExtensionCallableCustomInfo2 info = {.token = gd.library, .call_func = run_callback};
    memcpy(&info.callable_userdata, &function, sizeof function);
    uint64_t callable[2];
    gd.callable_custom_create2(callable, &info);
    return wrap_and_destroy(GD_TYPE(CALLABLE), callable);
}

void gd_defer(gd_callback *function) {
    gd_ask(gd_callable(function), "call_deferred");
}
