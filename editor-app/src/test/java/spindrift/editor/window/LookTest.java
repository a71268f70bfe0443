package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.Sky;
import spindrift.preview.draw.Display;

class LookTest extends InWindow {
    @Test
    void theCoastIsSwitchedOnInItsTabAndUndone() {
        int[] before = pixels();
        click("#coast-tab");
        click("#has-coast");

        assertThat(undoName()).isEqualTo("Add coast");
        assertThat(changed(before, pixels())).isGreaterThan(0.2);
        undo();
        assertThat(preset()).isEqualTo(Preset.defaults());
    }

    @Test
    void aViewIsChosenWithoutAnEditAndALayerSwitchedOffWithOne() {
        int[] before = pixels();
        click("#layer");
        robot.clickOn("Debug: depth");
        assertThat(changed(before, pixels())).isGreaterThan(0.3);
        assertThat(undoName()).isEmpty();

        robot.interact(() -> window.view().display().set(Display.ALL));
        click("#water-tab");
        click("#water-layers-reflection");
        assertThat(undoName()).isEqualTo("Switch off reflection");
        assertThat(changed(before, pixels())).isGreaterThan(0.2);
    }

    @Test
    void aSkyImageThatCannotBeReadIsAVisibleProblemAndStaysInThePreset() throws IOException {
        Path file = Files.writeString(folder.resolve("sky.hdr"), "not a picture");
        click("#sky-tab");

        drop(file, "#sky-image .file-button");

        await(() -> node("#problems").isVisible());
        assertThat(read(() -> ((Label) node("#problems .label")).getText())).contains("sky.hdr");
        assertThat(preset().get(Preset.SKY).get(Sky.IMAGE)).endsWith("/sky.hdr");
        undo();
        await(() -> !node("#problems").isVisible());
    }
}
