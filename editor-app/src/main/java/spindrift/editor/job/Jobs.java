package spindrift.editor.job;

import javafx.stage.Window;
import spindrift.editor.document.Scratch;
import spindrift.editor.workbench.Workbench;
import spindrift.preview.bake.BakeSettings;

/** Opens the windows of the slow jobs, and keeps their settings from one opening to the next. */
public final class Jobs {
    private final Window owner;
    private final Workbench bench;
    private final Scratch<ExportSettings> pictureSettings = new Scratch<>(ExportSettings.FORM.defaults());
    private final Scratch<BakeSettings> bakeSettings = new Scratch<>(BakeSettings.FORM.defaults());

    public Jobs(Window owner, Workbench bench) {
        this.owner = owner;
        this.bench = bench;
    }

    public void bake() {
        BakeWindow.show(owner, bench, bakeSettings);
    }

    /** Asks for a bake's folder, and plays it in the viewport. */
    public void playBake() {
        bench.disk().dialogs().chooseFolder(bench.file()).ifPresent(folder -> BakeWindow.play(bench, folder));
    }

    public void exportPictures() {
        new PictureWindow(bench, pictureSettings).show(owner, "Export pictures", 400);
    }

    public void showContactSheet() {
        if (bench.scenery().made().getValue().isPresent()) {
            new SheetWindow(bench, 0.75 * owner.getHeight()).show(owner, "Contact sheet", 1.25 * owner.getHeight());
        }
    }

    public void checkFolder() {
        new CheckWindow(bench.disk(), bench.file()).show(owner, "Check a folder", 720);
    }
}
