package spindrift.editor.inspector;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.Inputs;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.pipeline.gltf.ScatterGltf;
import spindrift.presets.coast.SettledPiece;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Parameter;
import spindrift.presets.io.AtomicFile;
import spindrift.renderer.scatter.SpawnerScatter;
import spindrift.simulation.io.AssetException;

/** Edits a spawner, bakes its pieces and exports them. */
final class ScatterPanel extends VBox {
    /** The settings that still have an effect after a bake. */
    private static final Set<Parameter<Spawner, ?>> NOT_FROZEN =
            Set.of(Spawner.NAME, Spawner.MODEL, Spawner.CULL_DISTANCE);

    private final EditorContext context;
    private final ListSelection<Spawner> spawners;

    /** The selected spawner's pieces, once there are any and they lie still. */
    private final ObservableValue<Optional<SpawnerScatter>> settled;

    ScatterPanel(EditorContext context) {
        this.context = context;
        spawners = context.scene().spawners().selection();
        settled = ComputedValue.of(this::settledPieces);
        getStyleClass().add("page");
        getChildren().addAll(bakeBar(), ScatterAndProbesProgress.of(context.assets()), settings());
    }

    private Optional<SpawnerScatter> settledPieces(Inputs in) {
        int index = in.get(spawners.index());
        boolean ready = !in.get(context.assets().loading());
        return in.get(context.assets().loaded())
                .map(assets -> assets.scatterAndProbes().scatters())
                .filter(scatters -> ready && index >= 0 && index < scatters.size())
                .map(scatters -> scatters.get(index))
                .filter(found -> !found.scatter().isEmpty());
    }

    private Node bakeBar() {
        ParameterBinding<List<SettledPiece>> baked = ParameterBinding.of(spawners, Spawner.BAKED);
        ObservableValue<Boolean> isBaked = spawners.value().map(Spawner::isBaked);
        Button bake = Widgets.button(
                "bake-scatter",
                Feather.LOCK,
                "Bake",
                "Freeze the pieces as they lie, and keep them in the preset",
                () -> bake(baked));
        Button unbake = Widgets.button(
                "unbake-scatter",
                Feather.UNLOCK,
                "Unbake",
                "Discard the frozen pieces, and drop them again",
                () -> baked.apply("Unbake scatter", List.of()));
        Button export = Widgets.button(
                "export-scatter",
                Feather.DOWNLOAD,
                "Export glTF…",
                "Save the pieces as one mesh",
                () -> settled.getValue().ifPresent(this::export));
        Stream.of(bake, export).forEach(button -> button.disableProperty().bind(settled.map(Optional::isEmpty)));
        Widgets.showWhile(bake, isBaked.map(frozen -> !frozen));
        Widgets.showWhile(unbake, isBaked);
        return Widgets.bar(bake, unbake, export);
    }

    private void bake(ParameterBinding<List<SettledPiece>> baked) {
        // A field that is disabled while it has the focus would pass it on, and the page would scroll.
        requestFocus();
        settled.getValue()
                .ifPresent(found -> baked.apply("Bake scatter", found.scatter().settled()));
    }

    private Node settings() {
        VBox rows = Widgets.column("rows");
        for (Parameter<Spawner, ?> parameter : Spawner.FORM.parameters()) {
            for (Node row : ParameterRows.of(ParameterBinding.of(spawners, parameter), true)) {
                row.disableProperty().bind(spawners.value().map(spawner -> !hasEffect(parameter, spawner)));
                rows.getChildren().add(row);
            }
        }
        rows.disableProperty().bind(spawners.isEmpty());
        return rows;
    }

    private static boolean hasEffect(Parameter<Spawner, ?> parameter, Spawner spawner) {
        boolean needsModel = parameter.equals(Spawner.MODEL_SHARE) || parameter.equals(Spawner.MODEL_LENGTH);
        return spawner.isBaked()
                ? NOT_FROZEN.contains(parameter)
                : !(needsModel && spawner.get(Spawner.MODEL).isEmpty());
    }

    private void export(SpawnerScatter scatter) {
        FileTaskQueue tasks = context.fileTasks();
        tasks.chooseFileToSave(
                FileFilter.GLTF,
                context.file(),
                "scatter.glb",
                file -> tasks.run("Could not export " + file.getFileName(), () -> save(scatter, file), saved -> {}));
    }

    private static Path save(SpawnerScatter scatter, Path file) throws AssetException {
        try {
            AtomicFile.write(file, ScatterGltf.write(scatter));
            return file;
        } catch (IOException e) {
            throw new AssetException(e);
        }
    }
}
