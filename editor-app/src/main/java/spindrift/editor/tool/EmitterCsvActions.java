package spindrift.editor.tool;

import java.util.List;
import spindrift.editor.document.Document;
import spindrift.editor.document.ListSelection;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.pipeline.csv.EmitterCsv;
import spindrift.pipeline.csv.EmitterSettingsCsv;
import spindrift.presets.wind.Emitter;

/** Imports, exports, copies and pastes emitter tables for spreadsheets. */
public record EmitterCsvActions(Document document, ListSelection<Emitter> emitters, FileTaskQueue fileTasks) {
    public void paste(String cells) {
        fileTasks.run(
                "Could not paste the table",
                () -> EmitterCsv.read("The clipboard", cells),
                tables -> apply(
                        "Paste table",
                        EmitterCsv.merge(
                                emitters.list().get(), tables, emitters.index().getValue())));
    }

    /** Imports a file of tables or of settings. */
    public void importCsv() {
        fileTasks
                .dialogs()
                .chooseFileToOpen(FileFilter.TABLES, document.file().getValue())
                .ifPresent(file -> {
                    List<Emitter> before = emitters.list().get();
                    int selected = emitters.index().getValue();
                    fileTasks.run(
                            "Could not import the tables",
                            () -> EmitterCsv.importInto(before, file, selected),
                            merged -> apply("Import tables", merged));
                });
    }

    public void exportCsv() {
        export(EmitterCsv.write(emitters.list().get()), "emitters.csv");
    }

    public void exportSettings() {
        export(EmitterSettingsCsv.write(emitters.list().get()), "emitter-settings.csv");
    }

    private void export(String csv, String name) {
        fileTasks.chooseFileToSave(
                FileFilter.TABLES,
                document.file().getValue(),
                name,
                file -> fileTasks.run(
                        "Could not export the tables",
                        () -> {
                            EmitterCsv.save(csv, file);
                            return file;
                        },
                        saved -> {}));
    }

    /** The selected emitter's table, with tabs between its cells. */
    public String cells() {
        return EmitterCsv.toClipboardText(emitters.get());
    }

    private void apply(String step, List<Emitter> merged) {
        if (!emitters.list().apply(step, merged)) {
            fileTasks
                    .dialogs()
                    .showError(
                            "Could not import the tables",
                            "The emitters must be " + emitters.list().type().allowed() + ".");
        }
    }
}
