package spindrift.simulation.sound;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.joml.Vector3dc;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.WindLayer;
import spindrift.presets.wind.WindSound;
import spindrift.presets.wind.Zone;
import spindrift.presets.wind.ZoneLayer;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.Hash;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sea.WeatherZones;

/** Mixes the wind's three loops and their overlays. Which sample of each plays is a function of time alone. */
public final class WindSoundMixer {
    /** Above this height, m, a listener hears the mix of a higher force. */
    public static final double ALOFT_FROM_METRES = 10;

    /** How long a gain takes to follow a jump of the force. */
    public static final double GAIN_SMOOTHING_SECONDS = 0.12;

    private final double[] gains = new double[WindTrack.COUNT];
    private final Memoized<Double, MixKey> keys = new Memoized<>(this::keyAt);
    private List<WindTrack> tracks = List.of();
    private WindSound sound = WindSound.FORM.defaults();
    private long seed;
    private boolean justRestarted = true;

    WindSoundMixer() {}

    /** Returns the factor that fades the wind to silence in a calm. */
    public static double calmFade(double force) {
        return ShaderMath.smoothstep(0, SoundSystem.SILENT_BELOW_FORCE, force);
    }

    /** Returns a layer's share of the mix inside a zone, or empty if the zone leaves the shares as they are. */
    public static OptionalDouble shareInside(Zone zone, int layer) {
        ZoneLayer own =
                List.of(ZoneLayer.BREEZY, ZoneLayer.WINDY, ZoneLayer.GUSTY).get(layer);
        ZoneLayer chosen = zone.get(Zone.LAYER);
        return chosen == ZoneLayer.OUTSIDE ? OptionalDouble.empty() : OptionalDouble.of(chosen == own ? 1 : 0);
    }

    void edit(WindSound edited, SoundBank bank, long newSeed) {
        sound = edited;
        seed = newSeed;
        keys.invalidate();
        tracks = WindTrack.allOf(sound, bank);
    }

    /** Makes the next block start at its gains, with no smoothing. */
    void restart() {
        justRestarted = true;
    }

    private MixKey keyAt(double force) {
        return WindSound.KEYS.at(sound, force);
    }

    /** Returns the gain of each track for a listener, such that the mix has the keyed level on average. */
    double[] gainsFor(double force, WeatherZones zones, Vector3dc listener) {
        double aloft = ShaderMath.smoothstep(ALOFT_FROM_METRES, sound.get(WindSound.ALOFT_HEIGHT), listener.y())
                * sound.get(WindSound.ALOFT);
        MixKey key = keys.get(Quantity.FORCE.limits().clamp(force + aloft));
        double[] wanted = new double[tracks.size()];
        double power = 0;
        for (int i = 0; i < wanted.length; i++) {
            WindTrack track = tracks.get(i);
            wanted[i] =
                    layerWeight(key, track.layer(), zones, listener) * (track.isLoop() ? 1 : key.get(MixKey.OVERLAYS));
            power += wanted[i] * wanted[i] * track.power();
        }
        double level = SoundClip.gain(key.get(MixKey.LEVEL) + zones.blend(listener, 0, zone -> zone.get(Zone.LEVEL)))
                * calmFade(force);
        for (int i = 0; i < wanted.length; i++) {
            WindTrack track = tracks.get(i);
            double trim = SoundClip.gain(
                    sound.get(WindSound.LAYERS.get(track.layer())).get(WindLayer.GAIN));
            wanted[i] *= power == 0 || track.isSilent()
                    ? 0
                    : level * trim / Math.sqrt(power) / track.clip().rms();
        }
        return wanted;
    }

    private static double layerWeight(MixKey key, int layer, WeatherZones zones, Vector3dc listener) {
        double outside = key.get(MixKey.LAYERS.get(layer));
        return zones.blend(listener, outside, zone -> shareInside(zone, layer).orElse(outside));
    }

    /** Fills a block of interleaved stereo samples, which starts at a frame counted from time 0. */
    void mix(long start, double[] wanted, float[] output) {
        Arrays.fill(output, 0);
        int frames = output.length / 2;
        for (int i = 0; i < gains.length; i++) {
            double from = justRestarted ? wanted[i] : gains[i];
            double smoothed =
                    ShaderMath.mix(from, wanted[i], 1 - Math.exp(-frames / (GAIN_SMOOTHING_SECONDS * SoundClip.RATE)));
            gains[i] = wanted[i] == 0 && smoothed < 1e-7 ? 0 : smoothed;
            if (from > 0 || gains[i] > 0) {
                mix(i, start, new Range(from, gains[i]), output);
            }
        }
        justRestarted = false;
    }

    private void mix(int index, long start, Range gain, float[] output) {
        WindTrack track = tracks.get(index);
        long period = track.period();
        for (long repeat = Math.floorDiv(start, period); repeat * period < start + output.length / 2; repeat++) {
            long delay = (long) (Hash.unit(seed, index, (int) repeat)
                    * (period - track.clip().frames()));
            double strength = track.isLoop() ? 1 : WindTrack.STRENGTHS.lerp(Hash.unit(seed, -index, (int) repeat));
            add(
                    track.clip(),
                    repeat * period + delay - start,
                    (float) (strength * gain.low()),
                    (float) (strength * gain.length() / (output.length / 2.0)),
                    output);
        }
    }

    /** Adds the part of a clip that falls in the block, if its first frame is at {@code offset} from the block's. */
    private static void add(SoundClip clip, long offset, float gain, float slope, float[] output) {
        float[] left = clip.left();
        float[] right = clip.right();
        long end = Math.min(output.length / 2, offset + clip.frames());
        for (int frame = (int) Math.max(0, Math.min(end, offset)); frame < end; frame++) {
            float now = gain + slope * frame;
            output[2 * frame] += now * left[(int) (frame - offset)];
            output[2 * frame + 1] += now * right[(int) (frame - offset)];
        }
    }
}
