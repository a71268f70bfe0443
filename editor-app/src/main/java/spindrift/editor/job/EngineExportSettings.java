package spindrift.editor.job;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import spindrift.editor.storage.EditorSettings;
import spindrift.pipeline.engine.GameEngine;

/**
 * Where the export for a game engine and the live link write.
 *
 * @param folder the game project's root; empty until the user has chosen one
 */
record EngineExportSettings(Optional<Path> folder, GameEngine engine, boolean demo) {
    private static final String FOLDER = "export.folder";
    private static final String ENGINE = "export.engine";
    private static final String DEMO = "export.demo";

    static EngineExportSettings read(EditorSettings settings) {
        GameEngine engine = Arrays.stream(GameEngine.values())
                .filter(each -> each.name().equals(settings.text(ENGINE)))
                .findFirst()
                .orElse(GameEngine.GODOT);
        return new EngineExportSettings(toPath(settings.text(FOLDER)), engine, settings.flag(DEMO, false));
    }

    private static Optional<Path> toPath(String text) {
        try {
            return text.isEmpty() ? Optional.empty() : Optional.of(Path.of(text));
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }

    void save(EditorSettings settings) {
        settings.put(FOLDER, folder.map(Path::toString).orElse(""));
        settings.put(ENGINE, engine.name());
        settings.put(DEMO, demo);
        settings.save();
    }

    EngineExportSettings withFolder(Path chosen) {
        return new EngineExportSettings(Optional.of(chosen.toAbsolutePath()), engine, demo);
    }

    EngineExportSettings withEngine(GameEngine chosen) {
        return new EngineExportSettings(folder, chosen, demo);
    }

    EngineExportSettings withDemo(boolean chosen) {
        return new EngineExportSettings(folder, engine, chosen);
    }
}
