package spindrift.editor.job;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.stage.Stage;
import javafx.stage.Window;
import spindrift.editor.context.EditorContext;
import spindrift.editor.document.ToolSettings;
import spindrift.editor.storage.EditorSettings;
import spindrift.pipeline.bake.BakeSettings;
import spindrift.presets.file.JsonSnippet;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;

/** Opens each job window at most once, remembers their settings, and owns the live link. */
public final class JobWindows {
    private final Window owner;
    private final EditorContext context;
    private final ToolSettings<PictureExportSettings> pictureSettings;
    private final ToolSettings<BakeSettings> bakeSettings;
    private final Map<String, Stage> open = new HashMap<>();
    private final ObjectProperty<EngineExportSettings> engineSettings;
    private final LiveLink liveLink;

    public JobWindows(Window owner, EditorContext context) {
        this.owner = owner;
        this.context = context;
        pictureSettings = stored("export.pictures", PictureExportSettings.FORM);
        bakeSettings = stored("export.bake", BakeSettings.FORM);
        engineSettings = new SimpleObjectProperty<>(EngineExportSettings.read(context.settings()));
        engineSettings.subscribe((before, after) -> after.save(context.settings()));
        liveLink = new LiveLink(context, engineSettings);
    }

    /** Returns settings that are kept from one run to the next. */
    private <G extends Group<G>> ToolSettings<G> stored(String name, Form<G> form) {
        EditorSettings editor = context.settings();
        G initial;
        try {
            initial = JsonSnippet.read(name, form, editor.text(name));
        } catch (PresetException absent) {
            initial = form.defaults();
        }
        ToolSettings<G> settings = new ToolSettings<>(initial);
        settings.value().subscribe((before, after) -> editor.put(name, form.write(after)));
        return settings;
    }

    /** Opens a window, or brings it to the front if it is open. */
    private void show(String title, double width, Supplier<JobWindow> create) {
        Stage shown = open.get(title);
        if (shown != null && shown.isShowing()) {
            shown.toFront();
            shown.requestFocus();
        } else {
            open.put(title, create.get().show(owner, title, width));
        }
    }

    public LiveLink liveLink() {
        return liveLink;
    }

    public void exportForEngine() {
        show("Export for a game engine", 470, () -> new EngineExportWindow(context, engineSettings, liveLink));
    }

    public void bake() {
        show("Bake textures", 470, () -> new BakeWindow(context, bakeSettings));
    }

    /** Asks for a bake's folder, and plays it in the viewport. */
    public void playBake() {
        context.fileTasks()
                .dialogs()
                .chooseFolder(context.file())
                .ifPresent(folder -> BakeWindow.play(context, folder));
    }

    public void exportPictures() {
        show("Export pictures", 400, () -> new PictureExportWindow(context, pictureSettings));
    }

    public void showContactSheet() {
        if (context.assets().loaded().getValue().isPresent()) {
            show(
                    "Contact sheet",
                    1.25 * owner.getHeight(),
                    () -> new ContactSheetWindow(context, 0.75 * owner.getHeight()));
        }
    }

    public void checkFolder() {
        show("Check a folder", 720, () -> new FolderCheckWindow(context.fileTasks(), context.file()));
    }
}
