package spindrift.editor.job;

import javafx.stage.Window;
import spindrift.editor.context.EditorContext;
import spindrift.editor.document.ToolSettings;
import spindrift.pipeline.bake.BakeSettings;

/** Opens the windows of the slow jobs, and keeps their settings from one opening to the next. */
public final class JobWindows {
    private final Window resources;
    private final EditorContext bench;
    private final ToolSettings<ExportSettings> pictureSettings = new ToolSettings<>(ExportSettings.FORM.defaults());
    private final ToolSettings<BakeSettings> bakeSettings = new ToolSettings<>(BakeSettings.FORM.defaults());

    public JobWindows(Window resources, EditorContext bench) {
        this.resources = resources;
        this.bench = bench;
    }

    public void bake() {
        BakeWindow.show(resources, bench, bakeSettings);
    }

    /** Asks for a bake's folder, and plays it in the viewport. */
    public void playBake() {
        bench.disk().dialogs().chooseFolder(bench.file()).ifPresent(folder -> BakeWindow.play(bench, folder));
    }

    public void exportPictures() {
        new PictureExportWindow(bench, pictureSettings).show(resources, "Export pictures", 400);
    }

    public void showContactSheet() {
        if (bench.assets().made().getValue().isPresent()) {
            new ContactSheetWindow(bench, 0.75 * resources.getHeight())
                    .show(resources, "Contact sheet", 1.25 * resources.getHeight());
        }
    }

    public void checkFolder() {
        new FolderCheckWindow(bench.disk(), bench.file()).show(resources, "Check a folder", 720);
    }
}
