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
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.Inputs;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.viewport.PinGestures;
import spindrift.editor.viewport.ShipActions;
import spindrift.editor.viewport.ViewState;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.renderer.preview.FrameInfo;

/** Edits the wind, on four pages. */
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
            ValueBinding<Preset> preset,
            PinGestures pins,
            ViewState view,
            ObservableValue<Optional<FrameInfo>> frame,
            ObservableValue<Boolean> stormActive) {
        this.view = view;
        ParameterBinding<Wind> wind = ParameterBinding.of(preset, Preset.WIND);
        Map<Page, Node> pages = Map.of(
                Page.AIR,
                air(wind, stormActive),
                Page.SOUND,
                SectionPages.of(ParameterBinding.of(wind, Wind.SOUND)),
                Page.EMITTER,
                emitter(pins.emitters()),
                Page.ZONES,
                zones(pins.zones(), frame));
        HBox tabs = Widgets.segmentedButtons(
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

    /** Returns whether the open page edits objects that have pins in the viewport. */
    boolean showsPins(Inputs in) {
        return in.get(page) == Page.AIR || in.get(page) == Page.ZONES;
    }

    private Node air(ParameterBinding<Wind> wind, ObservableValue<Boolean> stormActive) {
        ParameterBinding<Guide> guide = ParameterBinding.of(wind, Wind.GUIDE);
        VBox air = Widgets.column(
                "page",
                ParameterRows.of(wind),
                SectionPages.heading(Wind.GUIDE),
                ParameterRows.of(guide),
                pickButton(
                        "pick-target",
                        "Pick the target",
                        target -> guide.apply(
                                "Move target", guide.get().with(Guide.ON, true).with(Guide.TARGET, target))));
        SectionPages.disable(air, ParameterBinding.of(wind, Wind.DIRECTION), stormActive);
        return air;
    }

    private Node emitter(ListSelection<Emitter> emitters) {
        VBox settings = SectionPages.of(emitters);
        settings.disableProperty().bind(emitters.cannotRemove());
        SectionPages.disable(
                settings,
                ParameterBinding.of(emitters, Emitter.SHIP),
                emitters.value().map(emitter -> emitter.get(Emitter.ON) != Mount.NAMED_SHIP));
        settings.getChildren()
                .add(pickButton(
                        "place-emitter",
                        "Place it in the world",
                        position -> emitters.apply(
                                "Move emitter",
                                emitters.get().with(Emitter.ON, Mount.WORLD).with(Emitter.POSITION, position))));
        return settings;
    }

    private Node zones(ListSelection<Zone> zones, ObservableValue<Optional<FrameInfo>> frame) {
        Consumer<Zone> add = zone -> {
            Vector3dc focus = frame.getValue()
                    .map(shown -> shown.picker().cameraPose().focus())
                    .orElse(new Vector3d());
            zones.add(
                    "Add zone",
                    zone.with(Zone.NAME, zones.uniqueName(Zone.NAME, zone.get(Zone.NAME)))
                            .with(Zone.POSITION, ShipActions.clampPosition(new Pair(focus.x(), focus.z()))));
        };
        Button shelter = Widgets.button(
                "add-shelter",
                Feather.PLUS,
                "Shelter",
                "Add a sheltered bay where the camera points",
                () -> add.accept(Zone.FORM.defaults()));
        Button storm = Widgets.button(
                "add-storm",
                Feather.PLUS,
                "Storm",
                "Add a local storm where the camera points",
                () -> add.accept(Zone.storm()));
        Stream.of(shelter, storm)
                .forEach(button ->
                        button.disableProperty().bind(zones.list().value().map(all -> all.size() == Wind.MAX_ZONES)));
        Button remove = Widgets.button(
                "remove-zone", Feather.TRASH_2, "", "Remove the selected zone", () -> zones.remove("Remove zone"));
        VBox settings = ParameterRows.of(zones);
        settings.getChildren().add(Widgets.label("In the viewport, drag a zone's pin or its rim.", "hint"));
        Stream.of(remove, settings).forEach(part -> part.disableProperty().bind(zones.cannotRemove()));
        VBox all = Widgets.column(
                "page",
                Widgets.bar(shelter, storm, Widgets.spacer(), remove),
                new EntryList<>(zones, zone -> zone.get(Zone.NAME), "No zones", zones::select),
                settings);
        return all;
    }

    private Node pickButton(String id, String text, Consumer<Pair> onPick) {
        return Widgets.button(
                id,
                Feather.CROSSHAIR,
                text,
                "Then click a position in the viewport",
                () -> view.positionPicker().set(Optional.of(onPick)));
    }
}
