package spindrift.editor.inspector;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.FileButton;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.ParameterBinding;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.HeightUnits;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Range;
import spindrift.simulation.assets.LoadResult;
import spindrift.simulation.coast.HeightmapFile;
import spindrift.simulation.coast.HeightmapLevels;

/** The settings of the land, with the range of heights that its file was found to have. */
final class LandPage {
    private LandPage() {}

    static VBox of(EditorContext context) {
        ParameterBinding<Optional<Coast>> coast = ParameterBinding.of(context.shown(), Preset.COAST);
        // A coast that is switched off and on again keeps its settings.
        ObjectProperty<Coast> last = new SimpleObjectProperty<>(Coast.withSurfIsland());
        coast.watch(present -> present.ifPresent(last::set));
        CheckBox land = Widgets.checkBox(
                "Land",
                coast.value().map(Optional::isPresent),
                checked -> coast.apply(
                        checked ? "Add coast" : "Remove coast", checked ? Optional.of(last.get()) : Optional.empty()));
        land.setId("has-coast");
        Tooltips.install(land, coast.help());
        VBox settings = settings(context, ParameterBinding.ofOptional(coast, "land", Coast.FORM));
        settings.getStyleClass().add("nested");
        settings.disableProperty().bind(land.selectedProperty().not());
        return Widgets.column("page", land, settings);
    }

    private static VBox settings(EditorContext context, ParameterBinding<Coast> coast) {
        VBox page = SectionPages.of(coast);
        ObservableValue<Optional<HeightmapLevels>> levels = context.assets()
                .loaded()
                .map(assets -> assets.flatMap(loaded -> loaded.world().coast())
                        .filter(loaded ->
                                !loaded.settings().get(Coast.HEIGHTMAP).isEmpty())
                        .map(loaded -> loaded.shore().terrain().map().levels()));
        ObservableValue<Boolean> inMetres = ComputedValue.of(in -> in.get(levels)
                .filter(found -> found.isInMetres(in.get(coast.value())))
                .isPresent());
        for (Parameter<Coast, Double> end : List.of(Coast.LOW, Coast.HIGH)) {
            SectionPages.disable(page, ParameterBinding.of(coast, end), inMetres);
        }
        for (Parameter<Coast, ?> raw : List.of(Coast.WIDTH, Coast.BYTE_ORDER)) {
            Widgets.showWhile(
                    row(page, coast, raw),
                    coast.value().map(land -> HeightmapFile.of(land).isRaw()));
        }
        Widgets.showWhile(
                row(page, coast, Coast.ISLAND),
                coast.value().map(land -> land.get(Coast.HEIGHTMAP).isEmpty()));

        Label found = Widgets.label("", "hint");
        found.setId("heightmap-range");
        found.textProperty()
                .bind(ComputedValue.of(in -> in.get(levels)
                        .map(each -> describe(each.found(), in.get(inMetres)))
                        .orElse("")));
        Widgets.showWhile(found, levels.map(Optional::isPresent));
        Node heightmap = row(page, coast, Coast.HEIGHTMAP);
        List<Node> rows = ((Pane) heightmap.getParent()).getChildren();
        rows.add(rows.indexOf(heightmap) + 1, found);
        ((FileButton) heightmap.lookup(".file-button")).setOnChosen(path -> choose(context, coast, path));
        return page;
    }

    private static Node row(VBox page, ParameterBinding<Coast> coast, Parameter<Coast, ?> parameter) {
        return page.lookup("#" + ParameterBinding.of(coast, parameter).id());
    }

    private static String describe(Range found, boolean inMetres) {
        String unit = inMetres ? "m" : "";
        return "The file runs from " + NumberText.format(Decimals.significant(found.low(), 5), unit) + " to "
                + NumberText.format(Decimals.significant(found.high(), 5), unit)
                + (inMetres ? "." : ", scaled to the lowest and the highest.");
    }

    /** A file in metres must not be scaled by the range that the last file needed. */
    private static void choose(EditorContext context, ParameterBinding<Coast> coast, String path) {
        HeightmapFile file = HeightmapFile.of(coast.get().with(Coast.HEIGHTMAP, path));
        context.fileTasks()
                .run(
                        "Could not read the heightmap",
                        () -> LoadResult.read("heightmap", path, unused -> file.read()),
                        read -> {
                            Coast chosen =
                                    coast.get().with(Coast.HEIGHTMAP, path).with(Coast.HEIGHT_UNITS, HeightUnits.AUTO);
                            if (read.value()
                                    .filter(map -> map.levels().looksLikeMetres())
                                    .isPresent()) {
                                chosen = chosen.with(Coast.LOW, Coast.LOW.defaultValue(chosen))
                                        .with(Coast.HIGH, Coast.HIGH.defaultValue(chosen));
                            }
                            coast.apply("Change heightmap", chosen);
                        });
    }
}
