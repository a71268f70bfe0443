package spindrift.renderer.soundoutput;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Attenuation;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindLayer;
import spindrift.presets.wind.WindSound;
import spindrift.simulation.TestPresets;
import spindrift.simulation.TestSounds;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.io.sound.SoundReader;
import spindrift.simulation.io.sound.SoundRole;

class WavMixdownTest {
    @TempDir
    Path folder;

    private SoundClip mix(Preset preset, double seconds) throws Exception {
        Path file = folder.resolve("mix.wav");
        WavMixdown.record(preset, WorldAssets.of(preset), seconds, OptionalDouble.empty(), file, done -> {});
        return SoundRole.OVERLAY.read(file.toString());
    }

    @Test
    void aHurricaneDoesNotClip() throws Exception {
        mix(TestPresets.at(12), 60);

        assertThat(SoundReader.measure(folder.resolve("mix.wav").toString()).peak())
                .isBetween(-12.0, -0.5);
    }

    /** Every file is a low tone that starts and stops at its crest, so any click stands out as a step. */
    @Test
    void loopsAndOverlaysComeAndGoWithNoClick() throws Exception {
        String tone = TestSounds.wav(
                        folder.resolve("tone.wav"), 48_000, 2.01, time -> 0.5 * Math.cos(2 * Math.PI * 50 * time))
                .toString();
        WindLayer layer = WindLayer.OVERLAYS.stream()
                .reduce(
                        WindLayer.FORM.defaults().with(WindLayer.LOOP, tone),
                        (some, overlay) -> some.with(overlay, tone),
                        (first, second) -> first);
        Preset preset = TestPresets.withSound(
                TestPresets.withWind(TestPresets.at(8), Wind.EMITTERS, List.of()),
                sound -> sound.with(WindSound.BREEZY, layer)
                        .with(WindSound.WINDY, layer)
                        .with(WindSound.GUSTY, layer));

        float[] left = mix(preset, 30).left();

        double peak = IntStream.range(0, left.length)
                .mapToDouble(i -> Math.abs(left[i]))
                .max()
                .orElseThrow();
        double step = IntStream.range(1, left.length)
                .mapToDouble(i -> Math.abs(left[i] - left[i - 1]))
                .max()
                .orElseThrow();
        assertThat(step / peak)
                .as("the tone's own steepest step is 2π·50/48000")
                .isBetween(0.003, 0.012);
    }

    @Test
    void aSoundToStarboardIsHeardOnTheRight() throws Exception {
        Emitter abeam = Emitter.FORM
                .defaults()
                .with(Emitter.ON, Mount.WORLD)
                .with(Emitter.POSITION, new Pair(-10, 30))
                .with(Emitter.FOLLOW, 0.0)
                .with(Emitter.TABLE, List.of(EmitterRow.of(-6, 1, 1)));

        SoundClip heard = mix(TestPresets.withWind(TestPresets.at(0), Wind.EMITTERS, List.of(abeam)), 5);

        ToDoubleFunction<float[]> energy = side -> IntStream.range(0, side.length)
                .mapToDouble(i -> side[i] * side[i])
                .sum();
        assertThat(energy.applyAsDouble(heard.right()))
                .isGreaterThan(4 * energy.applyAsDouble(heard.left()))
                .isPositive();
    }

    @Test
    void aPitchAndAnAttenuationCurveAreHeard() throws Exception {
        String tone = TestSounds.wav(
                        folder.resolve("tone.wav"), 48_000, 1, time -> 0.1 * Math.sin(2 * Math.PI * 200 * time))
                .toString();
        Emitter far = Emitter.FORM
                .defaults()
                .with(Emitter.ON, Mount.WORLD)
                .with(Emitter.POSITION, new Pair(0, -200))
                .with(Emitter.SOUNDS, List.of(tone))
                .with(Emitter.FOLLOW, 0.0)
                .with(Emitter.PITCH, new Pair(12, 12))
                .with(Emitter.TABLE, List.of(EmitterRow.of(-20, 0.5, 0.5)));
        Attenuation flat = Attenuation.FORM.defaults().update(Attenuation.KEYS.keys(), keys -> keys.subList(0, 1));

        SoundClip inverse = mix(TestPresets.withWind(TestPresets.empty(0), Wind.EMITTERS, List.of(far)), 4);
        SoundClip own = mix(
                TestPresets.withWind(
                        TestPresets.empty(0), Wind.EMITTERS, List.of(far.with(Emitter.ATTENUATION, Optional.of(flat)))),
                4);

        assertThat(own.rms() / inverse.rms())
                .as("200 m is ten times the 20 m of full volume")
                .isCloseTo(10, within(0.5));
        assertThat(IntStream.range(48_000, 144_000)
                        .filter(i -> own.left()[i] > 1e-4 && own.left()[i - 1] <= 1e-4)
                        .count())
                .isBetween(760L, 810L);
    }
}
