package spindrift.editor.panel;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.control.LazyTab;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.control.Spotlight;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.editor.viewport.PlaceGestures;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.Preset;
import spindrift.presets.Sky;
import spindrift.presets.Wind;
import spindrift.presets.form.Parameter;
import spindrift.preview.Memo;
import spindrift.preview.draw.Overlay;

/** The settings that are not keyed or ramped, a page for each section. Its rows come from the declarations. */
public final class Inspector extends VBox {
    private final WindPanel wind;
    private final Tab windTab;
    private final ShipActions ships;
    private final PlaceGestures places;
    private final TextField search = new TextField();

    public Inspector(
            Link<Preset> preset,
            ShipActions ships,
            PlaceGestures places,
            Viewport viewport,
            Consumer<String> showList) {
        this.ships = ships;
        this.places = places;
        wind = new WindPanel(preset, places, viewport.view(), viewport.frame());
        windTab = tab("Wind", () -> wind);
        BooleanBinding stormRules = Bindings.createBooleanBinding(
                () -> viewport.view().shown(preset.get()).get(Preset.STORM).isPresent(),
                preset.value(),
                viewport.view().inStorm());
        wind.lookup("#wind-direction").disableProperty().bind(stormRules);

        Runnable showPlaces = () -> viewport.view()
                .show(
                        Overlay.ZONES,
                        windTab.isSelected()
                                && Set.of(WindPanel.Page.AIR, WindPanel.Page.ZONES)
                                        .contains(wind.page().get()));
        Stream.of(windTab.selectedProperty(), wind.page())
                .forEach(cause -> cause.subscribe((before, after) -> showPlaces.run()));
        setId("inspector");
        Tab shipsTab = tab("Ships", () -> new ShipsPanel(preset, ships, viewport.frame()));
        TabPane pages = new TabPane(
                tab("Sea", () -> Pages.of(Field.of(preset, Preset.SEA))),
                tab("Water", () -> Pages.of(Field.of(preset, Preset.WATER))),
                tab("Sky", () -> skyPage(Field.of(preset, Preset.SKY), stormRules)),
                windTab,
                shipsTab,
                tab("Coast", () -> new CoastPanel(preset)));
        pages.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pages.setFocusTraversable(false);
        ships.ringed().subscribe(index -> {
            if (index >= 0) {
                pages.getSelectionModel().select(shipsTab);
            }
        });
        VBox.setVgrow(pages, Priority.ALWAYS);
        VBox heading = new VBox();
        heading.getStyleClass().add("page");
        heading.getChildren().addAll(Rows.of(Field.of(preset, Preset.NAME), false));
        Supplier<SearchPanel> found = Memo.once(() -> new SearchPanel(
                preset,
                Map.of(Preset.SHIPS, ships.selection(), Wind.EMITTERS, places.emitters(), Wind.ZONES, places.zones()),
                showList));
        ScrollPane results = new ScrollPane();
        results.setFitToWidth(true);
        VBox.setVgrow(results, Priority.ALWAYS);
        search.setId("search");
        search.setPromptText("Search all settings (Ctrl+F)");
        search.setFocusTraversable(false);
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                viewport.requestFocus();
            }
        });
        search.textProperty().subscribe((before, text) -> {
            results.setContent(found.get());
            found.get().show(text);
            getChildren().set(1, text.isBlank() ? pages : results);
        });
        heading.getChildren().add(search);
        getChildren().addAll(heading, pages);
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** Turns to a setting by its JSON path; {@code entry} is the place of the ship, emitter or zone that it is of. */
    public void show(String path, int entry) {
        search.clear();
        if (path.startsWith("ships[")) {
            ships.pick(Math.min(entry, ships.selection().list().get().size() - 1));
        } else if (path.startsWith("wind.emitters")) {
            places.emitters().select(entry);
            wind.page().set(WindPanel.Page.EMITTER);
        } else if (path.startsWith("wind.zones")) {
            places.zones().select(entry);
            wind.page().set(WindPanel.Page.ZONES);
        } else if (path.startsWith("wind")) {
            wind.page().set(path.startsWith("wind.sound") ? WindPanel.Page.SOUND : WindPanel.Page.AIR);
        }
        TabPane pages = windTab.getTabPane();
        for (Tab tab : pages.getTabs()) {
            if (tab.getId().equals(path.replaceFirst("\\W.*", "") + "-tab")) {
                pages.getSelectionModel().select(tab);
                Spotlight.shine((ScrollPane) tab.getContent(), path);
            }
        }
    }

    /** Turns to the selected emitter's settings. */
    public void showEmitter() {
        wind.page().set(WindPanel.Page.EMITTER);
        windTab.getTabPane().getSelectionModel().select(windTab);
    }

    /** A sky image brings its own sun, and so does a storm that is playing. */
    private static Node skyPage(Field<Sky> sky, BooleanBinding stormRules) {
        VBox page = Pages.of(sky);
        ObservableValue<Boolean> builtIn =
                sky.value().map(settings -> settings.get(Sky.IMAGE).isEmpty());
        for (Parameter<Sky, Double> sun : List.of(Sky.SUN_DIRECTION, Sky.SUN_HEIGHT)) {
            page.lookup("#" + Field.of(sky, sun).id())
                    .disableProperty()
                    .bind(Bindings.createBooleanBinding(
                            () -> !builtIn.getValue() || stormRules.get(), builtIn, stormRules));
        }
        page.lookup("#" + Field.of(sky, Sky.IMAGE_BEARING).id())
                .disableProperty()
                .bind(builtIn);
        Label hint = Parts.label(
                "Cloud, haze and rain follow the force. Their curves are on the Weather tab. While a storm plays, the sun is on the Storm tab.",
                "hint");
        hint.setWrapText(true);
        page.getChildren().add(hint);
        return page;
    }

    private static Tab tab(String title, Supplier<Node> page) {
        Tab tab = new LazyTab(title, () -> {
            ScrollPane scroller = new ScrollPane(page.get());
            scroller.setFitToWidth(true);
            return scroller;
        });
        tab.setId(title.toLowerCase(Locale.ROOT) + "-tab");
        return tab;
    }
}
