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
import spindrift.editor.background.Pondering;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Causes;
import spindrift.editor.document.Scratch;
import spindrift.editor.viewport.ShownBake;
import spindrift.editor.workbench.Workbench;
import spindrift.presets.Preset;
import spindrift.presets.disk.FileTrouble;
import spindrift.preview.bake.Bake;
import spindrift.preview.bake.BakeSettings;
import spindrift.preview.flipbook.Flipbook;

/** The window from which the sea is baked for a game engine. */
final class BakeWindow extends JobWindow {
    private final Workbench bench;
    private final Scratch<BakeSettings> settings;

    private final Label done = Parts.label("", "hint");
    private final ObjectProperty<Optional<Path>> written = new SimpleObjectProperty<>(Optional.empty());

    private BakeWindow(Workbench bench, Scratch<BakeSettings> settings, Pondering<Bake> plan) {
        super("bake");
        this.bench = bench;
        this.settings = settings;
        Label estimate = Parts.label("", "hint");
        estimate.setId("estimate");
        estimate.textProperty()
                .bind(plan.made().map(made -> made.map(BakeWindow::describe).orElse("Working out its size…")));
        estimate.setAlignment(Pos.TOP_LEFT);
        estimate.setPrefHeight(90);
        done.setId("baked");
        done.setWrapText(true);
        done.setPrefHeight(36);
        Button start = Parts.button(
                "start-bake",
                Feather.PACKAGE,
                "Choose a folder and bake…",
                "An earlier bake in it is replaced",
                this::bake);
        start.disableProperty().bind(bench.scenery().busy());
        Button play = Parts.button(
                "play-baked",
                Feather.PLAY,
                "Play it",
                "See what the game will get",
                () -> play(bench, written.get().orElseThrow()));
        play.disableProperty().bind(written.map(Optional::isEmpty));
        getChildren().addAll(Rows.of(settings), estimate, Parts.bar(start, play), chore, done);
    }

    static void show(Window owner, Workbench bench, Scratch<BakeSettings> settings) {
        Pondering<Bake> plan = new Pondering<>(
                Causes.of(
                        settings.value(),
                        bench.document().value(),
                        bench.scenery().made()),
                () -> {
                    Optional<Supplier<Bake>> planner = planner(bench, settings.get());
                    return publish -> planner.map(Supplier::get).ifPresent(publish);
                });
        BakeWindow window = new BakeWindow(bench, settings, plan);
        window.show(owner, "Export for a game engine", 470);
        plan.wanted().bind(window.getScene().getWindow().showingProperty());
    }

    /** In the viewport. */
    static void play(Workbench bench, Path folder) {
        bench.disk()
                .run(
                        "Could not play the bake",
                        () -> Flipbook.open(folder),
                        flipbook -> bench.view().bake().set(Optional.of(new ShownBake(flipbook, ShownBake.Part.ALL))));
    }

    /** Takes the document as it is now, for another thread to plan from. */
    private static Optional<Supplier<Bake>> planner(Workbench bench, BakeSettings chosen) {
        Preset preset = bench.document().get();
        return bench.scenery().made().getValue().map(scenery -> () -> new Bake(preset, scenery, chosen));
    }

    private static String describe(Bake bake) {
        return bake.summary() + "\n" + String.join("\n", bake.manifest().describe());
    }

    private void bake() {
        bench.disk().dialogs().chooseFolder(written.get().or(bench::file)).ifPresent(this::bakeInto);
    }

    private void bakeInto(Path folder) {
        Supplier<Bake> planner = planner(bench, settings.get()).orElseThrow();
        // The one that is playing may be about to be replaced.
        bench.view().bake().set(Optional.empty());
        done.setText("");
        chore.start(progress -> {
            Bake bake = planner.get();
            try {
                bake.write(folder, progress);
            } catch (IOException e) {
                return () -> bench.disk().dialogs().showError("Could not bake", folder + ": " + FileTrouble.explain(e));
            }
            return () -> {
                written.set(Optional.of(folder));
                done.setText("Wrote " + bake.files() + " files to " + folder);
            };
        });
    }
}
