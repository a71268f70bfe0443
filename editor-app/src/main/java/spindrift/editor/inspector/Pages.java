package spindrift.editor.inspector;

import javafx.beans.value.ObservableValue;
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
        VBox page = Parts.column("page", Rows.of(section));
        for (Parameter<G, ?> parameter : section.get().values().form().parameters()) {
            if (parameter.kind() instanceof Form<?> form) {
                page.getChildren().addAll(heading(parameter), rowsOf(Field.of(section, parameter), form));
            }
        }
        return page;
    }

    /** Greys a setting's row on a page while it has no effect. */
    static void disable(Node page, Field<?> setting, ObservableValue<Boolean> idle) {
        page.lookup("#" + setting.id()).disableProperty().bind(idle);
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
