package spindrift.pipeline.check.measure;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.DoubleStream;
import spindrift.presets.form.Quantity;
import spindrift.presets.sea.Sea;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.SeaSound;
import spindrift.presets.wind.WindSound;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.sound.SeaEvents;
import spindrift.simulation.sound.SoundBank;
import spindrift.simulation.sound.SoundSystem;

/**
 * The wind's maximum loudness over all forces, in dB relative to full scale.
 *
 * @param rms the highest meter reading
 * @param peak the highest sample, after the master gain
 */
public record PeakLoudness(double force, double rms, double peak) {
    /** The seed is fixed, so that changing a preset's seed cannot add or remove a finding. */
    private static final long SEED = Sea.FORM.defaults().get(Sea.SEED).longValue();

    private static final double SHORT_RUN_SECONDS = 10;
    private static final double LONG_RUN_SECONDS = 600;

    /** Measures each key of the mix briefly, and then measures the loudest one for longer. */
    static PeakLoudness of(WindSound mix, SoundBank sounds) {
        List<MixKey> keys = mix.get(WindSound.KEYS.keys());
        double loudest = DoubleStream.concat(
                        DoubleStream.of(Quantity.FORCE.limits().high()),
                        keys.stream()
                                .mapToDouble(key -> Math.max(SoundSystem.SILENT_BELOW_FORCE, key.get(MixKey.FORCE))))
                .distinct()
                .mapToObj(force -> measure(mix, sounds, force, SHORT_RUN_SECONDS))
                .max(Comparator.comparing(PeakLoudness::rms))
                .orElseThrow()
                .force;
        return measure(mix, sounds, loudest, LONG_RUN_SECONDS);
    }

    private static PeakLoudness measure(WindSound mix, SoundBank sounds, double force, double seconds) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        SoundSystem sound = new SoundSystem(new SoundSystem.Inputs(
                force, mix, SeaSound.FORM.defaults(), List.of(), WeatherZones.NONE, SEED, sounds));
        sound.restart(0);
        double rms = SoundClip.SILENCE;
        double peak = 0;
        for (int step = 1; step <= seconds * SoundSystem.STEPS_PER_SECOND; step++) {
            sound.step(step, List.of(), Optional.empty(), SeaEvents.NONE);
            rms = Math.max(rms, sound.rms());
            peak = Math.max(peak, sound.peak());
        }
        return new PeakLoudness(force, rms, SoundClip.decibels(peak * peak));
    }

    PeakLoudness raised(double decibels) {
        return new PeakLoudness(force, rms + decibels, peak + decibels);
    }
}
