package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.presets.sky.Sky;
import spindrift.renderer.frame.DisplayMode;

class LookTest extends WindowTestBase {
    @Test
    void theCoastIsSwitchedOnInItsTabAndUndone() {
        int[] before = pixels();
        select("Coast");
        click("#has-coast");

        assertThat(undoName()).isEqualTo("Add coast");
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.2);
        undo();
        assertThat(preset()).isEqualTo(Preset.defaults());
    }

    @Test
    void aViewIsChosenWithoutAnEditAndALayerSwitchedOffWithOne() {
        int[] before = pixels();
        click("#layer");
        robot.clickOn("Debug: depth");
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.3);
        assertThat(undoName()).isEmpty();

        robot.interact(() -> window.view().displayMode().set(DisplayMode.ALL));
        select("Water");
        click("#water-layers-reflection");
        assertThat(undoName()).isEqualTo("Switch off reflection");
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.2);
    }

    @Test
    void aSkyImageThatCannotBeReadIsAVisibleProblemAndStaysInThePreset() throws IOException {
        Path file = Files.writeString(folder.resolve("sky.hdr"), "not a picture");
        select("Sky");

        drop(file, "#sky-image .file-button");

        await(() -> node("#problems").isVisible());
        assertThat(read(() -> ((Label) node("#problems .label")).getText())).contains("sky.hdr");
        assertThat(preset().get(Preset.SKY).get(Sky.IMAGE)).endsWith("/sky.hdr");
        undo();
        await(() -> !node("#problems").isVisible());
    }

    @Test
    void statisticsListThePassesAndNoObjectIsLeftBehindByAShipThatComesAndGoes() {
        menu("Statistics");
        await(() -> ((Label) node("#statistics")).getText().contains("Water"));
        List<Integer> objects = new ArrayList<>();
        for (Hull hull : List.of(Hull.BOAT, Hull.SLOOP, Hull.BOAT)) {
            robot.interact(() -> window.document()
                    .apply(
                            "Edit",
                            Preset.defaults()
                                    .with(
                                            Preset.SHIPS,
                                            List.of(Ship.FORM.defaults().with(Ship.HULL, hull)))));
            pixels();
            objects.add(read(() -> window.viewport()
                    .frame()
                    .getValue()
                    .orElseThrow()
                    .statistics()
                    .glObjects()));
        }
        assertThat(objects.get(2)).isPositive().isEqualTo(objects.get(0));
    }
}
