package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import spindrift.editor.tool.Tool;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.presets.diff.Difference;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.form.Track;
import spindrift.presets.sea.EqualiserPoint;
import spindrift.presets.sea.Sea;
import spindrift.presets.track.KeyableSetting;
import spindrift.presets.water.Ramps;
import spindrift.simulation.sea.SeaState;

/** Keys, swells, the equaliser and inheritance, driven with the pointer. */
class ArtDirectionTest extends WindowTestBase {
    private static final String GLOW = "#water-glow";

    private double[] keyedForces(String path) {
        return KeyableSetting.find(preset(), path)
                .orElseThrow()
                .track()
                .map(Track::forces)
                .orElse(new double[0]);
    }

    private void dialTo(int force) {
        click(centreOf("#force .tick", force).subtract(0, 16));
    }

    private String textOf(String field) {
        return read(() -> ((TextField) node(field)).getText());
    }

    @Test
    void aDiamondKeysASettingAndItsFieldFollowsTheDial() {
        select("Water");
        click(GLOW + "-key");
        type("#force .number-field", "11");
        type(GLOW + " .number-field", "2");
        assertThat(keyedForces("water.glow")).containsExactly(7, 11);
        assertThat(read(() -> node(GLOW + ":on-key"))).isNotNull();

        type("#force .number-field", "9");
        assertThat(textOf(GLOW + " .number-field")).isEqualTo("1.5×");
        assertThat(read(() -> node(GLOW).getPseudoClassStates()))
                .map(PseudoClass::getPseudoClassName)
                .contains("keyed")
                .doesNotContain("on-key");

        robot.clickOn("Water › Crest glow");
        drag(centreOf("#track .key-handle", 0), -60, 0);
        assertThat(keyedForces("water.glow")[0]).isBetween(4.0, 6.5);
        click("#clear-keys");
        assertThat(keyedForces("water.glow")).isEmpty();
    }

    @Test
    void theDialIsNoEditButIsSaved() throws PresetException {
        type("#sea-spread .number-field", "40");
        undo();

        dialTo(3);

        assertThat(read(() -> window.document().dirty().getValue())).isFalse();
        assertThat(undoName()).isEmpty();
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        assertThat(preset().get(Preset.SEA).get(Sea.SPREAD)).isEqualTo(40);
        assertThat(PresetFiles.open(saveAs("dial.json")).preset().get(Preset.FORCE))
                .isCloseTo(3, within(0.05));
    }

    @Test
    void inAStormAKeyIsSetAtTheStormsForce() {
        robot.interact(() -> {
            window.document()
                    .apply("Add storm", window.document().get().with(Preset.STORM, Optional.of(Storm.FORM.defaults())));
            window.view().seek(60);
        });
        pixels();

        click("#sea-spread-key");

        assertThat(keyedForces("sea.spread")).containsExactly(6.5);
        assertThat(preset().get(Preset.FORCE)).isEqualTo(7);
        assertThat(read(() -> window.view().stormPlaying().get())).isTrue();
    }

    @Test
    void theRampAtTheDialIsTheOneThatIsEdited() {
        open(Tool.RAMPS);
        click("#ramps-tint-key");
        dialTo(11);
        click("#ramps-tint-stop .shade-square");

        assertThat(keyedForces("ramps.tint")).hasSize(2);
        click("#ramps-tint .track-strip .key-handle");
        assertThat(preset().get(Preset.FORCE)).isEqualTo(7);
        assertThat(preset().get(Preset.RAMPS).get(Ramps.TINT))
                .isEqualTo(Ramps.FORM.defaults().get(Ramps.TINT));
    }

    @Test
    void aSwellTheEqualiserAndSoloEachChangeThePicture() {
        int[] before = pixels();
        click("#add-swell");
        int[] withSwell = pixels();
        assertThat(changedFraction(before, withSwell)).isGreaterThan(0.05);

        open(Tool.EQUALISER);
        drag(centreOf("#equaliser .key-handle", 2), 0, 55);
        int[] equalised = pixels();
        assertThat(preset().get(Preset.SEA).get(Sea.EQUALISER).get(2).get(EqualiserPoint.GAIN))
                .isLessThan(0.5);
        assertThat(changedFraction(withSwell, equalised)).isGreaterThan(0.05);

        click(centreOf("#solo .button", 1));
        await(() -> window.viewport()
                        .frame()
                        .getValue()
                        .orElseThrow()
                        .request()
                        .solo()
                        .high()
                < 1);
        assertThat(changedFraction(equalised, pixels())).isGreaterThan(0.3);
        click("#waves-workspace");
        assertThat(read(() -> window.view().soloedWavelengths().get())).isEqualTo(SeaState.ALL_WAVELENGTHS);
    }

    @Test
    void aChildMarksItsOverridesAndRevertsOrAppliesThem() throws PresetException {
        Path base = saveAs("base.json");
        menu("New Child");
        await(() -> window.document().get().parent().isPresent());
        type("#sea-spread .number-field", "40");
        type("#sea-ripples .number-field", "2");
        assertThat(read(() -> node("#sea-spread:overridden"))).isNotNull();

        click("#sea-spread-override");
        robot.clickOn("Revert");
        click("#sea-ripples-override");
        robot.clickOn("Apply to Parent");
        await(() -> window.document().overrides().getValue().equals(List.of("name")));

        assertThat(Difference.between(Preset.defaults(), PresetFiles.open(base).preset()))
                .map(Difference::path)
                .containsExactly("sea.ripples");
        assertThat(preset().get(Preset.SEA).get(Sea.SPREAD)).isEqualTo(25);
    }
}
