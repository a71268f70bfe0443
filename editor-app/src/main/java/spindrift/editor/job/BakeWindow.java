package spindrift.editor.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.Inputs;
import spindrift.editor.document.ToolSettings;
import spindrift.editor.viewport.ShownBake;
import spindrift.pipeline.bake.BakeExport;
import spindrift.pipeline.bake.BakeSettings;
import spindrift.pipeline.bake.playback.LoadedBake;
import spindrift.presets.Preset;
import spindrift.presets.io.FileErrors;

/** The window from which the sea is baked for a game engine. */
final class BakeWindow extends JobWindow {
    private final EditorContext bench;
    private final ToolSettings<BakeSettings> settings;

    private final Label done = Widgets.label("", "hint");
    private final ObjectProperty<Optional<Path>> written = new SimpleObjectProperty<>(Optional.empty());

    private BakeWindow(EditorContext bench, ToolSettings<BakeSettings> settings, DebouncedTask<BakeExport> plan) {
        super("bake");
        this.bench = bench;
        this.settings = settings;
        Label estimate = Widgets.label("", "hint");
        estimate.setId("estimate");
        estimate.textProperty()
                .bind(plan.made().map(made -> made.map(BakeWindow::describe).orElse("Working out its size…")));
        estimate.setAlignment(Pos.TOP_LEFT);
        estimate.setPrefHeight(90);
        done.setId("baked");
        done.setWrapText(true);
        done.setPrefHeight(36);
        Button start = Widgets.button(
                "start-bake",
                Feather.PACKAGE,
                "Choose a folder and bake…",
                "An earlier bake in it is replaced",
                this::bake);
        start.disableProperty().bind(bench.assets().busy());
        Button play = Widgets.button(
                "play-baked",
                Feather.PLAY,
                "Play it",
                "See what the game will get",
                () -> play(bench, written.get().orElseThrow()));
        play.disableProperty().bind(written.map(Optional::isEmpty));
        getChildren().addAll(ParameterRows.of(settings), estimate, Widgets.bar(start, play), chore, done);
    }

    static void show(Window resources, EditorContext bench, ToolSettings<BakeSettings> settings) {
        DebouncedTask<BakeExport> plan = new DebouncedTask<>("bake planning", in -> {
            Optional<Supplier<BakeExport>> planner = planner(bench, settings, in);
            return publish -> planner.map(Supplier::get).ifPresent(publish);
        });
        BakeWindow window = new BakeWindow(bench, settings, plan);
        window.show(resources, "Export for a game engine", 470);
        plan.wanted().bind(window.getScene().getWindow().showingProperty());
    }

    /** In the viewport. */
    static void play(EditorContext bench, Path folder) {
        bench.disk()
                .run(
                        "Could not play the bake",
                        () -> LoadedBake.open(folder),
                        loadedBake ->
                                bench.view().bake().set(Optional.of(new ShownBake(loadedBake, ShownBake.Part.ALL))));
    }

    /** Takes the document as it is now, for another thread to plan from. */
    private static Optional<Supplier<BakeExport>> planner(
            EditorContext bench, ToolSettings<BakeSettings> settings, Inputs in) {
        BakeSettings chosen = in.get(settings.value());
        Preset preset = in.get(bench.document().value());
        return in.get(bench.assets().made()).map(assets -> () -> new BakeExport(preset, assets, chosen));
    }

    private static String describe(BakeExport bake) {
        return bake.summary() + "\n" + String.join("\n", bake.manifest().describe());
    }

    private void bake() {
        bench.disk().dialogs().chooseFolder(written.get().or(bench::file)).ifPresent(this::bakeInto);
    }

    private void bakeInto(Path folder) {
        Supplier<BakeExport> planner =
                planner(bench, settings, Inputs.UNTRACKED).orElseThrow();
        // The one that is playing may be about to be replaced.
        bench.view().bake().set(Optional.empty());
        done.setText("");
        chore.start(progress -> {
            BakeExport bake = planner.get();
            try {
                bake.write(folder, progress);
            } catch (IOException e) {
                return () -> bench.disk().dialogs().showError("Could not bake", folder + ": " + FileErrors.explain(e));
            }
            return () -> {
                written.set(Optional.of(folder));
                done.setText("Wrote " + bake.files() + " files to " + folder);
            };
        });
    }
}
