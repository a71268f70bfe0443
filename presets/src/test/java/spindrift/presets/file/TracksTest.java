package spindrift.presets.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.diff.Difference;
import spindrift.presets.form.Group;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.sea.EqualiserPoint;
import spindrift.presets.sea.Sea;
import spindrift.presets.sky.Sky;
import spindrift.presets.track.KeyableSetting;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;

class TracksTest {
    private static final String GLOW =
            "'tracks': {'water.glow': [{'force': 2, 'value': 0.2}, {'force': 10, 'value': 1.5}]}";

    private static Preset read(String fields) throws PresetException {
        return Samples.read(Samples.with(fields)).preset();
    }

    private static String track(String path, String atTwo, String atTen) {
        return "'tracks': {'%s': [{'force': 10, 'value': %s}, {'force': 2, 'value': %s}]}"
                .formatted(path, atTen, atTwo);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.2", "2, 0.2", "6, 0.85", "10, 1.5", "12, 1.5"})
    void aKeyedNumberFollowsTheForceAndHoldsBeyondItsKeys(double force, double glow) throws PresetException {
        Preset preset = read("'water': {'glow': 9}, " + GLOW);

        assertThat(preset.atForce(force).get(Preset.WATER).get(Water.GLOW)).isEqualTo(glow);
    }

    @Test
    void aBearingTurnsTheShortWayRound() throws PresetException {
        Preset preset = read(track("sea.direction", "350", "30"));

        assertThat(Stream.of(3, 4, 6)
                        .map(force -> preset.atForce(force).get(Preset.SEA).get(Sea.DIRECTION)))
                .containsExactly(355.0, 0.0, 10.0);
    }

    /** The expected colours are those of CSS Color 4's {@code color-mix(in oklab, a, b)}. */
    @ParameterizedTest
    @CsvSource({"#000000, #ffffff, #636363", "#ff0000, #0000ff, #8c53a2"})
    void coloursBlendInOklab(String from, String to, String halfway) throws PresetException {
        String stops = "{'stops': [{'at': 0, 'color': '%s'}]}";
        Preset color = read(track("sky.tint", "'" + from + "'", "'" + to + "'")).atForce(6);
        Preset ramp = read(track("ramps.tint", stops.formatted(from), stops.formatted(to)))
                .atForce(6);

        assertThat(color.get(Preset.SKY).get(Sky.TINT).hex()).isEqualTo(halfway);
        assertThat(ramp.get(Preset.RAMPS).get(Ramps.TINT).at(0.5).hex()).isEqualTo(halfway);
    }

    @ParameterizedTest
    @ValueSource(strings = {"linear", "smooth", "constant"})
    void rampsWithDifferentStopsCrossFade(String blend) throws PresetException {
        String first = "{'blend': '" + blend
                + "', 'stops': [{'at': 0, 'value': 0}, {'at': 0.5, 'value': 0.2}, {'at': 0.5, 'value': 0.8}, {'at': 1, 'value': 1}]}";
        Preset preset =
                read(track("ramps.opacity", first, "{'stops': [{'at': 0.2, 'value': 1}, {'at': 0.7, 'value': 0}]}"));
        DoubleFunction<Ramp<Double>> ramp =
                force -> preset.atForce(force).get(Preset.RAMPS).get(Ramps.OPACITY);

        for (double position : new double[] {0, 0.1, 0.33, 0.49, 0.51, 0.8, 1}) {
            double expected =
                    0.75 * ramp.apply(2).at(position) + 0.25 * ramp.apply(10).at(position);
            assertThat(ramp.apply(4).at(position)).isCloseTo(expected, within(0.003));
        }
    }

    @Test
    void everyNumberColourAndRampOfTheLookCanBeKeyedAndSaved() throws PresetException {
        Preset preset = read("'coast': {}, 'sea': {'swells': [{}], 'equaliser': [{'wavelength': 9}]}");
        List<String> paths =
                KeyableSetting.allIn(preset).stream().map(KeyableSetting::path).toList();
        for (String path : paths) {
            preset = keyedAtFive(KeyableSetting.find(preset, path).orElseThrow());
        }

        assertThat(paths)
                .contains(
                        "sea.spread",
                        "sea.swell.share",
                        "sea.swells[0].period",
                        "sea.equaliser[0].gain",
                        "ramps.foam",
                        "water.foamColor",
                        "water.foamMaps.size",
                        "sky.exposure",
                        "coast.surf.width",
                        "wake.decay");
        Opened again = Samples.read(PresetJson.write(preset));
        assertThat(again.warnings()).isEmpty();
        assertThat(again.preset()).isEqualTo(preset);
        assertThat(KeyableSetting.allIn(again.preset()))
                .allMatch(setting -> setting.track().isPresent());
    }

    private static <G extends Group<G>, T> Preset keyedAtFive(KeyableSetting<Preset, G, T> setting) {
        return setting.withTrack(
                setting.trackForm().track(List.of(setting.trackForm().key(5, setting.value()))));
    }

    @Test
    void theSavedTextDependsOnTheForceInOneLineOnly() throws PresetException {
        Preset preset = read(GLOW);

        assertThat(PresetJson.write(preset.atForce(3)).replace("\n  \"force\": 3,", "\n  \"force\": 7,"))
                .isEqualTo(PresetJson.write(preset));
    }

    @Test
    void aStormMovesKeyedValuesAndAKeyedSun() throws PresetException {
        Preset preset = read("'storm': {'keys': [{'time': 0, 'force': 2}, {'time': 100, 'force': 10}]}, "
                + track("sky.sunHeight", "10", "50"));

        assertThat(preset.at(25).get(Preset.SKY).get(Sky.SUN_HEIGHT)).isEqualTo(20);
    }

    @Test
    void aTrackFollowsAnEqualiserPointThatWasOutOfOrder() throws PresetException {
        Preset preset = read("'sea': {'equaliser': [{'wavelength': 50}, {'wavelength': 5}]}, "
                + track("sea.equaliser[0].gain", "2", "2"));

        assertThat(preset.get(Preset.SEA).get(Sea.EQUALISER))
                .map(point -> point.get(EqualiserPoint.GAIN))
                .containsExactly(1.0, 2.0);
    }

    @Test
    void aTrackForNoSettingIsAWarningAndSurvivesASave() throws PresetException {
        Opened opened = Samples.read(Samples.with(track("water.glwo", "1", "2")));

        assertThat(opened.warnings()).singleElement().asString().contains("tracks.water.glwo", "\"water.glow\"");
        assertThat(PresetJson.write(opened.preset())).contains("water.glwo");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            [{'force': 2, 'value': 99}]                             | tracks.water.glow[0].value: found 99, but it must be a number from 0 to 10
            [{'force': 2}]                                          | tracks.water.glow[0].value: found nothing
            [{'force': 2, 'value': 1}, {'force': 2, 'value': 2}]    | tracks.water.glow[1].force: found 2 a second time
            []                                                      | tracks.water.glow: found 0 entries
            """)
    void aBadKeyIsNamed(String keys, String message) {
        assertThatThrownBy(() -> read("'tracks': {'water.glow': " + keys + "}")).hasMessageContaining(message);
    }

    @Test
    void aDiffListsKeysAndEachDifferenceCanBeReverted() throws PresetException {
        Preset keyed = read(GLOW);
        Preset changed = read(track("water.glow", "0.2", "2"));

        assertThat(Difference.between(keyed, changed)).singleElement().satisfies(difference -> {
            assertThat(difference.path()).isEqualTo("tracks.water.glow[1].value");
            assertThat(difference.revert().apply(changed)).isEqualTo(keyed);
        });
        assertThat(Difference.between(Preset.defaults(), keyed)).singleElement().satisfies(difference -> {
            assertThat(difference.second()).isEqualTo("keyed at force 2, 10");
            assertThat(difference.revert().apply(keyed)).isEqualTo(Preset.defaults());
        });
        assertThat(Difference.between(keyed, keyed.atForce(3)))
                .map(Difference::path)
                .containsExactly("force");
    }

    @Test
    void aVersion1FieldDoesNotTakeOnANewMeaning() throws PresetException {
        String text =
                Samples.version1("'tracks': ['theme.ogg'], 'extends': 'Level', 'sea': {'swells': [{'height': 3}]}");

        Opened opened = Samples.read(text);

        assertThat(Difference.between(
                        Samples.read(Samples.version1("'force': 5"))
                                .preset()
                                .with(Preset.FORCE, opened.preset().get(Preset.FORCE)),
                        opened.preset()))
                .isEmpty();
        assertThat(opened.warnings()).hasSize(3);
        Opened saved = Samples.read(PresetJson.write(opened.preset()));
        assertThat(saved.preset()).isEqualTo(opened.preset());
        assertThat(PresetJson.write(saved.preset())).contains("theme.ogg", "Level");
    }
}
