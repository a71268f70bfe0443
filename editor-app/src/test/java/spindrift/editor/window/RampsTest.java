package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import javafx.scene.image.Image;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import spindrift.editor.tool.Tool;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Parameter;
import spindrift.presets.ramp.Blend;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.water.Ramps;

class RampsTest extends WindowTestBase {
    @BeforeEach
    void showRamps() {
        open(Tool.RAMPS);
    }

    private <V> Ramp<V> ramp(Parameter<Ramps, Ramp<V>> which) {
        return preset().get(Preset.RAMPS).get(which);
    }

    @Test
    void draggingAStopChangesThePresetAndThePicture() {
        int[] before = pixels();
        drag(centreOf("#ramps-tint .stop-handle", 0), 420, 0);
        Ramp<Rgb> tint = ramp(Ramps.TINT);
        assertThat(tint.stops().get(0).get(tint.form().at())).isBetween(0.7, 0.95);
        assertThat(undoName()).isEqualTo("Move stop");
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.05);
    }

    @Test
    void editsInTheColourPickerAreLiveAndMergeIntoOneStep() {
        int[] before = pixels();
        click(centreOf("#ramps-tint .stop-handle", 1));
        drag(centreOf("#ramps-tint-stop .shade-square"), 60, -20);
        drag(centreOf("#ramps-tint-stop .hue-strip"), 0, -80);
        Rgb deep = ramp(Ramps.TINT).at(1);
        assertThat(deep.red()).isGreaterThan(2 * deep.blue());
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.3);

        type("#ramps-tint-stop .hex-field", "#204060");
        assertThat(ramp(Ramps.TINT).at(1)).isEqualTo(Rgb.of(0x204060));
        undo();
        undo();
        assertThat(preset()).isEqualTo(Preset.defaults());
    }

    @Test
    void aDoubleClickAddsAStopAndLeavesTheRampAsItWas() {
        Ramp<Double> before = ramp(Ramps.OPACITY);
        robot.doubleClickOn(centreOf("#ramps-opacity .ramp-bar"));
        assertThat(ramp(Ramps.OPACITY).stops()).hasSize(3);
        assertThat(ramp(Ramps.OPACITY).at(0.3)).isCloseTo(before.at(0.3), within(1e-3));
    }

    @Test
    void theToolsActOnTheRampThatWasTouchedLast() {
        Ramp<Rgb> before = ramp(Ramps.FOAM);
        click("#ramps-foam .ramp-name");
        click("#ramps-foam-reverse");
        click("#ramps-foam-distribute");
        click("#ramps-foam-blend-choice");
        robot.clickOn("Constant");
        assertThat(ramp(Ramps.FOAM))
                .isEqualTo(before.reversed().distributed().with(before.form().blend(), Blend.CONSTANT));
    }

    @Test
    void theStripUnderTheFoamRampShowsMostFoamWhereTheRampIsBrightest() {
        pixels();
        assertThat(stripBrightness(0.9)).isGreaterThan(stripBrightness(0.05) + 0.2);

        click("#ramps-foam .ramp-name");
        click("#ramps-foam-reverse");

        assertThat(stripBrightness(0.05)).isGreaterThan(stripBrightness(0.9) + 0.2);
    }

    private double stripBrightness(double position) {
        return read(() -> {
            Image image = node(".foam-strip").snapshot(null, null);
            int left = (int) (position * image.getWidth());
            return IntStream.range(0, 40 * 20)
                    .mapToDouble(i -> image.getPixelReader()
                            .getColor(left + i % 40, i / 40)
                            .getBrightness())
                    .average()
                    .orElseThrow();
        });
    }

    @Test
    void aFoamStopHasASliderForEachMap() {
        click(centreOf("#ramps-foam .stop-handle", 0));
        type("#color-Sparse .number-field", "0.6");

        assertThat(preset().get(Preset.RAMPS).get(Ramps.FOAM).at(0)).isEqualTo(new Rgb(0, 153, 0));
    }
}
