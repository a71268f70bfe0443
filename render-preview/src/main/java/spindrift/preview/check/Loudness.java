package spindrift.preview.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.DoubleStream;
import spindrift.presets.Preset;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.preview.sea.SeaBed;
import spindrift.preview.sound.Clip;
import spindrift.preview.sound.SoundBank;
import spindrift.preview.wind.Air;

/**
 * The loudest that a wind gets anywhere on the dial, in dB below full scale.
 *
 * @param rms on the meter
 * @param peak of the wind's samples, after the master gain
 */
public record Loudness(double force, double rms, double peak) {
    private static final double TASTE_SECONDS = 10;
    private static final double LISTENING_SECONDS = 600;

    /** Tastes the force of each key of the mix, and then listens to the loudest. */
    static Loudness of(Preset preset, SoundBank sounds) {
        List<MixKey> keys = preset.get(Preset.WIND).get(Wind.SOUND).get(WindSound.KEYS.keys());
        double loudest = DoubleStream.concat(
                        DoubleStream.of(KeyForm.FORCE.limits().high()),
                        keys.stream().mapToDouble(key -> Math.max(Air.CALM, key.get(MixKey.FORCE))))
                .distinct()
                .mapToObj(force -> listen(preset, sounds, force, TASTE_SECONDS))
                .max(Comparator.comparing(Loudness::rms))
                .orElseThrow()
                .force;
        return listen(preset, sounds, loudest, LISTENING_SECONDS);
    }

    private static Loudness listen(Preset preset, SoundBank sounds, double force, double seconds) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Air air = new Air();
        air.edit(preset.with(Preset.FORCE, force), sounds, SeaBed.NONE);
        air.restart(0);
        double rms = Clip.SILENCE;
        double peak = 0;
        for (int step = 1; step <= seconds * Air.STEPS_TO_A_SECOND; step++) {
            air.step(step, List.of(), Optional.empty());
            rms = Math.max(rms, air.rms());
            peak = Math.max(peak, air.peak());
        }
        return new Loudness(force, rms, Clip.decibels(peak * peak));
    }

    Loudness raised(double decibels) {
        return new Loudness(force, rms + decibels, peak + decibels);
    }
}
