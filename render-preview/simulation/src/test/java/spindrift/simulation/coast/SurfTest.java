package spindrift.simulation.coast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.coast.Breakers;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.Parameter;
import spindrift.presets.sea.Sea;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Orders;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.surf.Breaker;
import spindrift.simulation.sea.surf.SurfState;
import spindrift.simulation.sea.surf.SurfWaves;
import spindrift.simulation.sound.Voice;
import spindrift.simulation.world.FixedStepWorld;

/** A swell of 10 s against linear wave theory. On the plane beach the land is at −X, and the waterline at x = 0. */
class SurfTest {
    private static final double PERIOD = 10;
    private static final double GRAVITY = 9.81;
    private static final double SLOPE = 1 / 40.0;
    private static final double SIZE = 8000;
    private static final double MAX_HEIGHT = 100;
    private static final int SAMPLES = 257;

    @TempDir
    private Path folder;

    /** The swell comes from the east, turned by an angle in degrees. */
    private static Preset swell(double height, double angle) {
        return TestPresets.fromJson(
                "'force': 0, 'sea': {'swells': [{'height': %s, 'period': %s, 'direction': %s, 'spread': 5}]}"
                        .formatted(height, PERIOD, 90 + angle));
    }

    private Preset onGround(Preset preset, DoubleBinaryOperator ground) throws IOException {
        ByteBuffer raw = ByteBuffer.allocate(2 * SAMPLES * SAMPLES).order(ByteOrder.LITTLE_ENDIAN);
        for (int row = 0; row < SAMPLES; row++) {
            for (int column = 0; column < SAMPLES; column++) {
                double height = ground.applyAsDouble(
                        SIZE * (column / (SAMPLES - 1.0) - 0.5), SIZE * (row / (SAMPLES - 1.0) - 0.5));
                raw.putShort((short) Math.round(0xffff * Math.max(0, Math.min(1, 0.5 + 0.5 * height / MAX_HEIGHT))));
            }
        }
        Path file = Files.write(Files.createTempFile(folder, "ground", ".r16"), raw.array());
        return TestPresets.withCoast(preset, file, SIZE, -MAX_HEIGHT, MAX_HEIGHT);
    }

    private Preset onBeach(Preset preset) throws IOException {
        return onGround(preset, (x, z) -> -SLOPE * x);
    }

    private static <T> Preset withCoast(Preset preset, Parameter<Coast, T> parameter, T value) {
        return preset.update(Preset.COAST, coast -> coast.map(land -> land.with(parameter, value)));
    }

    private static WaveField waves(Preset preset) {
        WaveField waves = TestPresets.waves(preset, Quality.DRAFT, 0);
        waves.setBed(WorldAssets.of(preset).bed());
        return waves;
    }

    private static SurfWaves surf(Preset preset, SeaBed bed) {
        SurfState state = SeaState.of(preset).surf();
        return new SurfWaves(bed.surfMaps(state).orElseThrow(), state);
    }

    /** Solves the dispersion relation. */
    private static double wavenumber(double depth) {
        double deep = Math.pow(2 * Math.PI / PERIOD, 2) / GRAVITY;
        double number = deep;
        for (int step = 0; step < 200; step++) {
            number = (number + deep / Math.tanh(number * depth)) / 2;
        }
        return number;
    }

    private static double groupSpeed(double depth) {
        double twice = 2 * wavenumber(depth) * depth;
        return Math.PI / PERIOD / wavenumber(depth) * (1 + twice / Math.sinh(twice));
    }

    /** Returns four standard deviations of the water's height, along a stretch of z over five minutes. */
    private static double measuredHeight(WaveField waves, double x, double length) {
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
        for (double time = 0; time < 300; time += 3.7) {
            waves.setTime(time);
            for (int i = -20; i <= 20; i++) {
                double height = waves.height(x, length * i / 40);
                heights.accept(height);
                squares.accept(height * height);
            }
        }
        return 4 * Math.sqrt(squares.getAverage() - Math.pow(heights.getAverage(), 2));
    }

