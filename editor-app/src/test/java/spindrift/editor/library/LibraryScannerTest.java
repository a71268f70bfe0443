package spindrift.editor.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import spindrift.editor.background.InstalledErrorHandler;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetFiles;

@Tag("draws")
class LibraryScannerTest {
    @RegisterExtension
    final InstalledErrorHandler errors = new InstalledErrorHandler();

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @Test
    void aCacheThatCannotBeWrittenIsReportedAndEveryThumbnailIsStillRendered(@TempDir Path folder) throws Exception {
        PresetFiles.save(Preset.defaults().with(Preset.FORCE, 2.0), folder.resolve("breeze.json"));
        PresetFiles.save(Preset.defaults().with(Preset.FORCE, 8.0), folder.resolve("gale.json"));
        Path blockedCache = Files.createFile(folder.resolve("thumbnails"));
        List<List<LibraryEntry>> published = new ArrayList<>();

        new LibraryScanner(Optional.of(folder), blockedCache).run(published::add);

        assertThat(published.get(published.size() - 1))
                .allMatch(entry -> entry.thumbnail().isPresent());
        assertThat(errors.nextMessage()).contains("thumbnails");
    }
}
