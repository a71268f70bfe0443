package spindrift.editor.inspector;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/** Creates an inspector page from a section's parameter declarations. */
final class SectionPages {
    private SectionPages() {}

    /** Returns the section's own rows, followed by each nested group under a heading. */
    static <G extends Group<G>> VBox of(ValueBinding<G> section) {
        VBox page = Widgets.column("page", ParameterRows.of(section));
        for (Parameter<G, ?> parameter : section.get().values().form().parameters()) {
            if (parameter.type() instanceof Form<?> form) {
                page.getChildren().addAll(heading(parameter), rowsOf(ParameterBinding.of(section, parameter), form));
            }
        }
        return page;
    }

    /** Disables a setting's row while the setting has no effect. */
    static void disable(Node page, ParameterBinding<?> setting, ObservableValue<Boolean> disabled) {
        page.lookup("#" + setting.id()).disableProperty().bind(disabled);
    }

    static Label heading(Parameter<?, ?> group) {
        Label heading = Widgets.label(group.label(), "heading");
        Tooltips.install(heading, group.help());
        return heading;
    }

    private static <C extends Group<C>> Node rowsOf(ParameterBinding<?> group, Form<C> form) {
        return ParameterRows.of(group.as(form));
    }
}
