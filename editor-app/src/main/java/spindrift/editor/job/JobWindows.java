package spindrift.editor.job;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.stage.Window;
import spindrift.editor.context.EditorContext;
import spindrift.editor.document.ToolSettings;
import spindrift.pipeline.bake.BakeSettings;

/** Opens the job windows, and remembers their settings from one opening to the next. */
public final class JobWindows {
    private final Window owner;
    private final EditorContext context;
    private final ToolSettings<ExportSettings> pictureSettings = new ToolSettings<>(ExportSettings.FORM.defaults());
    private final ToolSettings<BakeSettings> bakeSettings = new ToolSettings<>(BakeSettings.FORM.defaults());
    private final ObjectProperty<EngineExportSettings> engineSettings;
    private final LiveLink liveLink;

    public JobWindows(Window owner, EditorContext context) {
        this.owner = owner;
        this.context = context;
        engineSettings = new SimpleObjectProperty<>(EngineExportSettings.read(context.settings()));
        engineSettings.subscribe((before, after) -> after.save(context.settings()));
        liveLink = new LiveLink(context, engineSettings);
    }

    public LiveLink liveLink() {
        return liveLink;
    }

    public void exportForEngine() {
        new EngineExportWindow(context, engineSettings, liveLink).show(owner, "Export for a game engine", 470);
    }

    public void bake() {
        BakeWindow.show(owner, context, bakeSettings);
    }

    /** Asks for a bake's folder, and plays it in the viewport. */
    public void playBake() {
        context.fileTasks()
                .dialogs()
                .chooseFolder(context.file())
                .ifPresent(folder -> BakeWindow.play(context, folder));
    }

    public void exportPictures() {
        new PictureExportWindow(context, pictureSettings).show(owner, "Export pictures", 400);
    }

    public void showContactSheet() {
        if (context.assets().loaded().getValue().isPresent()) {
            new ContactSheetWindow(context, 0.75 * owner.getHeight())
                    .show(owner, "Contact sheet", 1.25 * owner.getHeight());
        }
    }

    public void checkFolder() {
        new FolderCheckWindow(context.fileTasks(), context.file()).show(owner, "Check a folder", 720);
    }
}
