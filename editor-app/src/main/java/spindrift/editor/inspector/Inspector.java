package spindrift.editor.inspector;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.LazyTab;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.viewport.ViewState;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.file.Opened;
import spindrift.presets.form.Parameter;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SwellSystem;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.wind.Wind;
import spindrift.renderer.frame.Overlay;
import spindrift.simulation.cache.Memoized;

/**
 * Shows the settings that are not keyframes or ramps, with a page for each section. The rows are generated from the
 * parameter declarations.
 */
public final class Inspector extends VBox {
    private final EditorContext context;
    private final WindPanel wind;
    private final ListSelection<SwellSystem> swells;
    private final ObjectProperty<CoastPanel.Page> coastPage = new SimpleObjectProperty<>(CoastPanel.Page.LAND);
    private final TabPane pages = new TabPane();
    private final TextField search = new TextField();

    /** {@code showList} opens the tool that edits a list, given the id of its binding. {@code openWindow} shows a preset in a window of its own. */
    public Inspector(EditorContext context, Consumer<String> showList, Consumer<Opened> openWindow) {
        this.context = context;
        setId("inspector");
        ValueBinding<Preset> preset = context.shown();
        ParameterBinding<Sea> sea = ParameterBinding.of(preset, Preset.SEA);
        swells = new ListSelection<>(ParameterBinding.of(sea, Sea.SWELLS));
        ViewState view = context.view();
        ObservableValue<Boolean> stormActive = ComputedValue.of(in -> view.presetToRender(in.get(preset.value()), in)
                .get(Preset.STORM)
                .isPresent());
        wind = new WindPanel(preset, context.pins(), view, context.viewport().frame(), stormActive);

        addPage("Sea", () -> new SeaPanel(sea, swells));
        addPage("Water", () -> SectionPages.of(ParameterBinding.of(preset, Preset.WATER)));
        addPage("Sky", () -> new SkyPanel(ParameterBinding.of(preset, Preset.SKY), stormActive));
        Tab windTab = addPage("Wind", () -> wind);
        addPage(
                "Ships",
                () -> new ShipsPanel(preset, context.ships(), context.viewport().frame()));
        Tab coastTab = addPage("Coast", () -> new CoastPanel(context, coastPage));
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pages.setFocusTraversable(false);
        setVgrow(pages, Priority.ALWAYS);

        DependencyTracker.watch(in -> {
            boolean pageHasPins = wind.showsPins(in);
            view.show(Overlay.ZONES, in.get(windTab.selectedProperty()) && pageHasPins);
        });
        DependencyTracker.watch(in -> {
            CoastPanel.Page open = in.get(coastTab.selectedProperty()) ? in.get(coastPage) : CoastPanel.Page.LAND;
            view.show(Overlay.SPAWNERS, open == CoastPanel.Page.SCATTER);
            view.show(Overlay.PROBE_BOXES, open == CoastPanel.Page.SKY_OCCLUSION);
        });
        context.ships().highlighted().subscribe(index -> {
            if (index >= 0) {
                selectTab("ships");
            }
        });

        VBox heading = Widgets.column("page");
        heading.getChildren().addAll(ParameterRows.of(ParameterBinding.of(preset, Preset.NAME), false));
        heading.getChildren().addAll(new ParentRow(context, openWindow), search);
        getChildren().addAll(heading, pages);
        prepareSearch(showList);
    }

    private Tab addPage(String title, Supplier<Node> page) {
        Tab tab = new LazyTab(title, () -> scrolling(page.get()));
        tab.setId(title.toLowerCase(Locale.ROOT) + "-tab");
        pages.getTabs().add(tab);
        return tab;
    }

    private static ScrollPane scrolling(Node page) {
        ScrollPane scroller = new ScrollPane(page);
        scroller.setFitToWidth(true);
        setVgrow(scroller, Priority.ALWAYS);
        return scroller;
    }

    private void prepareSearch(Consumer<String> showList) {
        Map<Parameter<?, ?>, ListSelection<?>> selections = Map.of(
                Sea.SWELLS,
                swells,
                Preset.SHIPS,
                context.ships().selection(),
                Wind.EMITTERS,
                context.pins().emitters(),
                Wind.ZONES,
                context.pins().zones(),
                Coast.SPAWNERS,
                context.pins().ashore().spawners(),
                Coast.PROBE_BOXES,
                context.pins().ashore().boxes());
        Supplier<SearchPanel> found = Memoized.once(() -> new SearchPanel(context.shown(), selections, id -> {
            // The spheres are the only list that is edited here instead of in a tool.
            if (id.endsWith(Buoyancy.SPHERES.name())) {
                show(
                        "ships[].spheres-by-hand",
                        context.ships().selection().index().getValue());
            } else {
                showList.accept(id);
            }
        }));
        Supplier<Node> results = Memoized.once(() -> scrolling(found.get()));
        search.setId("search");
        search.setPromptText("Search all settings (Ctrl+F)");
        search.setFocusTraversable(false);
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                context.viewport().requestFocus();
            }
        });
        search.textProperty().subscribe((before, text) -> {
            found.get().show(text);
            getChildren().set(1, text.isBlank() ? pages : results.get());
        });
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** Shows a setting by its JSON path. {@code entry} is the index of its ship, emitter or zone. */
    public void show(String path, int entry) {
        search.clear();
        if (path.startsWith("ships[")) {
            context.ships()
                    .select(Math.min(
                            entry, context.ships().selection().list().get().size() - 1));
        } else if (path.startsWith("wind.emitters")) {
            context.pins().emitters().select(entry);
            wind.page().set(WindPanel.Page.EMITTER);
        } else if (path.startsWith("wind.zones")) {
            context.pins().zones().select(entry);
            wind.page().set(WindPanel.Page.ZONES);
        } else if (path.startsWith("coast.spawners")) {
            context.pins().ashore().spawners().select(entry);
            coastPage.set(CoastPanel.Page.SCATTER);
        } else if (path.startsWith("coast")) {
            coastPage.set(CoastPanel.Page.LAND);
        } else if (path.startsWith("wind")) {
            wind.page().set(path.startsWith("wind.sound") ? WindPanel.Page.SOUND : WindPanel.Page.AIR);
        }
        selectTab(path.replaceFirst("\\W.*", ""))
                .ifPresent(tab -> ControlHighlight.highlight((ScrollPane) tab.getContent(), path));
    }

    /** Shows the selected emitter's settings. */
    public void showEmitter() {
        wind.page().set(WindPanel.Page.EMITTER);
        selectTab("wind");
    }

    /** Selects the tab of a section, given its name in JSON. */
    private Optional<Tab> selectTab(String section) {
        Optional<Tab> found = pages.getTabs().stream()
                .filter(tab -> tab.getId().equals(section + "-tab"))
                .findFirst();
        found.ifPresent(pages.getSelectionModel()::select);
        return found;
    }
}
