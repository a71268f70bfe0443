package spindrift.simulation.sound;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.coast.Breakers;
import spindrift.presets.wind.BuiltInSound;
import spindrift.presets.wind.Vorticle;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.Hash;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.sea.surf.SurfState;
import spindrift.simulation.sea.surf.SurfWaves;

/**
 * The sound of the surf. Each step looks for crashing waves at a few random points around the listener, and twice a second
 * the one that would be loudest there starts a sound.
 */
public final class SurfSound {
    public static final int POINTS_PER_STEP = 8;
    public static final int STEPS_PER_SOUND = 15;
    public static final double MAX_DISTANCE = 600;

    /** A sound's gain for each metre of its wave's height, and its maximum, before the artist's factor. */
    public static final double GAIN_PER_METRE = 0.4;

    public static final double MAX_GAIN = 2;

    /** A lower wave triggers no emitter, m. */
    public static final double MIN_TRIGGER_HEIGHT = 0.2;

    private static final int SEED = 91;

    private SeaBed bed = SeaBed.NONE;
    private Optional<SurfWaves> waves = Optional.empty();
    private double loudness;
    private Optional<Crash> loudest = Optional.empty();

    private record Crash(Vector3dc position, double gain, double gainAtListener) {}

    void edit(SurfState state, SeaBed seaBed) {
        bed = seaBed;
        waves = seaBed.surfMaps(state).map(maps -> new SurfWaves(maps, state));
        loudness = state.settings().get(Breakers.LOUDNESS);
    }

    void restart() {
        loudest = Optional.empty();
    }

    /** Returns the voice that starts at the end of a step, if any. {@code rms} is the wind's level, dB. */
    Optional<Voice> step(long step, Vector3dc listener, WeatherZones zones, double rms) {
        double time = step / (double) SoundSystem.STEPS_PER_SECOND;
        waves.ifPresent(surf -> {
            surf.setTime(time);
            for (int point = 0; point < POINTS_PER_STEP; point++) {
                // Squaring puts most points near the listener.
                double distance = MAX_DISTANCE * Math.pow(Hash.unit(SEED, (int) step, 2 * point), 2);
                double angle = 2 * Math.PI * Hash.unit(SEED, (int) step, 2 * point + 1);
                Vector3d position = new Vector3d(
                        listener.x() + distance * Math.cos(angle), 0, listener.z() + distance * Math.sin(angle));
                listenAt(position, listener, zones);
            }
        });
        if (step % STEPS_PER_SOUND != 0) {
            return Optional.empty();
        }
        Optional<Voice> voice = loudest.map(crash -> {
            List<SoundClip> pool = SoundBank.pool(BuiltInSound.BREAKER);
            SoundClip clip = pool.get((int) (pool.size() * Hash.unit(SEED, (int) step, -1)));
            return new Voice(
                    SoundEvent.of(time, clip, crash.gain, rms), crash.position, Vorticle.FORM.defaults(), false);
        });
        restart();
        return voice;
    }

    /** Returns the height of the wave that crashes at a point in this step, m, or 0. */
    double crashingHeight(Vector3dc position, WeatherZones zones) {
        double x = position.x();
        double z = position.z();
        double depth = bed.effectiveDepth(x, z);
        return waves.filter(surf -> surf.weight(depth) > 0 && !bed.isDry(x, z))
                .map(surf -> surf.breakerAt(x, z, depth, zones.waveScale(x, z)).crashingHeight())
                .orElse(0.0);
    }

    private void listenAt(Vector3dc position, Vector3dc listener, WeatherZones zones) {
        double height = crashingHeight(position, zones);
        double gain = loudness * Math.min(MAX_GAIN, GAIN_PER_METRE * height);
        // A breaker is a line, whose sound falls with the root of the distance. A voice is a point, so it gets the
        // difference.
        double falloff = Math.sqrt(Math.max(1, position.distance(listener) / Voice.REFERENCE_DISTANCE));
        double atListener = gain / falloff;
        if (atListener > loudest.map(Crash::gainAtListener).orElse(0.0)) {
            loudest = Optional.of(new Crash(position, gain * falloff, atListener));
        }
    }
}
