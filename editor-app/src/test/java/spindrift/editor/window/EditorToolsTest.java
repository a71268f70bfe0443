package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import spindrift.editor.control.MeasurementChart;
import spindrift.editor.tool.Tool;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.file.Library;
import spindrift.presets.file.PresetException;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.sky.Sky;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;
import spindrift.renderer.camera.CameraMode;

class EditorToolsTest extends WindowTestBase {
    @Test
    void aStormIsAddedScrubbedAndSwitchedBackToTheDial() {
        robot.push(KeyCode.F9);
        click("#add-storm-timeline");
        int[] start = pixels();

        drag(centreOf("#storm-bar .thumb"), 900, 0);
        assertThat(changedFraction(start, pixels())).isGreaterThan(0.6);
        assertThat(read(() -> ((Label) node(".storm-force")).getText())).isEqualTo("10.0");
        assertThat(undoName()).isEqualTo("Add storm");

        click("#storm-or-dial");
        assertThat(read(() -> ((Label) node(".force-name")).getText())).isEqualTo("Near gale");
    }

    @Test
    void theSplitShowsTheSnapshotOnTheLeftAndOneDifferenceCanBeReverted() {
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.D);
        int[] same = pixels();
        robot.interact(() -> window.document()
                .apply(
                        "Edit",
                        Preset.defaults()
                                .with(Preset.NAME, "Dusk")
                                .update(Preset.SKY, sky -> sky.with(Sky.EXPOSURE, -2.0))));
        assertThat(changedFraction(same, pixels())).isBetween(0.45, 0.51);

        drag(centreOf("#splitter .line"), 260, 0);
        assertThat(changedFraction(same, pixels())).isBetween(0.2, 0.27);

