package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;

class FilesTest extends InWindow {
    private void editForce(String force) {
        type("#force .number-field", force);
    }

    private void answer(String button) {
        await(() -> Window.getWindows().stream()
                .anyMatch(shown -> shown.getScene().getRoot().lookup(".dialog-pane") != null));
        robot.sleep(300).clickOn(button);
        robot.interact(stage::requestFocus);
    }

    private Path saveAs(String name) {
        chosenFile = Optional.of(folder.resolve(name));
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        await(() -> !window.document().dirty().getValue());
        return read(() -> window.document().file().getValue().orElseThrow());
    }

    @Test
    void aSavedPresetReopensAsTheSameSea() {
        editForce("9.5");
        click("#rewind");
        assertThat(read(stage::getTitle)).startsWith("*Open sea");
        Preset edited = preset();
        int[] picture = pixels();
        assertThat(saveAs("gale")).hasFileName("gale.json");
        assertThat(read(stage::getTitle)).startsWith("gale.json");

        robot.push(KeyCode.SHORTCUT, KeyCode.N);
        await(() -> window.document().get().equals(Preset.defaults()));
        robot.clickOn("_File").clickOn("Open _Recent").clickOn("gale.json  —  " + folder, Motion.HORIZONTAL_FIRST);
        await(() -> window.document().get().equals(edited));
        assertThat(pixels()).isEqualTo(picture);
        assertThat(undoName()).isEmpty();
    }

    @Test
    void changesAreNotLostWithoutAsking() throws PresetException {
        editForce("2");
        robot.push(KeyCode.SHORTCUT, KeyCode.N);
        answer("Cancel");
        assertThat(preset().get(Preset.FORCE)).isEqualTo(2);

        chosenFile = Optional.of(folder.resolve("breeze.json"));
        robot.interact(() ->
                Platform.runLater(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))));
        answer("Save");
        await(() -> !stage.isShowing());
        assertThat(PresetFiles.open(folder.resolve("breeze.json")).preset().get(Preset.FORCE))
                .isEqualTo(2);
    }

    @Test
    void aBadFileLeavesTheOpenPresetAsItWas() throws IOException {
        editForce("2");
        chosenFile = Optional.of(Files.writeString(
                folder.resolve("bad.json"), "{\"format\": \"spindrift\", \"version\": 1, \"force\": 99}"));
        robot.push(KeyCode.SHORTCUT, KeyCode.O);
        answer("Don't save");
        await(() -> robot.lookup(".dialog-pane .content").queryAll().stream()
                .anyMatch(node -> node instanceof Label label && label.getText().contains("force: found 99")));
        answer("OK");
        assertThat(preset().get(Preset.FORCE)).isEqualTo(2);
        assertThat(undoName()).isEqualTo("Change force");
    }

    @Test
    void aFailedSaveKeepsTheEditsUnsaved() {
        editForce("2");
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
}
