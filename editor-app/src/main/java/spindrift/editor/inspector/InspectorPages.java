package spindrift.editor.inspector;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.OverrideMarks;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.outliner.SceneCommands;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneSelection;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.form.Pair;
import spindrift.presets.sea.SwellSystem;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Wind;

/** Creates the inspector's page for each kind of thing. */
record InspectorPages(EditorContext context, Consumer<String> showList, Consumer<Opened> openWindow) {
    Node create(SceneKind kind) {
        ValueBinding<Preset> preset = context.shown();
        SceneSelection scene = context.scene();
        return switch (kind) {
            case PRESET -> presetPage();
            case SEA -> withAddButtons(kind, SectionPages.of(ParameterBinding.of(preset, Preset.SEA)));
            case SWELL -> swellPage(scene.swells().selection());
            case WATER -> SectionPages.of(ParameterBinding.of(preset, Preset.WATER));
            case SKY -> new SkyPanel(ParameterBinding.of(preset, Preset.SKY), stormActive());
            case WIND -> withAddButtons(kind, windPage());
            case ZONE ->
                Widgets.column(
                        "page",
                        ParameterRows.of(scene.zones().selection()),
                        Widgets.label("In the viewport, drag its pin or its rim.", "hint"));
            case SOUND -> withAddButtons(kind, soundPage());
            case EMITTER -> emitterPage(scene.emitters().selection());
            case COAST -> withAddButtons(kind, LandPage.of(context));
            case SPAWNER -> new ScatterPanel(context);
            case PROBE_BOX -> new ProbeBoxesPanel(context);
            case SHIPS ->
                withAddButtons(
                        kind,
                        Widgets.column(
                                "page",
                                SectionPages.heading(Preset.WAKE),
                                ParameterRows.of(ParameterBinding.of(preset, Preset.WAKE))));
            case SHIP -> new ShipsPanel(context.ships(), context.viewport().frame(), context.assets());
        };
    }

    private Node presetPage() {
        VBox page = Widgets.column("page");
        page.getChildren().addAll(ParameterRows.of(ParameterBinding.of(context.shown(), Preset.NAME), false));
        page.getChildren().add(new ParentRow(context, openWindow));
        return page;
    }

    private static Node swellPage(ListSelection<SwellSystem> swells) {
        VBox rows = ParameterRows.of(swells);
        rows.setId("swell-rows");
        return Widgets.column("page", rows, OverrideMarks.button(swells.list()));
    }

    /** Puts a button for each thing that can be added to a section at the top of its page. */
    private VBox withAddButtons(SceneKind section, VBox page) {
        HBox buttons = Widgets.bar();
        for (SceneCommands.Addition addition : new SceneCommands(context).additions()) {
            if (addition.kind().isEntry() && addition.kind().section() == section) {
                Button button = Widgets.button(
                        "add-" + addition.id(),
                        Feather.PLUS,
                        addition.title(),
                        "Add a new one to the scene",
                        addition.action());
                button.disableProperty()
                        .bind(context.document()
                                .value()
                                .map(unused -> addition.isBlocked().getAsBoolean()));
                buttons.getChildren().add(button);
            }
        }
        page.getChildren().add(0, buttons);
        return page;
    }

    private ObservableValue<Boolean> stormActive() {
        return ComputedValue.of(in -> context.view()
                .presetToRender(in.get(context.document().value()), in)
                .get(Preset.STORM)
                .isPresent());
    }

    private VBox windPage() {
        ParameterBinding<Wind> wind = ParameterBinding.of(context.shown(), Preset.WIND);
        ParameterBinding<Guide> guide = ParameterBinding.of(wind, Wind.GUIDE);
        VBox page = Widgets.column(
                "page",
                ParameterRows.of(wind),
                SectionPages.heading(Wind.GUIDE),
                ParameterRows.of(guide),
                pickButton(
                        "pick-target",
                        "Pick the target",
                        target -> guide.apply(
                                "Move target", guide.get().with(Guide.ON, true).with(Guide.TARGET, target))));
        SectionPages.disable(page, ParameterBinding.of(wind, Wind.DIRECTION), stormActive());
        return page;
    }

    private VBox soundPage() {
        ParameterBinding<Wind> wind = ParameterBinding.of(context.shown(), Preset.WIND);
        VBox page = SectionPages.of(ParameterBinding.of(wind, Wind.SOUND));
        page.getChildren()
                .addAll(
                        1,
                        List.of(
                                SectionPages.heading(Wind.SEA_SOUND),
                                ParameterRows.of(ParameterBinding.of(wind, Wind.SEA_SOUND))));
        return page;
    }

    private Node emitterPage(ListSelection<Emitter> emitters) {
        VBox page = SectionPages.of(emitters);
        Widgets.showWhile(
                page.lookup("#" + Emitter.SHIP.name()),
                emitters.value().map(emitter -> emitter.get(Emitter.ON) == Mount.NAMED_SHIP));
        Widgets.showWhile(
                page.lookup("#" + Emitter.REACH.name()),
                emitters.value().map(emitter -> emitter.get(Emitter.TRIGGER).hasReach()));
        page.getChildren()
                .add(
                        1,
                        Widgets.bar(
                                pickButton(
                                        "place-emitter",
                                        "Place it in the world",
                                        position -> emitters.apply(
                                                "Move emitter",
                                                emitters.get()
                                                        .with(Emitter.ON, Mount.WORLD)
                                                        .with(Emitter.POSITION, position))),
                                Widgets.button(
                                        "show-attenuation",
                                        Feather.TRENDING_DOWN,
                                        "Attenuation",
                                        "Edit how it fades with distance",
                                        () -> showList.accept(Emitter.ATTENUATION.name()))));
        return page;
    }

    private Node pickButton(String id, String text, Consumer<Pair> onPick) {
        return Widgets.button(
                id,
                Feather.CROSSHAIR,
                text,
                "Then click a position in the viewport",
                () -> context.view().positionPicker().set(Optional.of(onPick)));
    }
}
