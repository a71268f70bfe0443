package spindrift.presets.file;

import spindrift.presets.Preset;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Parameter;
import tools.jackson.databind.JsonNode;

/** Generates the Markdown reference of every parameter from the declarations. */
public final class ParameterDocs {
    private static final String INTRODUCTION = """
            # Parameters

            Every setting of a preset. `spindrift schema --markdown` writes this page from the declarations in the code.
            [presets.md](presets.md) describes the file format. A setting that is marked ◆ can be keyed by force.
            """;

    private final StringBuilder page = new StringBuilder(INTRODUCTION);

    private ParameterDocs() {}

    public static String text() {
        ParameterDocs reference = new ParameterDocs();
        reference.section("", "Top level", Preset.FORM);
        return reference.page.toString();
    }

    private <G extends Group<G>> void section(String prefix, String title, Form<G> form) {
        page.append("\n## ").append(title).append("\n\n");
        page.append("| Field | In the editor | Allowed | Default | Meaning |\n|---|---|---|---|---|\n");
        for (Parameter<G, ?> parameter : form.parameters()) {
            String name = "`" + parameter.name() + (form.isKeyable(parameter) ? "` ◆" : "`");
            String allowed = parameter.type().allowed();
            String row = String.join(
                    " | ", name, parameter.label(), allowed, defaultText(form, parameter), parameter.help());
            page.append("| ").append(row).append(" |\n");
        }
        for (Parameter<G, ?> parameter : form.parameters()) {
            String path = prefix + parameter.name();
            if (parameter.type() instanceof Form<?> group) {
                section(path + ".", "`" + path + "`", group);
            } else if (parameter.type() instanceof OptionalType<?> optional) {
                section(path + ".", "`" + path + "`", optional.form());
            } else if (parameter.type() instanceof ListType<?> list) {
                section(path + "[].", "`" + path + "[]`", list.form());
            }
        }
    }

    private static <G extends Group<G>, T> String defaultText(Form<G> form, Parameter<G, T> parameter) {
        if (form.isRequired(parameter)) {
            return "required";
        }
        if (form.isDerived(parameter)) {
            return "on the default curve";
        }
        JsonNode value = parameter.type().write(parameter.defaultValue(form.defaults()));
        boolean nested = value.isObject() || value.valueStream().anyMatch(JsonNode::isObject);
        return nested
                ? "see [defaults](presets.md#defaults)"
                : "`" + JsonPrinter.print(value).strip() + "`";
    }
}
