package spindrift.editor.job;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ToolSettings;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.pipeline.check.batch.BatchCheck;
import spindrift.pipeline.check.report.CheckReport;
import spindrift.pipeline.check.report.PreviousReport;
import spindrift.pipeline.check.report.ReportFormat;
import spindrift.pipeline.csv.DesignSheet;
import spindrift.presets.io.AtomicFile;

/** The window that checks a folder of presets and saves the report. */
final class FolderCheckWindow extends JobWindow {
    private final FileTaskQueue fileTasks;

    private final ToolSettings<CheckSettings> settings = new ToolSettings<>(CheckSettings.FORM.defaults());
    private final ObjectProperty<Optional<CheckReport>> report = new SimpleObjectProperty<>(Optional.empty());
    private final TextArea text = new TextArea();
    private Optional<Path> folder;

    FolderCheckWindow(FileTaskQueue fileTasks, Optional<Path> near) {
        super("check");
        this.fileTasks = fileTasks;
        folder = near;
        text.setId("report");
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefRowCount(20);
        setVgrow(text, Priority.ALWAYS);
        HBox saving = Widgets.bar(
                Widgets.label("Save as", "hint"),
                saveButton(ReportFormat.TEXT, "Text"),
                saveButton(ReportFormat.JSON, "JSON"),
                saveButton(ReportFormat.JUNIT, "JUnit"),
                saveButton(ReportFormat.HTML, "Web page"));
        saving.disableProperty().bind(report.map(Optional::isEmpty));
        Button start = Widgets.button(
                "choose-folder",
                Feather.FOLDER,
                "Choose a folder and check…",
                "Subfolders are checked too",
                this::check);
        getChildren().addAll(ParameterRows.of(settings), Widgets.bar(start, task), text, saving);
    }

    private Button saveButton(ReportFormat format, String name) {
        return Widgets.button(
                "save-" + format.extension(), Feather.SAVE, name + "…", "Save the report", () -> save(format, name));
    }

    private void check() {
        fileTasks.dialogs().chooseFolder(folder).ifPresent(chosen -> {
            folder = Optional.of(chosen);
            CheckSettings options = settings.get();
            task.start(progress -> {
                String designSheet = options.get(CheckSettings.DESIGN_SHEET);
                String since = options.get(CheckSettings.SINCE);
                BatchCheck batch = new BatchCheck(
                        List.of(chosen.toString()),
                        options.get(CheckSettings.TRIALS),
                        designSheet.isEmpty() ? Optional.empty() : Optional.of(DesignSheet.open(Path.of(designSheet))));
                Queue<String> warnings = new ConcurrentLinkedQueue<>();
                CheckReport result = batch.run(
                        since.isEmpty() ? Optional.empty() : Optional.of(PreviousReport.open(Path.of(since))),
                        progress,
                        warnings::add);
                String reportText = ReportFormat.TEXT.write(result, progress, warnings::add);
                return () -> {
                    report.set(Optional.of(result));
                    text.setText(result.summary() + "\n\n" + reportText + String.join("\n", warnings));
                };
            });
        });
    }

    private void save(ReportFormat format, String name) {
        CheckReport saved = report.get().orElseThrow();
        fileTasks.chooseFileToSave(
                new FileFilter(name, List.of(format.extension())),
                folder,
                "report." + format.extension(),
                file -> task.start(progress -> {
                    Queue<String> warnings = new ConcurrentLinkedQueue<>();
                    AtomicFile.write(
                            file, format.write(saved, progress, warnings::add).getBytes(StandardCharsets.UTF_8));
                    return () -> text.insertText(
                            0, "Saved " + file.getFileName() + ". " + String.join(" ", warnings) + "\n");
                }));
    }
}
