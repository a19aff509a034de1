/* Steps through the rows of a class's tables that exist in one space. */
#include "glue/class.h"

static bool exists_in(gd_twin twin, enum gd_dimensions only) {
    return !only || only == twin.space->dimensions;
}

/* Defines a function that gives the row after `row`, in the same table or else the next. */
#define ROW_AFTER(function, type)                                                                            \
    static const type *function(const type *const tables[GD_TABLES], const type *row) {                      \
        if (!row || row[1].name) {                                                                           \
            return row ? row + 1 : tables[0];                                                                \
        }                                                                                                    \
        for (size_t i = 0; i + 1 < GD_TABLES && tables[i]; i++) {                                            \
            const type *last = tables[i];                                                                    \
            while (last[1].name) {                                                                           \
                last++;                                                                                      \
            }                                                                                                \
            if (last == row) {                                                                               \
                return tables[i + 1];                                                                        \
            }                                                                                                \
        }                                                                                                    \
        return NULL;                                                                                         \
    }

ROW_AFTER(property_after, gd_property)
ROW_AFTER(method_after, gd_method)

const gd_property *gd_next_property(gd_twin twin, const gd_property *property) {
    do {
        property = property_after(twin.class->properties, property);
    } while (property && !exists_in(twin, property->only));
    return property;
}

static const gd_method *next_in(gd_twin twin, const gd_method *const tables[GD_TABLES],
                                const gd_method *method) {
    do {
        method = method_after(tables, method);
    } while (method && !exists_in(twin, method->only));
    return method;
}

const gd_method *gd_next_method(gd_twin twin, const gd_method *method) {
    return next_in(twin, twin.class->methods, method);
}

const gd_method *gd_next_signal(gd_twin twin, const gd_method *signal) {
    return next_in(twin, (const gd_method *const[GD_TABLES]){twin.class->signals}, signal);
}
