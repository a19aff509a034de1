/* One getter and one checked setter for every row of a property table, and the row's inspector hint. */
#include "glue/class.h"

#include <math.h>
#include <string.h>

enum {
    HINT_RANGE = 1,
    HINT_ENUM = 2,
    HINT_FLAGS = 6,
    HINT_LAYERS_2D_PHYSICS = 8,
    HINT_LAYERS_3D_PHYSICS = 11,
    HINT_RESOURCE_TYPE = 17,
    HINT_NODE_TYPE = 34,
    HINT_LAYERS_AVOIDANCE = 37
};
enum {
    USAGE_STORAGE_AND_EDITOR = 6
};

static const struct {
    gd_type type;
    uint32_t hint;
} fields[] = {
    [GD_SWITCH] = {GD_TYPE(BOOL), 0},
    [GD_INTEGER] = {GD_TYPE(INT), 0},
    [GD_LONG] = {GD_TYPE(INT), 0},
    [GD_CHOICE] = {GD_TYPE(INT), HINT_ENUM},
    [GD_LAYERS] = {GD_TYPE(INT), HINT_LAYERS_AVOIDANCE},
    [GD_MASK] = {GD_TYPE(INT), HINT_LAYERS_3D_PHYSICS},
    [GD_NUMBER] = {GD_TYPE(FLOAT), 0},
    [GD_ANGLE] = {GD_TYPE(FLOAT), 0},
    [GD_VECTOR3] = {GD_TYPE(VECTOR3), 0},
    [GD_NODE] = {GD_TYPE(OBJECT), HINT_NODE_TYPE},
    [GD_RESOURCE] = {GD_TYPE(OBJECT), HINT_RESOURCE_TYPE},
    [GD_NAMES] = {GD_TYPE(PACKED_STRING_ARRAY), 0},
    [GD_OFFSETS] = {GD_TYPE(PACKED_VECTOR2_ARRAY), 0},
};

gd_argument gd_property_argument(const gd_property *property) {
    return (gd_argument){.name = property->name,
                         .type = fields[property->field].type,
                         .class_name = property->class_name,
                         .choices = property->choices};
}

const char *gd_accessor(const gd_property *property, const char *verb) {
    if (!gd_is_settable(property) && strcmp(verb, "set") == 0) {
        return "";
    }
    return gd_format("%s_%s", verb, property->accessor ? property->accessor : property->name);
}

static bool has_range(const gd_property *property) {
    return property->min < property->max;
}

static bool is_length(const gd_property *property) {
    return property->unit && property->unit[0] == 'm';
}

/* The row, with its range and unit as they are in this space. */
static gd_property in_units(const gd_space *space, const gd_property *property) {
    gd_property row = *property;
    if (gd_is_2d(space) && is_length(property)) {
        row.min *= space->units_per_metre;
        row.max *= space->units_per_metre;
        row.unit = gd_format("px%s", property->unit + 1);
    }
    return row;
}

static const char *range_hint(const gd_property *property) {
    if (property->field == GD_ANGLE) {
        const double degrees = 57.29577951308232;
        const double slack = 1e-3;
        return gd_format("%g,%g,0.1,radians_as_degrees,suffix:°%s", ceil(property->min * degrees - slack),
                         floor(property->max * degrees + slack), property->unit ? property->unit : "");
    }
    return gd_format("%.10g,%.10g,%s%s%s", property->min, property->max,
                     fields[property->field].type == GD_TYPE(INT) ? "1" : "0.001",
                     property->unit ? ",suffix:" : "", property->unit ? property->unit : "");
}

static const char *choice_hint(const gd_enum *choices) {
    const char *hint = "";
    for (const gd_constant *constant = choices->constants; constant->name; constant++) {
        const char *label = gd_to_text(gd_ask(gd_text(constant->name), "capitalize"));
        hint = gd_format("%s%s%s:%d", hint, *hint ? "," : "", label, (int)constant->value);
    }
    return hint;
}

GDExtensionPropertyInfo gd_property_info(const gd_space *space, const gd_property *property) {
    const gd_argument argument = gd_property_argument(property);
    GDExtensionPropertyInfo info = gd_argument_info(space, &argument);
    info.hint = fields[property->field].hint;
    if (has_range(property) && property->field != GD_OFFSETS) {
        const gd_property row = in_units(space, property);
        info.hint = HINT_RANGE;
        info.hint_string = gd_string(range_hint(&row));
    } else if (property->field == GD_MASK && gd_is_2d(space)) {
        info.hint = HINT_LAYERS_2D_PHYSICS;
    } else if (property->choices) {
        info.hint = property->choices->is_bitfield ? HINT_FLAGS : HINT_ENUM;
        info.hint_string = gd_string(choice_hint(property->choices));
    } else if (property->class_name) {
        info.hint_string = gd_string(gd_spell(space, property->class_name));
    }
    if (!gd_is_stored(property)) {
        info.usage &= ~(uint32_t)USAGE_STORAGE_AND_EDITOR;
    }
    return info;
}

static uint32_t bit_of(const gd_property *property) {
    return property->bit ? property->bit : 1;
}

