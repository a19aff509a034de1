/* Writes a class's tables as the XML of the editor's class reference. */
#include "glue/class.h"

static void put(gd_value xml, const char *text) {
    GD_CALL(xml, "append", gd_text(text));
}

static void put_element(gd_value xml, const char *tag, const char *attributes, const char *text) {
    put(xml, gd_format("<%s%s>", tag, attributes));
    GD_CALL(xml, "append", gd_ask(gd_text(text), "xml_escape"));
    put(xml, gd_format("</%s>", tag));
}

static const char *type_attributes(const gd_space *space, const gd_argument *argument) {
    if (argument->choices) {
        return gd_format(" type=\"int\" enum=\"%s\" is_bitfield=\"%s\"",
                         gd_enum_name(space, argument->choices),
                         argument->choices->is_bitfield ? "true" : "false");
    }
    if (argument->class_name) {
        return gd_format(" type=\"%s%s\"", gd_spell(space, argument->class_name),
                         argument->type == GD_TYPE(ARRAY) ? "[]" : "");
    }
    return gd_format(" type=\"%s\"", argument->type == GD_TYPE(NIL)
                                         ? "void"
                                         : gd_type_name(gd_type_in(space, argument->type)));
}

static const char *default_attribute(const gd_space *space, const gd_argument *argument) {
    const char *text = argument->type == GD_TYPE(OBJECT) ? "null" : gd_to_text(gd_fallback(space, argument));
    return argument->optional ? gd_format(" default=\"%s\"", text) : "";
}

static void put_methods(gd_value xml, gd_twin twin, const char *tag,
                        const gd_method *(*next)(gd_twin, const gd_method *)) {
    put(xml, gd_format("<%ss>", tag));
    for (const gd_method *method = NULL; (method = next(twin, method));) {
        put(xml, gd_format("<%s name=\"%s\"><return%s/>", tag, method->name,
                           type_attributes(twin.space, &method->result)));
        for (size_t i = 0; i < gd_argument_count(method); i++) {
            const gd_argument *argument = &method->arguments[i];
            put(xml,
                gd_format("<param index=\"%d\" name=\"%s\"%s%s/>", (int)i, argument->name,
                          type_attributes(twin.space, argument), default_attribute(twin.space, argument)));
        }
        put_element(xml, "description", "", gd_spell(twin.space, method->help));
        put(xml, gd_format("</%s>", tag));
    }
    put(xml, gd_format("</%ss>", tag));
}

static void put_properties(gd_value xml, gd_twin twin) {
    put(xml, "<members>");
    for (const gd_property *property = NULL; (property = gd_next_property(twin, property));) {
        const gd_argument argument = gd_property_argument(property);
        put_element(xml, "member",
                    gd_format(" name=\"%s\"%s setter=\"%s\" getter=\"%s\"", property->name,
                              type_attributes(twin.space, &argument), gd_accessor(property, "set"),
                              gd_accessor(property, "get")),
                    gd_spell(twin.space, property->help));
    }
    put(xml, "</members>");
}

static void put_constants(gd_value xml, const gd_space *space, const gd_enum *choices) {
    for (const gd_constant *constant = choices->constants; constant->name; constant++) {
        put_element(xml, "constant",
                    gd_format(" name=\"%s%s\" value=\"%d\" enum=\"%s\" is_bitfield=\"%s\"", choices->prefix,
                              constant->name, (int)constant->value, choices->name,
                              choices->is_bitfield ? "true" : "false"),
                    gd_spell(space, constant->help));
    }
}

const char *gd_help_xml(gd_twin twin) {
    const gd_class *class = twin.class;
    gd_value xml = gd_empty(GD_TYPE(PACKED_STRING_ARRAY));
    put(xml, gd_format("<?xml version=\"1.0\" encoding=\"UTF-8\" ?><class name=\"%s\" inherits=\"%s\">",
                       gd_class_name(twin), gd_spell(twin.space, class->parent)));
    put_element(xml, "brief_description", "", gd_spell(twin.space, class->brief));
    put_element(xml, "description", "", gd_spell(twin.space, class->help));
    put_methods(xml, twin, "method", gd_next_method);
    put_properties(xml, twin);
    put_methods(xml, twin, "signal", gd_next_signal);
    put(xml, "<constants>");
    for (const gd_enum *const *choices = class->enums; choices && *choices; choices++) {
        put_constants(xml, twin.space, *choices);
    }
    put(xml, "</constants></class>");
    return gd_to_text(GD_CALL(gd_text(""), "join", xml));
}
