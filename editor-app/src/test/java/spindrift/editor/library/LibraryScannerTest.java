package spindrift.editor.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    @Test
    void presetsAreListedUnderTheirFoldersAndAfterTheirParents(@TempDir Path games) throws Exception {
        Path seas = Files.createDirectories(games.resolve("seas/north")).getParent();
        String header = "{\"format\": \"spindrift\", \"version\": 2";
        Files.writeString(seas.resolve("base.json"), header + "}");
        Files.writeString(seas.resolve("atoll.json"), header + ", \"extends\": \"base.json\"}");
        Files.writeString(seas.resolve("north/fjord.json"), header + ", \"extends\": \"../base.json\"}");

        List<LibraryRow> rows = LibraryRow.of(
                new LibraryScanner(Optional.of(seas), games).entries(), Set.of("Built in", "Built in/regions"));

        assertThat(rows)
                .map(row -> row instanceof LibraryEntry entry
                        ? entry.title() + entry.parentTitle().map(" < "::concat).orElse("")
                        : ((LibraryRow.Folder) row).name())
                .containsExactly(
                        "seas",
                        "base.json",
                        "atoll.json < base.json",
                        "seas/north",
                        "fjord.json < base.json",
                        "Built in",
                        "Built in/regions");
    }
}