        robot.interact(() -> robot.lookup("#revert").queryAllAs(Button.class).stream()
                .filter(button -> ((Labeled) button.getParent()).getText().contains("Exposure"))
                .findFirst()
                .orElseThrow()
                .fire());
        assertThat(preset()).isEqualTo(Preset.defaults().with(Preset.NAME, "Dusk"));
    }

    @Test
    void aKeyIsFittedToTheRealSeaAndMatchedToABuoy() {
        type("#force .number-field", "5");
        open(Tool.MEASURED);
        click("#fit-real");
        assertThat(preset().seaState().get(SeaKey.HEIGHT)).isEqualTo(2);

        type("#buoyPeriod .number-field", "10");
        click("#match-buoy");
        assertThat(List.of(
                        preset().seaState().get(SeaKey.HEIGHT),
                        preset().seaState().get(SeaKey.SURFACE_SCALE)))
                .containsExactly(3.0, 156.0);
        await(() -> ((MeasurementChart) node("#measured .curve-graph")).points() > 1);
    }

    @Test
    void theLibraryIsSearchedAndOnlyTheRampsAreTaken() throws PresetException {
        robot.push(KeyCode.SHORTCUT, KeyCode.L);
        type("#library-search", "lagoon");
        // The rows are the folder's heading and the one preset.
        await(() -> ((ListView<?>) node("#library .list-view")).getItems().size() == 2);
        robot.clickOn("Tropical lagoon");
        click("#take");
        robot.clickOn("Take only its ramps");

        assertThat(preset())
                .isEqualTo(Preset.defaults()
                        .with(
                                Preset.RAMPS,
                                Library.open("tropical-lagoon").preset().get(Preset.RAMPS)));
    }

    @Test
    void theThirdTakeShortcutTakesTheSky() {
        robot.push(KeyCode.SHORTCUT, KeyCode.L);
        type("#library-search", "lagoon");
        await(() -> ((ListView<?>) node("#library .list-view")).getItems().size() == 2);
        robot.clickOn("Tropical lagoon");
        menu("Take only its sky");

        assertThat(undoName()).isEqualTo("Take sky");
    }

    @Test
    void theSwatchesMenuOpensAboveItsButtonEveryTime() {
        robot.push(KeyCode.F3);
        for (int opening = 0; opening < 2; opening++) {
            click("#ramps-tint-menu");
            Node menu = inOtherWindow(".context-menu");

            assertThat(read(() -> onScreen(menu).getMaxY()))
                    .isLessThan(centreOf("#ramps-tint-menu").getY());
            robot.push(KeyCode.ESCAPE);
        }
    }

    @Test
    void aRampIsCopiedAndPastedAndAPhotosColourIsPickedIntoIt() throws IOException {
        robot.push(KeyCode.F3).push(KeyCode.SHORTCUT, KeyCode.C);
        BufferedImage red = new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 1600).forEach(i -> red.setRGB(i % 40, i / 40, 0xc03020));
        chosenFile = Optional.of(folder.resolve("photo.png"));
        ImageIO.write(red, "png", chosenFile.get().toFile());
        robot.push(KeyCode.SHORTCUT, KeyCode.R);
        inOtherWindow("#reference");
        click("#reference .image-view");
        assertThat(preset().get(Preset.RAMPS).get(Ramps.TINT).at(0)).isEqualTo(Rgb.of(0xc03020));

        robot.push(KeyCode.SHORTCUT, KeyCode.V);
        await(() -> window.document().get().equals(Preset.defaults()));
        assertThat(undoName()).isEqualTo("Paste tint ramp");
    }

    @Test
    void aSettingIsFoundBySearchAndACameraByItsBookmark() {
        robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT5)
                .push(KeyCode.SHORTCUT, KeyCode.B)
                .push(KeyCode.SHORTCUT, KeyCode.DIGIT1)
                .push(KeyCode.ALT, KeyCode.DIGIT1);
        assertThat(read(window.view().camera()::get)).isEqualTo(CameraMode.DOWN.camera());

        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("sun glitter", 0);
        type("#found #water-glitter .number-field", "0.5");
        assertThat(preset().get(Preset.WATER).get(Water.GLITTER)).isEqualTo(0.5);
        assertThat(read(() -> window.view().playback().getValue().playing()))
                .as("the space did not play")
                .isFalse();
    }

    @Test
    void aSearchForAListsSettingLeadsToItsEditorEvenIfThatIsHidden() {
        robot.push(KeyCode.SHORTCUT, KeyCode.K)
                .push(KeyCode.SHORTCUT, KeyCode.F)
                .write("downpour", 0);
        click("#found .tool");
        await(() -> stage.getScene().lookup("#sky-keys") != null);
        assertThat(read(() -> stage.getScene().lookup("#emitters")))
                .as("a tab that was not opened")
                .isNull();

        robot.push(KeyCode.SHORTCUT, KeyCode.F).write("midships", 0);
        click("#found .tool");
        await(() -> stage.getScene().lookup("#spheres-by-hand") != null);
    }

    @Test
    void aStillIsExportedAtTheSizeThatIsTyped() throws IOException {
        pixels();
        robot.push(KeyCode.SHORTCUT, KeyCode.E);
        for (String side : List.of("#exportWidth", "#exportHeight")) {
            TextField field = (TextField) inOtherWindow(side + " .number-field");
            robot.interact(() -> {
                field.setText("150");
                field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
            });
        }
        chosenFile = Optional.of(folder.resolve("still"));
        robot.interact(((Button) inOtherWindow("#export-still"))::fire);

        Label done = (Label) inOtherWindow("#exported");
        await(() -> done.getText().startsWith("Wrote"));
        assertThat(ImageIO.read(folder.resolve("still.png").toFile()).getHeight())
                .isEqualTo(150);
    }

    @Test
    void theSeaIsBakedFromTheWindowAndPlayedBesideTheLiveOne() {
        int[] live = pixels();
        chosenFolder = Optional.of(folder.resolve("sea"));
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B);
        Label estimate = (Label) inOtherWindow("#estimate");
        robot.interact(() -> ((ChoiceBox<?>) robot.lookup("#bakeQuality-choice").query())
                .getSelectionModel()
                .select(0));
        await(() -> estimate.getText().contains("128²"));
        robot.interact(((Button) inOtherWindow("#start-bake"))::fire);
        Button play = (Button) inOtherWindow("#play-baked");
        await(() -> !play.isDisabled());
        assertThat(folder.resolve("sea/high/0000.exr")).exists();

        robot.interact(play::fire);
        robot.interact(play.getScene().getWindow()::hide);
        await(() -> window.viewport()
                .frame()
                .getValue()
                .orElseThrow()
                .request()
                .assets()
                .world()
                .bake()
                .isPresent());
        double whole = changedFraction(live, pixels());
        assertThat(whole).isGreaterThan(0.3);
        robot.clickOn("A/B");
        await(() -> window.viewport()
                .frame()
                .getValue()
                .orElseThrow()
                .request()
                .compared()
                .isPresent());
        assertThat(read(node("#splitter")::isVisible)).isTrue();
        click("#stop-bake");
        assertThat(changedFraction(live, pixels())).isLessThan(whole / 5);
    }
}
