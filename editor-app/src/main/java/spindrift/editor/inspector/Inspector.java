package spindrift.editor.inspector;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.Inputs;
import spindrift.editor.document.ListSelection;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneNames;
import spindrift.editor.scene.SceneSelection;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.file.Opened;
import spindrift.presets.form.Parameter;
import spindrift.presets.sea.Sea;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.wind.Wind;
import spindrift.simulation.cache.Memoized;

/** Shows the settings of what is selected, or those that a search finds. The rows are generated from the parameter declarations. */
public final class Inspector extends VBox {
    private final EditorContext context;
    private final Function<SceneKind, Node> createPage;
    private final Map<SceneKind, ScrollPane> pages = new EnumMap<>(SceneKind.class);
    private final TextField search = new TextField();

    /** The values that it depends on refer to it only weakly. */
    @SuppressWarnings("FieldCanBeLocal")
    private final ObservableValue<Node> shownPage;

    /** {@code showList} opens the tool that edits a list, given the id of its binding. {@code openWindow} shows a preset in a window of its own. */
    public Inspector(EditorContext context, Consumer<String> showList, Consumer<Opened> openWindow) {
        this.context = context;
        createPage = new InspectorPages(context, showList, openWindow)::create;
        setId("inspector");
        Label title = Widgets.label("", "panel-title");
        title.setId("inspected");
        title.setMnemonicParsing(false);
        title.textProperty().bind(ComputedValue.of(this::title));
        search.setId("search");
        search.setPromptText("Search settings");
        Tooltips.install(search, "Search all settings (Ctrl+F)");
        search.setFocusTraversable(false);
        search.setMinWidth(USE_PREF_SIZE);
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                context.viewport().requestFocus();
            }
        });
        Label several =
                Widgets.label("The values shown are the last one's. An edit changes all that are selected.", "hint");
        several.setId("several-selected");
        several.setWrapText(true);
        several.setMinHeight(USE_PREF_SIZE);
        Widgets.showWhile(several, ComputedValue.of(in -> othersSelected(in) > 0));
        getChildren().addAll(new VBox(Widgets.bar(title, Widgets.spacer(), search), several), new Region());

        Supplier<SearchPanel> found = Memoized.once(() -> searchPanel(showList));
        Supplier<Node> results = Memoized.once(() -> scrolling(found.get()));
        search.textProperty().subscribe((before, text) -> found.get().show(text));
        context.scene().onPicked(item -> search.clear());
        shownPage = ComputedValue.of(in -> in.get(search.textProperty()).isBlank()
                ? page(in.get(context.scene().active()).kind())
                : results.get());
        shownPage.subscribe(page -> {
            // Otherwise JavaFX would pass the focus to the first text field, which takes the keys for undo and play.
            if (Widgets.holdsFocus(getChildren().get(1))) {
                context.viewport().requestFocus();
            }
            getChildren().set(1, page);
        });
    }

    private String title(Inputs in) {
        if (!in.get(search.textProperty()).isBlank()) {
            return "Found";
        }
        SceneItem active = in.get(context.scene().active());
        long others = othersSelected(in);
        return SceneNames.of(in.get(context.document().value()), active)
                + (others > 0 ? " and " + others + " more" : "");
    }

    private long othersSelected(Inputs in) {
        SceneKind kind = in.get(context.scene().active()).kind();
        return in.get(context.scene().selected()).stream()
                        .filter(item -> item.kind() == kind)
                        .count()
                - 1;
    }

    private ScrollPane page(SceneKind kind) {
        return pages.computeIfAbsent(kind, unused -> scrolling(createPage.apply(kind)));
    }

    private static ScrollPane scrolling(Node page) {
        ScrollPane scroller = new ScrollPane(page);
        scroller.setFitToWidth(true);
        setVgrow(scroller, Priority.ALWAYS);
        return scroller;
    }

    private SearchPanel searchPanel(Consumer<String> showList) {
        SceneSelection scene = context.scene();
        Map<Parameter<?, ?>, ListSelection<?>> selections = Map.of(
                Sea.SWELLS, scene.swells().selection(),
                Preset.SHIPS, scene.ships().selection(),
                Wind.EMITTERS, scene.emitters().selection(),
                Wind.ZONES, scene.zones().selection(),
                Coast.SPAWNERS, scene.spawners().selection(),
                Coast.PROBE_BOXES, scene.probeBoxes().selection());
        return new SearchPanel(context.shown(), selections, id -> {
            // The spheres are the only list that is edited here instead of in a tool.
            if (id.endsWith(Buoyancy.SPHERES.name())) {
                show(
                        "ships[].spheres-by-hand",
                        scene.ships().selection().index().getValue());
            } else {
                showList.accept(id);
            }
        });
    }

    /** Puts some words into the search field, or with none selects those that it has. */
    public void search(String words) {
        if (!words.isEmpty()) {
            search.setText(words);
        }
        search.requestFocus();
        search.selectAll();
    }

    /** Shows a setting by its JSON path. {@code entry} is the index of its ship, emitter or zone. */
    public void show(String path, int entry) {
        search.clear();
        SceneKind.ofPath(path).ifPresent(kind -> {
            context.scene().select(new SceneItem(kind, kind.isEntry() ? entry : 0));
            ControlHighlight.highlight(page(context.scene().active().getValue().kind()), path);
        });
    }
}
