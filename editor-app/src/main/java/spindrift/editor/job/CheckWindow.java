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
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Scratch;
import spindrift.editor.storage.Disk;
import spindrift.editor.storage.FileKind;
import spindrift.presets.disk.WholeFile;
import spindrift.presets.sheet.DesignSheet;
import spindrift.preview.audit.Audit;
import spindrift.preview.audit.EarlierReport;
import spindrift.preview.audit.Report;
import spindrift.preview.audit.ReportFormat;

/** The window in which a folder of presets is checked, and its report saved. */
final class CheckWindow extends JobWindow {
    private final Disk disk;

    private final Scratch<CheckSettings> settings = new Scratch<>(CheckSettings.FORM.defaults());
    private final ObjectProperty<Optional<Report>> report = new SimpleObjectProperty<>(Optional.empty());
    private final TextArea text = new TextArea();
    private Optional<Path> folder;

    CheckWindow(Disk disk, Optional<Path> near) {
        super("check");
        this.disk = disk;
        folder = near;
        text.setId("report");
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefRowCount(20);
        setVgrow(text, Priority.ALWAYS);
        HBox saving = Parts.bar(
                Parts.label("Save as", "hint"),
                saver(ReportFormat.TEXT, "Text"),
                saver(ReportFormat.JSON, "JSON"),
                saver(ReportFormat.JUNIT, "JUnit"),
                saver(ReportFormat.HTML, "Web page"));
        saving.disableProperty().bind(report.map(Optional::isEmpty));
        Button start = Parts.button(
                "choose-folder", Feather.FOLDER, "Choose a folder and check…", "Its subfolders too", this::check);
        getChildren().addAll(Rows.of(settings), Parts.bar(start, chore), text, saving);
    }

    private Button saver(ReportFormat format, String name) {
        return Parts.button(
                "save-" + format.extension(), Feather.SAVE, name + "…", "Save the report", () -> save(format, name));
    }

    private void check() {
        disk.dialogs().chooseFolder(folder).ifPresent(chosen -> {
            folder = Optional.of(chosen);
            CheckSettings wanted = settings.get();
            chore.start(progress -> {
                String design = wanted.get(CheckSettings.DESIGN);
                String since = wanted.get(CheckSettings.SINCE);
                Audit audit = new Audit(
                        List.of(chosen.toString()),
                        wanted.get(CheckSettings.TRIALS),
                        design.isEmpty() ? Optional.empty() : Optional.of(DesignSheet.open(Path.of(design))));
                Queue<String> warnings = new ConcurrentLinkedQueue<>();
                Report made = audit.run(
                        since.isEmpty() ? Optional.empty() : Optional.of(EarlierReport.open(Path.of(since))),
                        progress,
                        warnings::add);
                String words = ReportFormat.TEXT.write(made, progress, warnings::add);
                return () -> {
                    report.set(Optional.of(made));
                    text.setText(made.summary() + "\n\n" + words + String.join("\n", warnings));
                };
            });
        });
    }

    private void save(ReportFormat format, String name) {
        Report saved = report.get().orElseThrow();
        disk.chooseFileToSave(
                new FileKind(name, List.of(format.extension())),
                folder,
                "report." + format.extension(),
                file -> chore.start(progress -> {
                    Queue<String> warnings = new ConcurrentLinkedQueue<>();
                    WholeFile.write(
                            file, format.write(saved, progress, warnings::add).getBytes(StandardCharsets.UTF_8));
                    return () -> text.insertText(
                            0, "Saved " + file.getFileName() + ". " + String.join(" ", warnings) + "\n");
                }));
    }
}
