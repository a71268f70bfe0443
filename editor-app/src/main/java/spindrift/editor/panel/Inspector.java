package spindrift.editor.panel;

import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.presets.Preset;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;

/** The settings that are not keyed or ramped, a page for each section. Its rows come from the declarations. */
public final class Inspector extends VBox {
    public Inspector(Link<Preset> preset) {
        setId("inspector");
        TabPane pages = new TabPane(
                tab("Sea", page(Field.of(preset, Preset.SEA))),
                tab("Water", page(Field.of(preset, Preset.WATER))),
                tab("Sky", page(Field.of(preset, Preset.SKY))),
                tab("Ships", new ShipsPanel(preset)));
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pages.setFocusTraversable(false);
        VBox.setVgrow(pages, Priority.ALWAYS);
        VBox heading = new VBox();
        heading.getStyleClass().add("page");
        heading.getChildren().addAll(Rows.of(Field.of(preset, Preset.NAME), false));
        getChildren().addAll(heading, pages);
    }

    private static Tab tab(String title, Node page) {
        ScrollPane scroller = new ScrollPane(page);
        scroller.setFitToWidth(true);
        Tab tab = new Tab(title, scroller);
        tab.setId(title.toLowerCase(Locale.ROOT) + "-tab");
        return tab;
    }

    private static <G extends Group<G>> VBox page(Field<G> section) {
        VBox page = new VBox(Rows.of(section));
        page.getStyleClass().add("page");
        for (Parameter<G, ?> parameter : section.get().values().form().parameters()) {
            if (parameter.kind() instanceof Form<?> form) {
                Label heading = Parts.label(parameter.label(), "heading");
                heading.setTooltip(Parts.tooltip(parameter.help()));
                page.getChildren().addAll(heading, rowsOf(Field.of(section, parameter), form));
            }
        }
        return page;
    }

    private static <C extends Group<C>> Node rowsOf(Field<?> group, Form<C> form) {
        return Rows.of(group.as(form));
    }
}
