package spindrift.pipeline.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.sea.SeaKey;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;
import spindrift.simulation.math.FloatGrid;

class KeyedBakeTest {
    @TempDir
    Path folder;

    private FloatGrid red(String file) throws AssetException {
        return ImageFiles.read(folder.resolve(file).toString(), new ImageLimits(8193, 4))
                .channel(0);
    }

    @Test
    void aBakeHasKeyedValuesAtItsForceAndOverAllForces() throws Exception {
        Preset preset = TestPresets.fromJson("""
                'force': 3, 'tracks': {
                  'ramps.opacity': [{'force': 0, 'value': {'stops': [{'at': 0, 'value': 0}]}}, {'force': 12, 'value': {'stops': [{'at': 0, 'value': 1}]}}],
                  'water.glow': [{'force': 2, 'value': 0.2}, {'force': 10, 'value': 1.5}]}""");

        TestBakes.write(preset, TestBakes.SMALL.with(BakeSettings.FRAMES, new Pair(0, 0)), folder);

        assertThat((double) red("ramps/opacity.png").get(100, 0)).isCloseTo(0.25, within(0.004));
        assertThat((double) red("ramps/opacity-by-force.png").get(100, 90)).isCloseTo(0.75, within(0.004));
        assertThat(Files.readAllLines(folder.resolve("tracks.csv")))
                .startsWith("force,water.glow")
                .contains("6,0.85");
        assertThat(Manifest.open(folder.resolve(Manifest.FILE)).files())
                .contains("tracks.csv", "ramps/opacity-by-force.png");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 2, 7})
    void theSetsHoldALongSwellAndTheWindSea(double force) {
        Preset preset = TestPresets.fromJson("'sea': {'swells': [{'height': 2, 'period': 14}]}")
                .atForce(force);
        double windSea = preset.seaState().get(SeaKey.HEIGHT);

        List<Manifest.WaveSet> sets =
                TestBakes.plan(preset, TestBakes.SMALL).manifest().seas().get(0).sets();

        assertThat(sets.stream().mapToDouble(Manifest.WaveSet::height).reduce(0, Math::hypot))
                .isCloseTo(Math.hypot(2, windSea), withinPercentage(1));
        // The swell is 306 m long.
        assertThat(sets.get(0).tile()).isGreaterThan(5 * 306);
        assertThat(sets.get(sets.size() - 1).shortestWave())
                .isLessThan(0.5 * (windSea == 0 ? 306 : preset.seaState().get(SeaKey.SURFACE_SCALE)));
    }
}
