package spindrift.editor.inspector;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.EntryList;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.editor.document.Selection;
import spindrift.editor.viewport.PlaceGestures;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.ViewState;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.preview.live.Frame;

/** The wind's settings, on four pages. */
final class WindPanel extends VBox {
    enum Page {
        AIR,
        SOUND,
        EMITTER,
        ZONES
    }

    private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.AIR);
    private final ViewState view;

    WindPanel(
            Link<Preset> preset,
            PlaceGestures places,
            ViewState view,
            ObservableValue<Optional<Frame>> frame,
            ObservableValue<Boolean> stormRules) {
        this.view = view;
        Field<Wind> wind = Field.of(preset, Preset.WIND);
        Map<Page, Node> pages = Map.of(
                Page.AIR,
                air(wind, stormRules),
                Page.SOUND,
                Pages.of(Field.of(wind, Wind.SOUND)),
                Page.EMITTER,
                emitter(places.emitters()),
                Page.ZONES,
                zones(places.zones(), frame));
        HBox tabs = Parts.segments(
                List.of(Page.values()),
                page,
                page::set,
                each -> each.name().charAt(0) + each.name().substring(1).toLowerCase(Locale.ROOT));
        tabs.getStyleClass().add("pages");
        page.subscribe(shown -> getChildren().setAll(tabs, pages.get(shown)));
    }

    ObjectProperty<Page> page() {
        return page;
    }

    /** Whether the page that is open has things with places on the sea. */
    boolean showsPlaces() {
        return page.get() == Page.AIR || page.get() == Page.ZONES;
    }

    private Node air(Field<Wind> wind, ObservableValue<Boolean> stormRules) {
        Field<Guide> guide = Field.of(wind, Wind.GUIDE);
        VBox air = Parts.column(
                "page",
                Rows.of(wind),
                Pages.heading(Wind.GUIDE),
                Rows.of(guide),
                picker(
                        "pick-target",
                        "Pick the target",
                        target -> guide.apply(
                                "Move target", guide.get().with(Guide.ON, true).with(Guide.TARGET, target))));
        Pages.disable(air, Field.of(wind, Wind.DIRECTION), stormRules);
        return air;
    }

    private Node emitter(Selection<Emitter> emitters) {
        VBox settings = Pages.of(emitters);
        settings.disableProperty().bind(emitters.cannotRemove());
        Pages.disable(
                settings,
                Field.of(emitters, Emitter.SHIP),
                emitters.value().map(emitter -> emitter.get(Emitter.ON) != Mount.NAMED_SHIP));
        settings.getChildren()
                .add(picker(
                        "place-emitter",
                        "Place it in the world",
                        place -> emitters.apply(
                                "Move emitter",
                                emitters.get().with(Emitter.ON, Mount.WORLD).with(Emitter.POSITION, place))));
        return settings;
    }

    private Node zones(Selection<Zone> zones, ObservableValue<Optional<Frame>> frame) {
        Consumer<Zone> add = zone -> {
            Vector3dc focus =
                    frame.getValue().map(shown -> shown.sight().eye().focus()).orElse(new Vector3d());
            zones.add(
                    "Add zone",
                    zone.with(Zone.NAME, zones.freeName(Zone.NAME, zone.get(Zone.NAME)))
                            .with(Zone.POSITION, ShipActions.allowed(new Pair(focus.x(), focus.z()))));
        };
        Button shelter = Parts.button(
                "add-shelter",
                Feather.PLUS,
                "Shelter",
                "Add a sheltered bay where the camera looks",
                () -> add.accept(Zone.FORM.defaults()));
        Button storm = Parts.button(
                "add-storm",
                Feather.PLUS,
                "Storm",
                "Add a local storm where the camera looks",
                () -> add.accept(Zone.storm()));
        Stream.of(shelter, storm)
                .forEach(button ->
                        button.disableProperty().bind(zones.list().value().map(all -> all.size() == Wind.MOST_ZONES)));
        Button remove = Parts.button(
                "remove-zone", Feather.TRASH_2, "", "Remove the selected zone", () -> zones.remove("Remove zone"));
        VBox settings = Rows.of(zones);
        settings.getChildren().add(Parts.label("In the viewport, drag a zone's pin or its rim.", "hint"));
        Stream.of(remove, settings).forEach(part -> part.disableProperty().bind(zones.cannotRemove()));
        VBox all = Parts.column(
                "page",
                Parts.bar(shelter, storm, Parts.spring(), remove),
                new EntryList<>(zones, zone -> zone.get(Zone.NAME), "No zones", zones::select),
                settings);
        return all;
    }

    private Node picker(String id, String text, Consumer<Pair> onPick) {
        return Parts.button(
                id,
                Feather.CROSSHAIR,
                text,
                "Then click a place in the viewport",
                () -> view.picker().set(Optional.of(onPick)));
    }
}
