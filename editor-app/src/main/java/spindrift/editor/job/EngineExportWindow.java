package spindrift.editor.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.pipeline.engine.EngineExport;
import spindrift.pipeline.engine.ExportResult;
import spindrift.pipeline.engine.ExportSource;
import spindrift.pipeline.engine.GameEngine;
import spindrift.presets.io.FileErrors;
import spindrift.renderer.assets.SceneAssets;

/** The window that exports the preset's package, and the code that plays it, into a game's project. */
final class EngineExportWindow extends JobWindow {
    private static final double STATUS_HEIGHT = 84;
    private static final double BYTES_PER_MEGABYTE = 1e6;

    private final EditorContext context;
    private final ObjectProperty<EngineExportSettings> settings;
    private final LiveLink link;
    private final Label status =
            Widgets.label("The package holds every force. Files that you made or changed are kept.", "hint");

    EngineExportWindow(EditorContext context, ObjectProperty<EngineExportSettings> settings, LiveLink link) {
        super("engine-export");
        this.context = context;
        this.settings = settings;
        this.link = link;
        status.setId("engine-exported");
        status.setWrapText(true);
        status.setAlignment(Pos.TOP_LEFT);
        status.setPrefHeight(STATUS_HEIGHT);
        Tooltips.install(status, status.textProperty());
        Button start = Widgets.button(
                "start-engine-export",
                Feather.PACKAGE,
                "Export",
                "Write the package and the code that plays it",
                this::export);
        start.disableProperty().bind(context.assets().loading());
        CheckBox linked = Widgets.checkBox("Live link: export again after every edit", link.on(), link.on()::set);
        getChildren()
                .addAll(
                        folderRow(),
                        row("Engine", engineChooser()),
                        row("", demoBox()),
                        row("", linked),
                        row("", start),
                        task,
                        status);
    }

    private HBox folderRow() {
        Label folder = new Label();
        folder.setId("engine-folder");
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        folder.textProperty()
                .bind(link.folder().map(chosen -> chosen.map(Path::toString).orElse("None chosen")));
        Button choose = Widgets.button(
                "choose-engine-folder",
                Feather.FOLDER,
                "Choose…",
                "The root folder of the game's project",
                this::chooseFolder);
        return row("Project folder", folder, Widgets.spacer(), choose);
    }

    private Node engineChooser() {
        ChoiceBox<GameEngine> chooser = Widgets.chooser(
                List.of(GameEngine.values()),
                settings.map(EngineExportSettings::engine),
                engine -> settings.set(settings.get().withEngine(engine)));
        chooser.setId("engine-choice");
        return chooser;
    }

    private Node demoBox() {
        CheckBox box = Widgets.checkBox(
                "Add a demo project that opens and plays",
                settings.map(chosen -> chosen.demo() && chosen.engine().hasDemo()),
                demo -> settings.set(settings.get().withDemo(demo)));
        box.setId("engine-demo");
        box.disableProperty().bind(settings.map(chosen -> !chosen.engine().hasDemo()));
        return box;
    }

    private static HBox row(String label, Node... controls) {
        HBox row = new HBox(Widgets.label(label, "row-label"));
        row.getChildren().addAll(controls);
        row.getStyleClass().add("row");
        return row;
    }

    private Optional<Path> chooseFolder() {
        Optional<Path> chosen = context.fileTasks()
                .dialogs()
                .chooseFolder(settings.get().folder().or(context::file));
        chosen.ifPresent(folder -> settings.set(settings.get().withFolder(folder)));
        return chosen;
    }

    private void export() {
        settings.get().folder().or(this::chooseFolder).ifPresent(this::exportInto);
    }

    private void exportInto(Path folder) {
        GameEngine engine = settings.get().engine();
        boolean demo = settings.get().demo() && engine.hasDemo();
        ExportSource source = LiveLink.sourceOf(context.document());
        SceneAssets assets = context.assets().loaded().getValue().orElseThrow();
        status.setText("");
        task.start(progress -> {
            ExportResult result;
            try {
                result = new EngineExport(folder, engine).write(List.of(source), preset -> assets, demo, progress);
            } catch (IOException e) {
                return () -> context.fileTasks()
                        .dialogs()
                        .showError("Could not export", folder + ": " + FileErrors.explain(e));
            }
            return () -> {
                status.setText(describe(result, assets));
                // The export may have replaced an edit that the live link wrote meanwhile.
                link.update();
            };
        });
    }

    private static String describe(ExportResult result, SceneAssets assets) {
        ExportResult.PackageFile file = result.packages().get(0);
        List<String> lines = new ArrayList<>();
        lines.add(String.format(Locale.ROOT, "Exported %s, %.1f MB", file.path(), file.bytes() / BYTES_PER_MEGABYTE));
        lines.add(result.summary());
        lines.addAll(result.warnings());
        lines.addAll(assets.problems());
        return String.join("\n", lines);
    }
}
