package spindrift.editor.inspector;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
import spindrift.editor.document.Document;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.viewport.ViewState;
import spindrift.presets.Preset;
import spindrift.presets.form.Parameter;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.wind.Wind;
import spindrift.renderer.frame.Overlay;
import spindrift.simulation.cache.Memoized;

/** The settings that are not keyed or ramped, a page for each section. Its rows come from the declarations. */
public final class Inspector extends VBox {
    private final EditorContext bench;
    private final WindPanel wind;
    private final TabPane pages = new TabPane();
    private final TextField search = new TextField();

    /** {@code showList} opens the tool that edits a list, by the id of its field. */
    public Inspector(EditorContext bench, Consumer<String> showList) {
        this.bench = bench;
        setId("inspector");
        Document preset = bench.document();
        ViewState view = bench.view();
        ObservableValue<Boolean> stormRules = ComputedValue.of(
                in -> view.shown(in.get(preset.value()), in).get(Preset.STORM).isPresent());
        wind = new WindPanel(preset, bench.places(), view, bench.viewport().frame(), stormRules);

        addPage("Sea", () -> SectionPages.of(ParameterBinding.of(preset, Preset.SEA)));
        addPage("Water", () -> SectionPages.of(ParameterBinding.of(preset, Preset.WATER)));
        addPage("Sky", () -> new SkyPanel(ParameterBinding.of(preset, Preset.SKY), stormRules));
        Tab windTab = addPage("Wind", () -> wind);
        addPage(
                "Ships",
                () -> new ShipsPanel(preset, bench.ships(), bench.viewport().frame()));
        addPage("Coast", () -> new CoastPanel(preset));
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pages.setFocusTraversable(false);
        setVgrow(pages, Priority.ALWAYS);

        DependencyTracker.watch(in -> {
            boolean pageHasPins = wind.showsPlaces(in);
            view.show(Overlay.ZONES, in.get(windTab.selectedProperty()) && pageHasPins);
        });
        bench.ships().ringed().subscribe(index -> {
            if (index >= 0) {
                turnTo("ships");
            }
        });

        VBox heading = Widgets.column("page");
        heading.getChildren().addAll(ParameterRows.of(ParameterBinding.of(preset, Preset.NAME), false));
        heading.getChildren().add(search);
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
                Preset.SHIPS,
                bench.ships().selection(),
                Wind.EMITTERS,
                bench.places().emitters(),
                Wind.ZONES,
                bench.places().zones());
        Supplier<SearchPanel> found = Memoized.once(() -> new SearchPanel(bench.document(), selections, id -> {
            // The spheres are the one list that is edited here and not in a tool.
            if (id.endsWith(Buoyancy.SPHERES.name())) {
                show(
                        "ships[].spheres-by-hand",
                        bench.ships().selection().index().getValue());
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
                bench.viewport().requestFocus();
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

    /** Turns to a setting by its JSON path; {@code entry} is the place of the ship, emitter or zone that it is of. */
    public void show(String path, int entry) {
        search.clear();
        if (path.startsWith("ships[")) {
            bench.ships()
                    .pick(Math.min(entry, bench.ships().selection().list().get().size() - 1));
        } else if (path.startsWith("wind.emitters")) {
            bench.places().emitters().select(entry);
            wind.page().set(WindPanel.Page.EMITTER);
        } else if (path.startsWith("wind.zones")) {
            bench.places().zones().select(entry);
            wind.page().set(WindPanel.Page.ZONES);
        } else if (path.startsWith("wind")) {
            wind.page().set(path.startsWith("wind.sound") ? WindPanel.Page.SOUND : WindPanel.Page.AIR);
        }
        turnTo(path.replaceFirst("\\W.*", ""))
                .ifPresent(tab -> ControlHighlight.shine((ScrollPane) tab.getContent(), path));
    }

    /** Turns to the selected emitter's settings. */
    public void showEmitter() {
        wind.page().set(WindPanel.Page.EMITTER);
        turnTo("wind");
    }

    /** Takes a section's name in JSON. */
    private Optional<Tab> turnTo(String section) {
        Optional<Tab> found = pages.getTabs().stream()
                .filter(tab -> tab.getId().equals(section + "-tab"))
                .findFirst();
        found.ifPresent(pages.getSelectionModel()::select);
        return found;
    }
}
