package spindrift.pipeline.check.measure;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.DoubleStream;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.sea.Sea;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.WindSound;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.sound.SoundBank;
import spindrift.simulation.sound.SoundSystem;

/**
 * The loudest that a wind gets anywhere on the dial, in dB below full scale.
 *
 * @param rms on the meter
 * @param peak of the wind's samples, after the master gain
 */
public record PeakLoudness(double force, double rms, double peak) {
    /** The seed only shuffles the gusts, so a new one must not add a finding or remove one. */
    private static final long SEED = Sea.FORM.defaults().get(Sea.SEED).longValue();

    private static final double TASTE_SECONDS = 10;
    private static final double LISTENING_SECONDS = 600;

    /** Tastes the force of each key of the mix, and then listens to the loudest. */
    static PeakLoudness of(WindSound mix, SoundBank sounds) {
        List<MixKey> keys = mix.get(WindSound.KEYS.keys());
        double loudest = DoubleStream.concat(
                        DoubleStream.of(KeyForm.FORCE.limits().high()),
                        keys.stream()
                                .mapToDouble(key -> Math.max(SoundSystem.SILENT_BELOW_FORCE, key.get(MixKey.FORCE))))
                .distinct()
                .mapToObj(force -> listen(mix, sounds, force, TASTE_SECONDS))
                .max(Comparator.comparing(PeakLoudness::rms))
                .orElseThrow()
                .force;
        return listen(mix, sounds, loudest, LISTENING_SECONDS);
    }

    private static PeakLoudness listen(WindSound mix, SoundBank sounds, double force, double seconds) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        SoundSystem sound =
                new SoundSystem(new SoundSystem.Inputs(force, mix, List.of(), WeatherZones.NONE, SEED, sounds));
        sound.restart(0);
        double rms = SoundClip.SILENCE;
        double peak = 0;
        for (int step = 1; step <= seconds * SoundSystem.STEPS_PER_SECOND; step++) {
            sound.step(step, List.of(), Optional.empty());
            rms = Math.max(rms, sound.rms());
            peak = Math.max(peak, sound.peak());
        }
        return new PeakLoudness(force, rms, SoundClip.decibels(peak * peak));
    }

    PeakLoudness raised(double decibels) {
        return new PeakLoudness(force, rms + decibels, peak + decibels);
    }
}
