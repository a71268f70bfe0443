package spindrift.editor.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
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

/** The window that bakes the sea for a game engine. */
final class BakeWindow extends JobWindow {
    private final EditorContext context;
    private final ToolSettings<BakeSettings> settings;

    private final Label status = Widgets.label("", "hint");
    private final ObjectProperty<Optional<Path>> written = new SimpleObjectProperty<>(Optional.empty());

    BakeWindow(EditorContext context, ToolSettings<BakeSettings> settings) {
        super("bake");
        this.context = context;
        this.settings = settings;
        DebouncedTask<BakeExport> plan = new DebouncedTask<>("bake planning", in -> {
            Optional<Supplier<BakeExport>> planner = planner(context, settings, in);
            return publish -> planner.map(Supplier::get).ifPresent(publish);
        });
        plan.enabled()
                .bind(sceneProperty()
                        .flatMap(Scene::windowProperty)
                        .flatMap(Window::showingProperty)
                        .orElse(false));
        Label estimate = Widgets.label("", "hint");
        estimate.setId("estimate");
        estimate.textProperty()
                .bind(plan.result()
                        .map(planned -> planned.map(BakeWindow::describe).orElse("Estimating the size…")));
        estimate.setWrapText(true);
        ScrollPane scroller = new ScrollPane(estimate);
        scroller.setFitToWidth(true);
        scroller.setPrefHeight(104);
        setVgrow(scroller, Priority.ALWAYS);
        status.setId("baked");
        status.setWrapText(true);
        status.setPrefHeight(36);
        Button start = Widgets.button(
                "start-bake",
                Feather.PACKAGE,
                "Choose a folder and bake…",
                "Replaces any earlier bake in the folder",
                this::bake);
        start.disableProperty().bind(context.assets().loading());
        Button play = Widgets.button(
                "play-baked",
                Feather.PLAY,
                "Play it",
                "Play the bake in the viewport",
                () -> play(context, written.get().orElseThrow()));
        play.disableProperty().bind(written.map(Optional::isEmpty));
        getChildren().addAll(ParameterRows.of(settings), scroller, Widgets.bar(start, play), task, status);
    }

    /** Plays a bake in the viewport. */
    static void play(EditorContext context, Path folder) {
        context.fileTasks()
                .run(
                        "Could not play the bake",
                        () -> LoadedBake.open(folder),
                        loadedBake ->
                                context.view().bake().set(Optional.of(new ShownBake(loadedBake, ShownBake.Part.ALL))));
    }

    /** Captures the current document and settings, so that another thread can plan the bake. */
    private static Optional<Supplier<BakeExport>> planner(
            EditorContext context, ToolSettings<BakeSettings> settings, Inputs in) {
        BakeSettings chosen = in.get(settings.value());
        Preset preset = in.get(context.shown().value());
        return in.get(context.assets().loaded()).map(assets -> () -> new BakeExport(preset, assets, chosen));
    }

    private static String describe(BakeExport bake) {
        return bake.summary() + "\n" + String.join("\n", bake.manifest().describe());
    }

    private void bake() {
        context.fileTasks()
                .dialogs()
                .chooseFolder(written.get().or(context::file))
                .ifPresent(this::bakeInto);
    }

    private void bakeInto(Path folder) {
        Supplier<BakeExport> planner =
                planner(context, settings, Inputs.UNTRACKED).orElseThrow();
        // The bake that is playing may be about to be replaced.
        context.view().bake().set(Optional.empty());
        status.setText("");
        task.start(progress -> {
            BakeExport bake = planner.get();
            try {
                bake.write(folder, progress);
            } catch (IOException e) {
                return () -> context.fileTasks()
                        .dialogs()
                        .showError("Could not bake", folder + ": " + FileErrors.explain(e));
            }
            return () -> {
                written.set(Optional.of(folder));
                status.setText("Wrote " + bake.files() + " files to " + folder);
            };
        });
    }
}
