/* Describes a class to the engine as tables. The same rows give the inspector its ranges, the setters their
 * checks and the editor its help. Each table ends with a row whose name is NULL. Names, types and
 * ranges are those of 3D: see space.h. */
#ifndef GLUE_CLASS_H
#define GLUE_CLASS_H

#include "glue/space.h"

enum {
    GD_MAX_ARGUMENTS = 4,
    GD_TABLES = 4,
    GD_NO_MODE = 1 << 30 /* For a property that the inspector never shows. */
};

typedef struct gd_constant {
    const char *name; /* Without the enum's prefix. */
    int64_t value;
    const char *help;
} gd_constant;

typedef struct gd_enum {
    const char *owner; /* The class that holds the constants, or NULL for one of the engine's global enums. */
    const char *name;
    const char *prefix;
    bool is_bitfield;
    const gd_constant *constants;
    bool is_open; /* The last constant begins a range of 16-bit values. */
} gd_enum;

/* A parameter or a result. */
typedef struct gd_argument {
    const char *name;
    gd_type type;
    const char *class_name; /* Of an object, or of an array's elements. */
    const gd_enum *choices;
    bool optional;
    double fallback; /* Default of an optional number or switch. Other types default to empty. */
} gd_argument;

/* Also describes a signal, which has no function. Arguments arrive checked and converted. */
typedef struct gd_method {
    const char *name;
    gd_value (*function)(void *self, const gd_value *arguments);
    const char *help;
    gd_argument result;
    gd_argument arguments[GD_MAX_ARGUMENTS];
    enum gd_dimensions only; /* 0 for both. */
} gd_method;

/* How a property is held in the instance. */
typedef enum gd_field {
    GD_SWITCH,   /* A bit of a uint32_t: `bit`, or else the lowest. */
    GD_INTEGER,  /* int32_t, or a uint32_t that stays small. */
    GD_LONG,     /* int64_t. */
    GD_CHOICE,   /* uint32_t, from `choices`. */
    GD_LAYERS,   /* uint32_t of creature layers. */
    GD_MASK,     /* uint32_t of physics layers. */
    GD_NUMBER,   /* float. */
    GD_ANGLE,    /* float in radians, shown in degrees. */
    GD_VECTOR3,  /* cai_vec3. */
    GD_NODE,     /* gd_id of a `class_name`. */
    GD_RESOURCE, /* gd_value, of a `class_name`. */
    GD_NAMES,    /* gd_value, a PackedStringArray. */
    GD_OFFSETS   /* gd_value, a PackedVector2Array. */
} gd_field;

typedef struct gd_property {
    const char *name;
    gd_field field;
    uint32_t offset;
    const char *help;
    double min, max;  /* Of a number, or of each component. Both 0: any finite value. */
    const char *unit; /* One that starts with "m" makes it a length, in pixels in 2D. */
    const gd_enum *choices;
    const char *class_name;
    uint32_t bit;
    const char *group;    /* Begins a group in the inspector. */
    const char *accessor; /* Replaces the name in set_* and get_*, where the base class has those. */
    gd_value (*read)(void *self, const gd_value *unused); /* In place of the field. */
    void (*write)(void *self, gd_value value);            /* For one that has no field. */
    enum gd_dimensions only;                              /* 0 for both. */
    uint32_t modes; /* The inspector shows it only in these of the class's modes. 0 for all. */
} gd_property;

/* One without a field is not stored, and is read-only unless it has a `write`. */
static inline bool gd_is_stored(const gd_property *property) {
    return property->offset != 0;
}

static inline bool gd_is_settable(const gd_property *property) {
    return gd_is_stored(property) || property->write;
}

typedef struct gd_class {
    const char *name;
    const char *parent;
    const char *brief;
    const char *help;
    size_t size; /* Of the instance, which starts with a gd_instance and is zeroed. */
    const gd_property *properties[GD_TABLES];
    const gd_method *methods[GD_TABLES];
    const gd_method *signals;
    const gd_enum *const *enums; /* Ends with NULL. */
    const void *traits;          /* The classes' own. */
    /* Each may be NULL. */
    void (*create)(void *self);
    void (*destroy)(void *self);
    void (*notify)(void *self, int32_t notification);
    /* Acts on a property's new value. Returns why it is refused, or NULL; the old one is then put back. */
    const char *(*changed)(void *self, const gd_property *property);
    const char *(*warning)(void *self); /* What the scene dock should warn of, or NULL. */
    uint32_t (*mode)(void *self);       /* A bit for gd_property::modes. */
} gd_class;

typedef struct gd_instance {
    gd_object object;
    gd_id id;
    const gd_class *class;
    const gd_space *space;
} gd_instance;

static inline const gd_space *space_of(const void *self) {
    return ((const gd_instance *)self)->space;
}

/* A class in one space: what the engine knows as a class. */
typedef struct gd_twin {
    const gd_class *class;
    const gd_space *space;
} gd_twin;

static inline gd_twin twin_of(const void *self) {
    return (gd_twin){((const gd_instance *)self)->class, space_of(self)};
}

static inline const char *gd_class_name(gd_twin twin) {
    return gd_spell(twin.space, twin.class->name);
}

void gd_register_class(const gd_twin *twin); /* Which must last. */
const char *gd_help_xml(gd_twin twin);

/* The instance behind an object. NULL unless it is of that class, or of any of ours if that is NULL. */
void *gd_instance_of(gd_object object, const gd_class *class);

/* Both begin the message with the node's path or the resource's class. */
void gd_report_error(const void *self, const char *message);
void gd_report_warning(const void *self, const char *message);

/* Tells the editor and listeners that warnings, gizmos or a resource's values may have changed. */
void gd_announce_change(const void *self);

/* Each steps through a class's rows: pass NULL for the first. Returns NULL after the last. */
const gd_property *gd_next_property(gd_twin twin, const gd_property *property);
const gd_method *gd_next_method(gd_twin twin, const gd_method *method);
const gd_method *gd_next_signal(gd_twin twin, const gd_method *signal);

/* Values are as the engine sees them. */
gd_value gd_property_get(void *self, const gd_property *property);
void gd_property_set(void *self, const gd_property *property, gd_value value);

/* Shared by the files of the glue. */
const char *gd_enum_name(const gd_space *space, const gd_enum *choices);
size_t gd_argument_count(const gd_method *method);
gd_value gd_fallback(const gd_space *space, const gd_argument *argument);
gd_argument gd_property_argument(const gd_property *property);
const char *gd_accessor(const gd_property *property, const char *verb); /* Empty if it has none. */
GDExtensionPropertyInfo gd_argument_info(const gd_space *space, const gd_argument *argument);
GDExtensionPropertyInfo gd_property_info(const gd_space *space, const gd_property *property);
void gd_release_properties(void *self);
void gd_register_methods(gd_twin twin);
bool gd_accepts(const gd_space *space, const gd_argument *argument, gd_value value);
void gd_return(gd_type type, gd_value value, void *result);

#endif
