package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import spindrift.editor.document.Document;
import spindrift.editor.storage.Autosave;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.sea.Sea;
import spindrift.simulation.threads.Threads;

class FilesTest extends WindowTestBase {
    private void editSpread(String degrees) {
        type("#sea-spread .number-field", degrees);
    }

    @Test
    void aSavedPresetReopensAsTheSameSea() {
        editSpread("9.5");
        click("#rewind");
        assertThat(read(stage::getTitle)).startsWith("*Open sea");
        Preset edited = preset();
        int[] picture = pixels();
        assertThat(saveAs("gale")).hasFileName("gale.json");
        assertThat(read(stage::getTitle)).startsWith("gale.json");

        robot.push(KeyCode.SHORTCUT, KeyCode.N);
        await(() -> window.document().get().equals(Library.newDocument().preset()));
        robot.clickOn("_File").clickOn("Open _Recent").clickOn("gale.json  —  " + folder, Motion.HORIZONTAL_FIRST);
        await(() -> window.document().get().equals(edited));
        assertThat(pixels()).isEqualTo(picture);
        assertThat(undoName()).isEmpty();
    }

    @Test
    void changesAreNotLostWithoutAsking() throws PresetException {
        editSpread("12");
        robot.push(KeyCode.SHORTCUT, KeyCode.N);
        answer("Cancel");
        assertThat(preset().get(Preset.SEA).get(Sea.SPREAD)).isEqualTo(12);

        chosenFile = Optional.of(folder.resolve("breeze.json"));
        robot.interact(() ->
                Platform.runLater(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))));
        answer("Save");
        await(() -> !stage.isShowing());
        assertThat(PresetFiles.open(folder.resolve("breeze.json"))
                        .preset()
                        .get(Preset.SEA)
                        .get(Sea.SPREAD))
                .isEqualTo(12);
    }

    @Test
    void aBadFileLeavesTheOpenPresetAsItWas() throws IOException {
        editSpread("12");
        chosenFile = Optional.of(Files.writeString(
                folder.resolve("bad.json"), "{\"format\": \"spindrift\", \"version\": 1, \"force\": 99}"));
        robot.push(KeyCode.SHORTCUT, KeyCode.O);
        answer("Don't save");
        await(() -> robot.lookup(".dialog-pane .content").queryAll().stream()
                .anyMatch(node -> node instanceof Label label && label.getText().contains("force: found 99")));
        answer("OK");
        assertThat(preset().get(Preset.SEA).get(Sea.SPREAD)).isEqualTo(12);
        assertThat(undoName()).isEqualTo("Change spread");
    }

    @Test
    void anErrorOnABackgroundThreadShowsInTheStatusBarUntilItIsDismissed() {
        Thread thread = Threads.daemon("asset loading", () -> {
            throw new IllegalStateException("broken");
        });
        thread.setUncaughtExceptionHandler(errors);
        thread.start();

        await(() -> node("#status-error").isVisible());
        assertThat(read(() -> ((Label) node("#status-error .label")).getText())).contains("asset loading", "broken");
        Point2D button = centreOf("#dismiss-error");
        robot.interact(() -> ((Label) node("#frame-rate")).setStyle("-fx-min-width: 300"));
        assertThat(centreOf("#dismiss-error")).as("the button stays in place").isEqualTo(button);
        click("#dismiss-error");
        await(() -> !node("#status-error").isVisible());
    }

    @Test
    void aFailedSaveKeepsTheEditsUnsaved() {
        editSpread("12");
        chosenFile = Optional.of(folder.resolve("gone/sea.json"));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        answer("OK");
        assertThat(read(stage::getTitle)).startsWith("*");
    }

    @Test
    void aFileDroppedOnTheWindowOpensWithItsWarnings() throws IOException {
        Path file = Files.writeString(
                folder.resolve("dropped.json"),
                "{\"format\": \"spindrift\", \"version\": 1, \"force\": 4, \"nmae\": 1}");
        drop(file, "#viewport");
        await(() -> window.document().get().get(Preset.FORCE) == 4);
        assertThat(read(() -> ((Label) node("#warnings .label")).getText())).contains("nmae");
    }

    @Test
    void aFileChangedOnDiskIsReloadedOrWithEditsAskedAbout() throws PresetException {
        Path file = saveAs("sea.json");
        PresetFiles.save(Preset.defaults().with(Preset.FORCE, 3.25), file);
        await(() -> window.document().get().get(Preset.FORCE) == 3.25
                && !window.document().dirty().getValue());

        editSpread("9");
        PresetFiles.save(Preset.defaults().with(Preset.FORCE, 1.0), file);
        answer("Keep my edits");
        assertThat(preset().get(Preset.SEA).get(Sea.SPREAD)).isEqualTo(9);
        assertThat(read(stage::getTitle)).startsWith("*");
    }

    @Test
    void aDeletedFileShowsAsUnsavedAndClosingAsks() throws IOException {
        Path file = saveAs("sea.json");
        Files.delete(file);
        await(() -> ((Label) node("#saved")).getText().contains("deleted"));

        robot.push(KeyCode.SHORTCUT, KeyCode.Q);
        answer("Save");
        await(() -> !stage.isShowing());
        assertThat(file).exists();
    }

    /** The child process edits and saves continuously. Each edit sets the preset's name to the current time. */
    @Test
    void aKillInTheMiddleOfEditingAndSavingLosesNoFileAndOnlySecondsOfEdits() throws Exception {
        Path file = folder.resolve("sea.json");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process other = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        EditAndSaveLoop.class.getName(),
                        file.toString(),
                        folder.resolve("autosave").toString())
                .start();
        await(() -> Files.exists(file) && Files.exists(folder.resolve("autosave")));
        robot.sleep(3000);
        assertThat(Autosave.findOrphans(folder.resolve("autosave")))
                .as("while it lives")
                .isEmpty();
        long killed = System.currentTimeMillis();
        other.destroyForcibly().waitFor();

        assertThat(PresetFiles.open(file).preset().get(Preset.SEA).get(Sea.SPREAD))
                .isEqualTo(12);
        robot.interact(window::offerRecovery);
        answer("Recover");
        await(() -> window.document().dirty().getValue());
        assertThat(Long.parseLong(preset().get(Preset.NAME))).isGreaterThan(killed - 10_000);
        assertThat(read(stage::getTitle)).startsWith("*sea.json");
        await(() -> Autosave.findOrphans(folder.resolve("autosave")).isEmpty());
    }

    static final class EditAndSaveLoop {
        private EditAndSaveLoop() {}

        public static void main(String[] arguments) throws PresetException {
            Path file = Path.of(arguments[0]);
            Document document = new Document(new Opened(Preset.defaults(), Optional.of(file), List.of()));
            Autosave autosave = new Autosave(document, Path.of(arguments[1]), warning -> {});
            try (autosave) {
                for (long end = System.currentTimeMillis() + 120_000; System.currentTimeMillis() < end; ) {
                    document.apply(
                            "Rename", document.get().with(Preset.NAME, String.valueOf(System.currentTimeMillis())));
                    PresetFiles.save(Preset.defaults().update(Preset.SEA, sea -> sea.with(Sea.SPREAD, 12.0)), file);
                }
            }
        }
    }
}
