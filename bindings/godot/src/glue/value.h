/* Variants, and calls by name.
 *
 * Every value and text that these functions return lives until the innermost scope ends. The glue opens a
 * scope round each call from the engine, so classes free nothing but what they gd_keep().
 */
#ifndef GLUE_VALUE_H
#define GLUE_VALUE_H

#include "glue/engine.h"

#define GD_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A Variant of a single-precision engine. All zero is null. */
typedef struct gd_value {
    uint64_t opaque[3];
} gd_value;

#define GD_NIL ((gd_value){{0}})

typedef GDExtensionVariantType gd_type;
typedef size_t gd_scope;

gd_scope gd_begin_scope(void);
void gd_end_scope(gd_scope scope);

/* Zeroed memory that lives until the scope ends. */
void *gd_scratch(size_t size);

/* Replaces what `*slot` owns with a reference to `value`. Keep GD_NIL to let go. */
void gd_keep(gd_value *slot, gd_value value);

gd_value gd_wrap(gd_type type, const void *native);
gd_value gd_bool(bool value);
gd_value gd_int(int64_t value);
gd_value gd_float(double value);
gd_value gd_vector3(cai_vec3 value);
gd_value gd_text(const char *utf8);
gd_value gd_ref(gd_object object);
gd_value gd_empty(gd_type type);
gd_value gd_convert(gd_type type, gd_value value);
gd_value gd_duplicate(gd_value value);
gd_value gd_array_of(const char *class_name); /* Of a class, or of "Dictionary". */
gd_value gd_new(const char *class_name);
gd_value gd_singleton(const char *name);

/* A StringName and a String, as the C interface takes them. */
void *gd_name(const char *utf8);
void *gd_string(const char *utf8);

gd_type gd_type_of(gd_value value);
const char *gd_type_name(gd_type type);
void *gd_native(gd_value *value); /* The value inside the Variant. */

/* Each takes a value of just that type, and gives zero for any other. */
bool gd_to_bool(gd_value value);
int64_t gd_to_int(gd_value value);
double gd_to_float(gd_value value);
cai_vec3 gd_to_vector3(gd_value value);
gd_id gd_to_id(gd_value value);
gd_object gd_to_object(gd_value value);

const char *gd_to_text(gd_value value); /* Any value, as print() shows it. */
#if defined(__GNUC__)
__attribute__((format(printf, 1, 2)))
#endif
const char *
gd_format(const char *format, ...);

/* Packed arrays of bytes, floats, integers, vectors or colours. Empty ones have NULL elements. */
gd_value gd_packed(gd_type type, size_t count);
void *gd_elements(gd_value packed);
size_t gd_size(gd_value container);

gd_value gd_call(gd_value receiver, const char *method, const gd_value *arguments, size_t count);
gd_value gd_ask(gd_value receiver, const char *method);
#define GD_CALL(receiver, method, ...)                                                                       \
    gd_call(receiver, method, (const gd_value[]){__VA_ARGS__}, GD_COUNT(((const gd_value[]){__VA_ARGS__})))

/* Properties of objects, members of built-in types and entries of dictionaries. A missing one is null. */
gd_value gd_get(gd_value owner, const char *key);
void gd_set(gd_value owner, const char *key, gd_value value);
gd_value gd_at(gd_value array, size_t index);

bool gd_is(gd_object object, const char *class_name);
gd_value gd_add_hidden_child(gd_object parent, gd_value child);

/* A Callable for a function. Two of the same function are equal. */
typedef void gd_callback(const gd_value *arguments);
gd_value gd_callable(gd_callback *function);

/* Runs a function on the main thread, once the engine has finished its present pass over the nodes. */
void gd_defer(gd_callback *function);

#endif
