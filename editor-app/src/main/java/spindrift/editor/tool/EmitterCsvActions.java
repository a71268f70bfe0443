package spindrift.editor.tool;

import java.util.List;
import spindrift.editor.document.Document;
import spindrift.editor.document.ListSelection;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.pipeline.csv.EmitterCsv;
import spindrift.presets.wind.Emitter;

/** Imports, exports, copies and pastes emitter tables for spreadsheets. */
public record EmitterCsvActions(Document document, ListSelection<Emitter> emitters, FileTaskQueue fileTasks) {
    public void paste(String cells) {
        fileTasks.run(
                "Could not paste the table",
                () -> EmitterCsv.read("The clipboard", cells),
                tables -> applyTables("Paste table", tables));
    }

    public void importCsv() {
        fileTasks
                .dialogs()
                .chooseFileToOpen(FileFilter.TABLES, document.file().getValue())
                .ifPresent(file -> fileTasks.run(
                        "Could not import the tables",
                        () -> EmitterCsv.open(file),
                        tables -> applyTables("Import tables", tables)));
    }

    public void exportCsv() {
        List<Emitter> all = emitters.list().get();
        fileTasks.chooseFileToSave(
                FileFilter.TABLES,
                document.file().getValue(),
                "emitters.csv",
                file -> fileTasks.run(
                        "Could not export the tables",
                        () -> {
                            EmitterCsv.save(all, file);
                            return file;
                        },
                        saved -> {}));
    }

    /** The selected emitter's table, with tabs between its cells. */
    public String cells() {
        return EmitterCsv.toClipboardText(emitters.get());
    }

    private void applyTables(String step, List<EmitterCsv.Table> tables) {
        if (!emitters.list()
                .apply(
                        step,
                        EmitterCsv.merge(
                                emitters.list().get(), tables, emitters.index().getValue()))) {
            fileTasks
                    .dialogs()
                    .showError(
                            "Could not import the tables",
                            "The emitters must be " + emitters.list().type().allowed() + ".");
        }
    }
}
