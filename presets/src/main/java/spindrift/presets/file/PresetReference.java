package spindrift.presets.file;

import spindrift.presets.Preset;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListOf;
import spindrift.presets.form.Maybe;
import spindrift.presets.form.Parameter;
import tools.jackson.databind.JsonNode;

/** The Markdown page that lists every parameter, generated from the declarations. */
public final class PresetReference {
    private static final String INTRODUCTION = """
            # Parameters

            Every setting of a preset. `spindrift schema --markdown` writes this page from the declarations in the code.
            [presets.md](presets.md) describes the file around them.
            """;

    private final StringBuilder page = new StringBuilder(INTRODUCTION);

    private PresetReference() {}

    public static String text() {
        PresetReference reference = new PresetReference();
        reference.section("", "Top level", Preset.FORM);
        return reference.page.toString();
    }

    private <G extends Group<G>> void section(String prefix, String title, Form<G> form) {
        page.append("\n## ").append(title).append("\n\n");
        page.append("| Field | In the editor | Allowed | Default | Meaning |\n|---|---|---|---|---|\n");
        for (Parameter<G, ?> parameter : form.parameters()) {
            String name = "`" + parameter.name() + "`";
            String allowed = parameter.kind().allowed();
            String row =
                    String.join(" | ", name, parameter.label(), allowed, initial(form, parameter), parameter.help());
            page.append("| ").append(row).append(" |\n");
        }
        for (Parameter<G, ?> parameter : form.parameters()) {
            String path = prefix + parameter.name();
            if (parameter.kind() instanceof Form<?> group) {
                section(path + ".", "`" + path + "`", group);
            } else if (parameter.kind() instanceof Maybe<?> maybe) {
                section(path + ".", "`" + path + "`", maybe.form());
            } else if (parameter.kind() instanceof ListOf<?> list) {
                section(path + "[].", "`" + path + "[]`", list.form());
            }
        }
    }

    private static <G extends Group<G>, T> String initial(Form<G> form, Parameter<G, T> parameter) {
        if (form.requires(parameter)) {
            return "required";
        }
        if (form.derives(parameter)) {
            return "`open-sea`'s at that force";
        }
        JsonNode value = parameter.kind().write(parameter.initial(form.defaults()));
        boolean nested = value.isObject() || value.valueStream().anyMatch(JsonNode::isObject);
        return nested ? "as in `open-sea`" : "`" + JsonLayout.print(value).strip() + "`";
    }
}
