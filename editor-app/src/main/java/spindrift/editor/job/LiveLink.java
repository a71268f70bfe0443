package spindrift.editor.job;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import spindrift.editor.context.EditorContext;
import spindrift.editor.document.Document;
import spindrift.pipeline.engine.EngineExport;
import spindrift.pipeline.engine.ExportSource;
import spindrift.presets.Preset;

/** While it is on, every edit rewrites the preset's package in a game's project, and the running game reloads it. */
public final class LiveLink implements AutoCloseable {
    private final EditorContext context;
    private final ObjectProperty<EngineExportSettings> settings;
    private final BooleanProperty on = new SimpleBooleanProperty();
    private final ObjectProperty<LiveLinkStatus> status = new SimpleObjectProperty<>(LiveLinkStatus.OFF);
    private @Nullable PackageUpdater updater;

    /** Counts the restarts, so that a late report from an earlier updater is ignored. */
    private int generation;

    LiveLink(EditorContext context, ObjectProperty<EngineExportSettings> settings) {
        this.context = context;
        this.settings = settings;
        on.subscribe((before, after) -> restart());
        settings.subscribe((before, after) -> {
            if (on.get() && !before.withDemo(after.demo()).equals(after)) {
                restart();
            }
        });
        context.document().value().subscribe((before, after) -> update());
        context.document().file().subscribe((before, after) -> update());
        context.assets().loaded().subscribe((before, after) -> update());
    }

    /** Returns the document as a preset to export. Without a file, "Open sea" gets the package {@code open-sea}. */
    static ExportSource sourceOf(Document document) {
        Optional<Path> file = document.file().getValue();
        Preset preset = document.get();
        if (file.isPresent()) {
            return ExportSource.named(file.get().toString(), preset, file);
        }
        return new ExportSource(preset.get(Preset.NAME).toLowerCase(Locale.ROOT).replace(' ', '-'), preset, file);
    }

    /** Switching it on asks for the project's folder if none has been chosen. */
    public BooleanProperty on() {
        return on;
    }

    public ObservableValue<LiveLinkStatus> status() {
        return status;
    }

    /** Returns the project's folder. */
    public ObservableValue<Optional<Path>> folder() {
        return settings.map(EngineExportSettings::folder);
    }

    /** Switches the link off, so that looking at other presets changes nothing in the game's project. */
    public void presetOpened() {
        boolean wasOn = on.get();
        on.set(false);
        status.set(wasOn ? LiveLinkStatus.OTHER_PRESET : LiveLinkStatus.OFF);
    }

    /** Writes the package again, once the current event is over. By then it is known whether another preset was opened. */
    void update() {
        if (updater != null) {
            Platform.runLater(this::post);
        }
    }

    private void post() {
        if (updater != null && !context.assets().loading().getValue()) {
            updater.post(
                    sourceOf(context.document()),
                    context.assets().loaded().getValue().orElseThrow());
        }
    }

    private void restart() {
        close();
        Optional<Path> folder = settings.get().folder();
        if (!on.get()) {
            status.set(LiveLinkStatus.OFF);
        } else if (folder.isEmpty()) {
            Platform.runLater(this::askForFolder);
        } else {
            start(new EngineExport(folder.get(), settings.get().engine()));
        }
    }

    private void askForFolder() {
        context.fileTasks()
                .dialogs()
                .chooseFolder(context.file())
                .ifPresentOrElse(folder -> settings.set(settings.get().withFolder(folder)), () -> on.set(false));
    }

    private void start(EngineExport export) {
        int started = generation;
        status.set(LiveLinkStatus.STARTING);
        updater = new PackageUpdater(
                export,
                reported -> Platform.runLater(() -> {
                    if (started == generation) {
                        status.set(reported);
                    }
                }));
        post();
    }

    @Override
    public void close() {
        generation++;
        if (updater != null) {
            updater.close();
            updater = null;
        }
    }
}
