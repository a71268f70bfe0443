package spindrift.simulation.wind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.FloatBuffer;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.ship.Hull;
import spindrift.presets.wind.Listener;
import spindrift.presets.wind.VorticleKind;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.presets.wind.Zone;
import spindrift.presets.wind.ZoneLayer;
import spindrift.preview.Quality;
import spindrift.simulation.TestPresets;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sound.ListenerPose;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.world.FixedStepWorld;
import spindrift.simulation.world.World;

class WindTest {
    private static DoubleSummaryStatistics levels(Preset preset) throws Exception {
        return TestPresets.rehearse(preset, 120, sound -> {}).levels().stream()
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 2, 4, 7, 9.5, 12})
    void theWindAveragesItsForcesBeaufortSpeed(double force) {
        DoubleSummaryStatistics speeds = new DoubleSummaryStatistics();
        FixedStepWorld world = TestPresets.started(TestPresets.empty(force));
        for (int step = 1; step <= 300 * SoundSystem.STEPS_PER_SECOND; step++) {
            world.advanceTo(step * FixedStepWorld.STEP_SECONDS);
            speeds.accept(world.wind().field().speed());
        }

        assertThat(speeds.getAverage()).isCloseTo(0.836 * Math.pow(force, 1.5), withinPercentage(6));
    }

    @Test
    void theDefaultsRunFromALightBreezeAtMinusFortyToGustsAtMinusSix() throws Exception {
        assertThat(levels(TestPresets.at(2)).getAverage()).isCloseTo(-40, within(1.5));
        assertThat(levels(TestPresets.at(12)).getMax()).isCloseTo(-6, within(1.5));
    }

    @Test
    void theMeterReadsTheWindBeforeTheMasterGain() throws Exception {
        Preset instant = TestPresets.withSound(
                TestPresets.at(7),
                sound -> sound.with(WindSound.ATTACK, 0.0)
                        .with(WindSound.RELEASE, 0.0)
                        .with(WindSound.MASTER, -60.0));

        TestPresets.rehearse(instant, 3, sound -> {
            FloatBuffer bus = sound.currentBlock().ambientSamples();
            assertThat(sound.rms())
                    .isCloseTo(
                            10
                                    * Math.log10(IntStream.range(0, bus.limit())
                                            .mapToDouble(i -> bus.get(i) * bus.get(i))
                                            .average()
                                            .orElseThrow()),
                            within(1e-3));
        });
    }

    @Test
    void aZoneScalesTheWavesByPositionAndTheWindByTheListenersPosition() throws Exception {
        Preset open = TestPresets.withShips(7, TestPresets.anchored(Hull.BRIG, 0, 0, 0));
        Preset sheltered = TestPresets.withWind(
                open, Wind.ZONES, List.of(Zone.FORM.defaults().with(Zone.LAYER, ZoneLayer.OUTSIDE)));
        World inside = new World(sheltered, Quality.DRAFT, 0);
        WaveField unsheltered = new World(open, Quality.DRAFT, 0).surface().waves();

        for (Map.Entry<Integer, Double> factor :
                Map.of(100, 0.3, 225, 0.65, 400, 1.0).entrySet()) {
            assertThat(inside.surface().waves().displacement(factor.getKey(), 0, new Vector3d()).y)
                    .isCloseTo(
                            factor.getValue() * unsheltered.displacement(factor.getKey(), 0, new Vector3d()).y,
                            within(1e-6));
        }
        assertThat(levels(sheltered).getAverage()).isCloseTo(levels(open).getAverage() - 10, within(0.01));
    }

    @Test
    void aListenerAtAHighCameraHearsAStrongerWind() {
        ToDoubleFunction<Listener> heard = listener -> {
            FixedStepWorld world = TestPresets.started(
                    TestPresets.withSound(TestPresets.at(4), sound -> sound.with(WindSound.LISTENER, listener)));
            world.sound().setCamera(() -> new ListenerPose(new Vector3d(0, 500, 0), new Vector3d(0, 0, -1)));
            world.advanceTo(16);
            return world.sound().levelHistory().stream()
                    .mapToDouble(Double::doubleValue)
                    .average()
                    .orElseThrow();
        };

        assertThat(heard.applyAsDouble(Listener.CAMERA)).isGreaterThan(heard.applyAsDouble(Listener.SHIP) + 3);
    }

    @ParameterizedTest
    @CsvSource({"VORTEX, 0, 0, -10", "BLAST, 10, 0, 0", "GUST, 0, 0, 6.4", "UPDRAUGHT, 0, 6.4, 0"})
    void anEddyBlowsInsideItsRadiusAndNotOutside(VorticleKind kind, double x, double y, double z) {
        Eddy eddy = new Eddy(kind, new Vector3d(), Math.sqrt(5), 10);
        Vector3d sum = new Vector3d();

        eddy.addTo(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1), sum);
        eddy.addTo(new Vector3d(3, 0, 0), new Vector3d(0, 0, 1), sum);

        assertThat(sum.distance(x, y, z)).isLessThan(0.05);
    }
}
