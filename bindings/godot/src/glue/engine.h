/* The engine's C interface, and the few methods that are called too often to look up by name. */
#ifndef GLUE_ENGINE_H
#define GLUE_ENGINE_H

#include "glue/vector.h"

#include <gdextension_interface.h>
#include <stdbool.h>
#include <stddef.h>

/* Nothing here is newer than Godot 4.4. */
#define GD_INTERFACE(X)                                                                                      \
    X(ArraySetTyped, array_set_typed)                                                                        \
    X(CallableCustomCreate2, callable_custom_create2)                                                        \
    X(ClassdbConstructObject2, classdb_construct_object2)                                                    \
    X(ClassdbGetMethodBind, classdb_get_method_bind)                                                         \
    X(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)                                     \
    X(ClassdbRegisterExtensionClassIntegerConstant, classdb_register_extension_class_integer_constant)       \
    X(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)                          \
    X(ClassdbRegisterExtensionClassProperty, classdb_register_extension_class_property)                      \
    X(ClassdbRegisterExtensionClassPropertyGroup, classdb_register_extension_class_property_group)           \
    X(ClassdbRegisterExtensionClassSignal, classdb_register_extension_class_signal)                          \
    X(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)                                   \
    X(GetVariantFromTypeConstructor, get_variant_from_type_constructor)                                      \
    X(GetVariantGetInternalPtrFunc, variant_get_ptr_internal_getter)                                         \
    X(GetVariantToTypeConstructor, get_variant_to_type_constructor)                                          \
    X(GlobalGetSingleton, global_get_singleton)                                                              \
    X(ObjectDestroy, object_destroy)                                                                         \
    X(ObjectGetInstanceBinding, object_get_instance_binding)                                                 \
    X(ObjectGetInstanceFromId, object_get_instance_from_id)                                                  \
    X(ObjectGetInstanceId, object_get_instance_id)                                                           \
    X(ObjectMethodBindPtrcall, object_method_bind_ptrcall)                                                   \
    X(ObjectSetInstance, object_set_instance)                                                                \
    X(ObjectSetInstanceBinding, object_set_instance_binding)                                                 \
    X(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)                                        \
    X(PackedColorArrayOperatorIndex, packed_color_array_operator_index)                                      \
    X(PackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index)                                  \
    X(PackedInt32ArrayOperatorIndex, packed_int32_array_operator_index)                                      \
    X(PackedInt64ArrayOperatorIndex, packed_int64_array_operator_index)                                      \
    X(PackedVector2ArrayOperatorIndex, packed_vector2_array_operator_index)                                  \
    X(PackedVector3ArrayOperatorIndex, packed_vector3_array_operator_index)                                  \
    X(PrintError, print_error)                                                                               \
    X(PrintWarning, print_warning)                                                                           \
    X(RefSetObject, ref_set_object)                                                                          \
    X(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)                                           \
    X(StringNewWithUtf8Chars, string_new_with_utf8_chars)                                                    \
    X(StringToUtf8Chars, string_to_utf8_chars)                                                               \
    X(VariantCall, variant_call)                                                                             \
    X(VariantCanConvertStrict, variant_can_convert_strict)                                                   \
    X(VariantConstruct, variant_construct)                                                                   \
    X(VariantDestroy, variant_destroy)                                                                       \
    X(VariantDuplicate, variant_duplicate)                                                                   \
    X(VariantGet, variant_get)                                                                               \
    X(VariantGetObjectInstanceId, variant_get_object_instance_id)                                            \
    X(VariantGetPtrDestructor, variant_get_ptr_destructor)                                                   \
    X(VariantGetType, variant_get_type)                                                                      \
    X(VariantGetTypeName, variant_get_type_name)                                                             \
    X(VariantNewCopy, variant_new_copy)                                                                      \
    X(VariantSet, variant_set)                                                                               \
    X(VariantStringify, variant_stringify)

/* Class, method, and the hash of its signature in `--dump-extension-api`. */
#define GD_METHODS(X)                                                                                        \
    X(Node, get_child, 541253412)                                                                            \
    X(Node, get_child_count, 894402480)                                                                      \
    X(Node, get_parent, 3160264692)                                                                          \
    X(Node, is_inside_tree, 36873697)                                                                        \
    X(Node, can_process, 36873697)                                                                           \
    X(Object, notification, 4023243586)

#define GD_DECLARE_FUNCTION(type, name) GDExtensionInterface##type name;
#define GD_DECLARE_METHOD(class_name, name, hash) GDExtensionMethodBindPtr name;

typedef struct gd_engine {
    GD_INTERFACE(GD_DECLARE_FUNCTION)
    struct {
        GD_METHODS(GD_DECLARE_METHOD)
    } methods;
    GDExtensionClassLibraryPtr library;
    bool in_editor;
} gd_engine;

extern gd_engine gd;

#define GD_TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

typedef GDExtensionObjectPtr gd_object;
typedef GDObjectInstanceID gd_id; /* Safe to keep after the object is freed. */

typedef struct gd_vector2 {
    float x, y;
} gd_vector2;

enum gd_notification {
    GD_POSTINITIALIZE = 0,
    GD_ENTER_TREE = 10,
    GD_EXIT_TREE = 11,
    GD_PAUSED = 14,
    GD_UNPAUSED = 15,
    GD_CHILD_ORDER_CHANGED = 24,
    GD_INTERNAL_PHYSICS_PROCESS = 26,
    GD_DISABLED = 28,
    GD_ENABLED = 29,
    GD_WORLD_2D_CHANGED = 36,
    GD_ENTER_WORLD_3D = 41
};

/* Each prints what is missing from this engine, and then returns false. */
bool gd_load_interface(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);
bool gd_load_methods(void);
bool gd_load_method(const char *class_name, const char *name, int64_t hash, GDExtensionMethodBindPtr *slot);

/* Calls one of GD_METHODS that takes one argument or none. */
static inline void gd_fast_call(GDExtensionMethodBindPtr method, gd_object object, const void *argument,
                                void *result) {
    gd.object_method_bind_ptrcall(method, object, &argument, result);
}

static inline gd_object gd_find(gd_id id) {
    return id ? gd.object_get_instance_from_id(id) : NULL;
}

gd_object gd_find_in_tree(gd_id node); /* NULL also for a node outside the scene tree. */
gd_object gd_parent(gd_object node);
int64_t gd_child_count(gd_object node);
gd_object gd_child(gd_object node, int64_t index);
bool gd_can_process(gd_object node);

#endif
