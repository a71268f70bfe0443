package spindrift.editor.tool;

import java.util.List;
import spindrift.editor.document.Document;
import spindrift.editor.document.ListSelection;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.pipeline.csv.EmitterCsv;
import spindrift.presets.wind.Emitter;

/** Takes emitter tables from spreadsheets, and gives them back. */
public record EmitterCsvActions(Document document, ListSelection<Emitter> emitters, FileTaskQueue disk) {
    public void paste(String cells) {
        disk.run(
                "Could not paste the table",
                () -> EmitterCsv.read("The clipboard", cells),
                tables -> take("Paste table", tables));
    }

    public void importCsv() {
        disk.dialogs()
                .chooseFileToOpen(FileFilter.TABLES, document.file().getValue())
                .ifPresent(file -> disk.run(
                        "Could not import the tables",
                        () -> EmitterCsv.open(file),
                        tables -> take("Import tables", tables)));
    }

    public void exportCsv() {
        List<Emitter> all = emitters.list().get();
        disk.chooseFileToSave(
                FileFilter.TABLES,
                document.file().getValue(),
                "emitters.csv",
                file -> disk.run(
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

    private void take(String step, List<EmitterCsv.Table> tables) {
        if (!emitters.list()
                .apply(
                        step,
                        EmitterCsv.merge(
                                emitters.list().get(), tables, emitters.index().getValue()))) {
            disk.dialogs()
                    .showError(
                            "Could not take the tables",
                            "The emitters must be " + emitters.list().kind().allowed() + ".");
        }
    }
}
