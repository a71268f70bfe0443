package spindrift.preview.wind;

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
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.wind.Listener;
import spindrift.presets.wind.VorticleKind;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.presets.wind.Zone;
import spindrift.presets.wind.ZoneLayer;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.camera.Eye;
import spindrift.preview.camera.Outlook;
import spindrift.preview.camera.View;
import spindrift.preview.sea.Waves;
import spindrift.preview.ship.Fleet;
import spindrift.preview.world.World;

class AirTest {
    private static DoubleSummaryStatistics levels(Preset preset) throws Exception {
        return Seas.rehearse(preset, 120, air -> {}).levels().stream()
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 2, 4, 7, 9.5, 12})
    void theWindAveragesItsForcesBeaufortSpeed(double force) throws Exception {
        DoubleSummaryStatistics speeds = new DoubleSummaryStatistics();
        Seas.rehearse(Seas.at(force), 300, air -> speeds.accept(air.field().speed()));

        assertThat(speeds.getAverage()).isCloseTo(0.836 * Math.pow(force, 1.5), withinPercentage(6));
    }

    @Test
    void theDefaultsRunFromALightBreezeAtMinusFortyToGustsAtMinusSix() throws Exception {
        assertThat(levels(Seas.at(2)).getAverage()).isCloseTo(-40, within(1.5));
        assertThat(levels(Seas.at(12)).getMax()).isCloseTo(-6, within(1.5));
    }

    @Test
    void theMeterReadsTheBusAndKnowsNothingOfTheMasterGain() throws Exception {
        Preset instant = Seas.withSound(
                Seas.at(7),
                sound -> sound.with(WindSound.ATTACK, 0.0)
                        .with(WindSound.RELEASE, 0.0)
                        .with(WindSound.MASTER, -60.0));

        Seas.rehearse(instant, 3, air -> {
            FloatBuffer bus = air.block().bus();
            assertThat(air.rms())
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
    void attackAndReleaseAreTimeConstants() {
        WindSound sound = WindSound.FORM.defaults().with(WindSound.ATTACK, 0.1).with(WindSound.RELEASE, 1.0);
        Meter meter = new Meter();
        meter.read(0, sound, 0.1);

        meter.read(1, sound, 0.1);
        double risen = meter.rms();
        assertThat(risen).isCloseTo(10 * Math.log10(1 - 1 / Math.E), within(1e-9));
        meter.read(0, sound, 1);
        assertThat(meter.rms() - risen).isCloseTo(-10 * Math.log10(Math.E), within(1e-9));
    }

    @Test
    void aZoneScalesTheWavesByPlaceAndTheWindAndTheWeatherByTheListeners() throws Exception {
        Preset open = Seas.withShips(7, Seas.anchored(Hull.BRIG, 0, 0, 0));
        Preset sheltered = Seas.withWind(
                open,
                Wind.ZONES,
                List.of(Zone.FORM.defaults().with(Zone.LAYER, ZoneLayer.OUTSIDE).with(Zone.HAZE, 0.5)));
        World inside = new World(sheltered, Quality.DRAFT, 0);
        Waves usual = new World(open, Quality.DRAFT, 0).surface().waves();

        for (Map.Entry<Integer, Double> factor :
                Map.of(100, 0.3, 225, 0.65, 400, 1.0).entrySet()) {
            assertThat(inside.surface().waves().displacement(factor.getKey(), 0, new Vector3d()).y)
                    .isCloseTo(
                            factor.getValue() * usual.displacement(factor.getKey(), 0, new Vector3d()).y, within(1e-6));
        }
        assertThat(levels(sheltered).getAverage()).isCloseTo(levels(open).getAverage() - 10, within(0.01));
        assertThat(Outlook.of(inside, Eye.of(View.ORBIT.camera(), inside))
                        .weather()
                        .get(WeatherKey.HAZE))
                .isEqualTo(open.weather().get(WeatherKey.HAZE) + 0.5);
    }

    @Test
    void aListenerAtAHighCameraHearsAStrongerWind() {
        ToDoubleFunction<Listener> heard = listener -> {
            Fleet fleet = new World(
                            Seas.withSound(Seas.at(4), sound -> sound.with(WindSound.LISTENER, listener)),
                            Quality.DRAFT,
                            0)
                    .fleet();
            fleet.air().setCamera(new Ears(new Vector3d(0, 500, 0), new Vector3d(0, 0, -1)));
            fleet.advanceTo(16);
            return fleet.air().trace().stream()
                    .mapToDouble(Double::doubleValue)
                    .average()
                    .orElseThrow();
        };

        assertThat(heard.applyAsDouble(Listener.CAMERA)).isGreaterThan(heard.applyAsDouble(Listener.SHIP) + 3);
    }

    @ParameterizedTest
    @CsvSource({"VORTEX, 0, 0, -10", "BLAST, 10, 0, 0", "GUST, 0, 0, 6.4", "UPDRAUGHT, 0, 6.4, 0"})
    void aVorticleBlowsItsOwnWayInsideAndNotOutside(VorticleKind kind, double x, double y, double z) {
        Eddy eddy = new Eddy(kind, new Vector3d(), Math.sqrt(5), 10);
        Vector3d sum = new Vector3d();

        eddy.addTo(new Vector3d(1, 0, 0), new Vector3d(0, 0, 1), sum);
        eddy.addTo(new Vector3d(3, 0, 0), new Vector3d(0, 0, 1), sum);

        assertThat(sum.distance(x, y, z)).isLessThan(0.05);
    }
}