gd_value gd_property_get(void *self, const gd_property *property) {
    if (property->read) {
        return gd_lower(space_of(self), property->read(self, NULL));
    }
    const void *field = (char *)self + property->offset;
    switch (property->field) {
    case GD_SWITCH:
        return gd_bool(*(const uint32_t *)field & bit_of(property));
    case GD_INTEGER:
        return gd_int(*(const int32_t *)field);
    case GD_LONG:
        return gd_int(*(const int64_t *)field);
    case GD_CHOICE:
    case GD_LAYERS:
    case GD_MASK:
        return gd_int(*(const uint32_t *)field);
    case GD_NUMBER:
    case GD_ANGLE:
        return gd_float(*(const float *)field);
    case GD_VECTOR3:
        return gd_vector(space_of(self), *(const cai_vec3 *)field);
    case GD_NODE:
        return gd_ref(gd_find(*(const gd_id *)field));
    case GD_RESOURCE:
        return gd_ref(gd_to_object(*(const gd_value *)field));
    default:
        return gd_size(*(const gd_value *)field) ? gd_duplicate(*(const gd_value *)field)
                                                 : gd_empty(fields[property->field].type);
    }
}

static void store(void *self, const gd_property *property, gd_value value) {
    void *field = (char *)self + property->offset;
    switch (property->field) {
    case GD_SWITCH:
        *(uint32_t *)field =
            (*(uint32_t *)field & ~bit_of(property)) | (gd_to_bool(value) ? bit_of(property) : 0);
        break;
    case GD_LONG:
        *(int64_t *)field = gd_to_int(value);
        break;
    case GD_NUMBER:
    case GD_ANGLE:
        *(float *)field = (float)gd_to_float(value);
        break;
    case GD_VECTOR3:
        *(cai_vec3 *)field = gd_to_vector3(gd_lift(space_of(self), value));
        break;
    case GD_NODE:
        *(gd_id *)field = gd_to_id(value);
        break;
    case GD_RESOURCE:
        gd_keep(field, value);
        break;
    case GD_NAMES:
    case GD_OFFSETS:
        gd_keep(field, gd_duplicate(value));
        break;
    default:
        *(uint32_t *)field = (uint32_t)gd_to_int(value);
    }
}

static bool all_in_range(const gd_property *property, const float *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bool inside = numbers[i] >= (float)property->min && numbers[i] <= (float)property->max;
        if (has_range(property) ? !inside : !isfinite(numbers[i])) {
            return false;
        }
    }
    return true;
}

static bool is_choice(const gd_enum *choices, int64_t value) {
    int64_t all_bits = 0;
    for (const gd_constant *constant = choices->constants; constant->name; constant++) {
        if (constant->value == value ||
            (choices->is_open && value > constant->value && !constant[1].name && value <= UINT16_MAX)) {
            return true;
        }
        all_bits |= constant->value;
    }
    return choices->is_bitfield && (value & ~all_bits) == 0;
}

static bool is_valid(const gd_space *space, const gd_property *property, gd_value value) {
    const double integer = (double)gd_to_int(value);
    switch (property->field) {
    case GD_INTEGER:
    case GD_LONG:
        return !has_range(property) || (integer >= property->min && integer <= property->max);
    case GD_CHOICE:
        return is_choice(property->choices, gd_to_int(value));
    case GD_NUMBER:
    case GD_ANGLE:
        return all_in_range(property, &(float){(float)gd_to_float(value)}, 1);
    case GD_VECTOR3:
        return all_in_range(property, gd_native(&value), gd_is_2d(space) ? 2 : 3);
    case GD_OFFSETS:
        return all_in_range(property, gd_elements(value), 2 * gd_size(value));
    default:
        return true;
    }
}

static const char *requirement(const gd_space *space, const gd_property *property) {
    if (property->choices) {
        return gd_format("it must be a %s", gd_enum_name(space, property->choices));
    }
    return has_range(property) ? gd_format("it must be %.10g to %.10g", property->min, property->max)
                               : "it must be finite";
}

/* Returns why the class refuses the value, or NULL. */
static const char *change(void *self, const gd_property *property, gd_value value) {
    const gd_class *class = ((gd_instance *)self)->class;
    const uint32_t mode = class->mode ? class->mode(self) : 0;
    const gd_value former = gd_property_get(self, property);
    store(self, property, value);
    const char *refusal = class->changed ? class->changed(self, property) : NULL;
    if (refusal) {
        store(self, property, former);
        class->changed(self, property);
    } else if (class->mode && class->mode(self) != mode) {
        gd_ask(gd_ref(((gd_instance *)self)->object), "notify_property_list_changed");
    }
    return refusal;
}

void gd_property_set(void *self, const gd_property *property, gd_value value) {
    const gd_space *space = space_of(self);
    const gd_property row = in_units(space, property);
    const char *refusal = is_valid(space, &row, value) ? NULL : requirement(space, &row);
    if (!refusal && property->write) {
        property->write(self, gd_lift(space, value));
    } else if (!refusal) {
        refusal = change(self, property, value);
    }
    if (refusal) {
        gd_report_error(self, gd_format("%s cannot be %s: %s", property->name, gd_to_text(value), refusal));
    } else {
        gd_announce_change(self);
    }
}

void gd_release_properties(void *self) {
    for (const gd_property *property = NULL; (property = gd_next_property(twin_of(self), property));) {
        if (property->field >= GD_RESOURCE && gd_is_stored(property)) {
            gd_keep((gd_value *)((char *)self + property->offset), GD_NIL);
        }
    }
}
