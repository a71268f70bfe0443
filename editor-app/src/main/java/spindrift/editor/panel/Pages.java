package spindrift.editor.panel;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/** Makes an inspector page from a section's declarations. */
final class Pages {
    private Pages() {}

    /** The section's own rows, and then those of each group in it under a heading. */
    static <G extends Group<G>> VBox of(Link<G> section) {
        VBox page = new VBox(Rows.of(section));
        page.getStyleClass().add("page");
        for (Parameter<G, ?> parameter : section.get().values().form().parameters()) {
            if (parameter.kind() instanceof Form<?> form) {
                page.getChildren().addAll(heading(parameter), rowsOf(Field.of(section, parameter), form));
            }
        }
        return page;
    }

    static Label heading(Parameter<?, ?> group) {
        Label heading = Parts.label(group.label(), "heading");
        heading.setTooltip(Parts.tooltip(group.help()));
        return heading;
    }

    private static <C extends Group<C>> Node rowsOf(Field<?> group, Form<C> form) {
        return Rows.of(group.as(form));
    }
}