    @ParameterizedTest
    @CsvSource({"20, 3", "45, 6", "45, 2", "-35, 4"})
    void crestsTurnBySnellsLaw(double angle, double depth) throws IOException {
        WaveField waves = waves(onBeach(swell(0.4, angle)));
        double x = depth / SLOPE;
        double alongX = 0;
        double alongZ = 0;
        double mixed = 0;
        for (double time = 0; time < 200; time += 7.3) {
            waves.setTime(time);
            for (double z = -600; z < 600; z += 17) {
                double slopeX = waves.height(x + 1, z) - waves.height(x - 1, z);
                double slopeZ = waves.height(x, z + 1) - waves.height(x, z - 1);
                alongX += slopeX * slopeX;
                alongZ += slopeZ * slopeZ;
                mixed += slopeX * slopeZ;
            }
        }
        double measured = Math.toDegrees(Math.atan2(2 * mixed, alongX - alongZ) / 2);
        double snell =
                Math.toDegrees(Math.asin(Math.sin(Math.toRadians(angle)) * wavenumber(1000) / wavenumber(depth)));
        assertThat(measured).isCloseTo(snell, within(5.0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 12, 8, 4, 1.5})
    void wavesShoalAsLinearTheoryHasIt(double depth) throws IOException {
        double height = 0.4;
        double measured = measuredHeight(waves(onBeach(swell(height, 0))), depth / SLOPE, 3000);
        assertThat(measured).isCloseTo(height * Math.sqrt(groupSpeed(1000) / groupSpeed(depth)), withinPercentage(10));
    }

    /** Returns the depths at which the waves of five minutes break, and checks each one's height there. */
    private static DoubleSummaryStatistics breakingDepths(Preset preset) {
        SeaBed bed = WorldAssets.of(preset).bed();
        SurfWaves surf = surf(preset, bed);
        DoubleSummaryStatistics depths = new DoubleSummaryStatistics();
        for (double time = 0; time < 300; time += PERIOD) {
            surf.setTime(time);
            for (double x = 1000; x > 20; x--) {
                double depth = -bed.groundHeight(x, 0);
                Breaker wave = surf.breakerAt(x, 0, bed.effectiveDepth(x, 0), 1);
                if (wave.stage() >= 1) {
                    // The shore's maps are too coarse for the last metre of depth.
                    if (depth > 1) {
                        assertThat(wave.height() / depth).isCloseTo(0.78, withinPercentage(20));
                    }
                    depths.accept(depth);
                    break;
                }
            }
        }
        return depths;
    }

    /** Komar and Gaughan (1972) fitted the breakers' height to measurements. */
    @ParameterizedTest
    @ValueSource(doubles = {1.5, 4})
    void biggerWavesBreakFurtherOutAndComeInSets(double height) throws IOException {
        DoubleSummaryStatistics depths = breakingDepths(onBeach(swell(height, 0)));
        double breakerHeight = 0.39 * Math.pow(GRAVITY, 0.2) * Math.pow(PERIOD * height * height / 2, 0.4);
        assertThat(depths.getAverage()).isCloseTo(breakerHeight / 0.78, withinPercentage(20));
        assertThat(depths.getMax()).isGreaterThan(1.5 * depths.getMin());
    }

    /** Returns the densest foam of the breakers at an x, in a minute. */
    private static double foamSeen(Preset preset, double x) {
        SeaBed bed = WorldAssets.of(preset).bed();
        SurfWaves surf = surf(preset, bed);
        double densest = 0;
        for (double time = 0; time < 60; time += 0.3) {
            surf.setTime(time);
            densest = Math.max(densest, surf.foam(x, 0, bed.effectiveDepth(x, 0), 1));
        }
        return densest;
    }

    @Test
    void aReefBreaksWavesFarFromTheShore() throws IOException {
        Preset reef = onGround(
                swell(2.5, 0), (x, z) -> Math.max(-SLOPE * x, -1.2 - 0.1 * Math.max(0, Math.abs(x - 600) - 40)));
        assertThat(foamSeen(reef, 620)).isGreaterThan(0.5);
        assertThat(foamSeen(reef, 400)).isLessThan(0.05);
        assertThat(measuredHeight(waves(reef), 400, 1000))
                .isLessThan(0.7 * measuredHeight(waves(onBeach(swell(2.5, 0))), 400, 1000));
    }

    @Test
    void aRoughBedDoesNotCalmAnExposedShore() throws IOException {
        Preset rough = onGround(
                swell(1, 0),
                (x, z) -> Math.max(
                        -SLOPE * x,
                        -9 + 6 * Math.sin(x / 50 + Math.sin(z / 170)) * Math.sin(z / 60 + Math.sin(x / 130))));
        assertThat(measuredHeight(waves(rough), 100, 3000)).isGreaterThan(0.75);
    }

    @Test
    void theLeeOfAnIslandTenWavelengthsWideIsUnderHalfAsHigh() throws IOException {
        double radius = 5 * 2 * Math.PI / wavenumber(1000);
        Preset island = onGround(swell(2, 0), (x, z) -> 0.15 * (radius - Math.hypot(x, z)));
        double before = measuredHeight(waves(island), radius + 300, 600);
        assertThat(measuredHeight(waves(island), -radius - 300, 600)).isLessThan(0.5 * before);

        Preset unsheltered =
                withCoast(island, Coast.BREAKERS, Breakers.FORM.defaults().with(Breakers.SHELTER, 0.0));
        assertThat(measuredHeight(waves(unsheltered), -radius - 300, 600)).isGreaterThan(0.7 * before);
    }

    @Test
    void theLeeChangesSidesWhenTheWindSeaOutgrowsASwellFromTheOtherSide() throws IOException {
        Preset island = onGround(swell(1, 0), (x, z) -> 0.15 * (600 - Math.hypot(x, z)))
                .update(Preset.SEA, sea -> sea.with(Sea.DIRECTION, 270.0));
        WaveField calm = waves(island);
        WaveField gale = waves(island.with(Preset.FORCE, 8.0));
        assertThat(calm.significantHeight(-800, 0)).isLessThan(0.5 * calm.significantHeight(800, 0));
        assertThat(gale.significantHeight(800, 0)).isLessThan(0.5 * gale.significantHeight(-800, 0));

        SurfState before = SeaState.of(island).surf();
        for (double force = 0; force < 8; force += 0.005) {
            SurfState after = SeaState.of(island.with(Preset.FORCE, force)).surf();
            assertThat(after.strength()).isCloseTo(before.strength(), within(0.1));
            assertThat(after.source().bearing() == before.source().bearing() || after.strength() < 0.01)
                    .isTrue();
            before = after;
        }
    }

    @Test
    void deepWaterFarFromLandIsAsWithNoSurf() throws IOException {
        Preset preset = onBeach(swell(2, 20).with(Preset.FORCE, 7.0));
        WaveField withoutSurf = TestPresets.waves(preset, Quality.DRAFT, 0);
        withoutSurf.setBed(WorldAssets.of(preset).coast().orElseThrow().shore());
        WaveField waves = waves(preset);
        for (double z = -3000; z < 3000; z += 97) {
            assertThat(waves.height(3000, z)).isEqualTo(withoutSurf.height(3000, z));
        }
    }

    /** Returns the least x that the water reaches in two minutes. */
    private static double furthestUp(Preset preset) {
        WaveField waves = waves(preset);
        int furthest = 0;
        for (double time = 0; time < 120; time += 1.3) {
            waves.setTime(time);
            furthest = Math.min(
                    furthest,
                    IntStream.range(-200, 0)
                            .filter(x -> waves.height(x, 0) != 0)
                            .findFirst()
                            .orElse(0));
        }
        return furthest;
    }

    @Test
    void wavesRunUpTheSandAndTheTideMovesThem() throws IOException {
        Preset beach = onBeach(swell(2, 0));
        double runUp = furthestUp(beach);
        assertThat(runUp).isBetween(-50.0, -10.0);
        assertThat(furthestUp(withCoast(
                        beach, Coast.BREAKERS, Breakers.FORM.defaults().with(Breakers.RUN_UP, 0.0))))
                .isGreaterThan(-2);
        assertThat(furthestUp(withCoast(beach, Coast.TIDE, 2.0))).isCloseTo(runUp - 2 / SLOPE, within(12.0));
    }

    private static double driftOfABoat(Preset preset) {
        Ship boat = TestPresets.ship(Hull.BOAT, 130, 0, 270)
                .with(Ship.ORDERS, Orders.COURSE)
                .with(Ship.SAILS, Sails.FURLED);
        FixedStepWorld world = TestPresets.started(preset.with(Preset.SHIPS, List.of(boat)));
        world.advanceTo(60);
        return 130 - world.placement(world.fleet().ships().get(0)).getTranslation(new Vector3d()).x;
    }

    @Test
    void breakersCarryABoatIn() throws IOException {
        assertThat(driftOfABoat(onBeach(swell(3.5, 0)))).isGreaterThan(25 + Math.abs(driftOfABoat(swell(3.5, 0))));
    }

    /** The listener stands at the origin. */
    private static List<Voice> breakersHeard(Preset preset) {
        FixedStepWorld world = TestPresets.started(preset);
        List<Voice> heard = new ArrayList<>();
        for (int second = 4; second <= 60; second += 4) {
            world.advanceTo(second);
            world.sound().voices().stream()
                    .filter(voice -> voice.event().clip().name().startsWith("breaker"))
                    .forEach(heard::add);
        }
        return heard;
    }

    @Test
    void theSurfIsHeardWhereItBreaksAndIsLouderWhenHigher() throws IOException {
        List<Voice> low = breakersHeard(onBeach(swell(1, 0)));
        List<Voice> high = breakersHeard(onBeach(swell(3, 0)));
        assertThat(low)
                .hasSizeGreaterThan(30)
                .allMatch(voice -> voice.position().x() >= 0 && voice.position().x() < 4 / SLOPE);
        assertThat(meanGain(high)).isGreaterThan(1.5 * meanGain(low));
        assertThat(breakersHeard(withCoast(onBeach(swell(1, 0)), Coast.TIDE, 30.0)))
                .isEmpty();
    }

    private static double meanGain(List<Voice> voices) {
        return voices.stream()
                .mapToDouble(voice -> voice.event().gain())
                .average()
                .orElseThrow();
    }
}
