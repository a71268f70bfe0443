package spindrift.simulation.sound;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.joml.Vector3dc;
import spindrift.presets.form.Quantity;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.WindLayer;
import spindrift.presets.wind.WindSound;
import spindrift.presets.wind.Zone;
import spindrift.presets.wind.ZoneLayer;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sea.WeatherZones;

/** Mixes the wind's three loops and their overlays. */
public final class WindSoundMixer {
    /** Above this height, m, a listener hears the mix of a higher force. */
    public static final double ALOFT_FROM_METRES = 10;

    /** How long a gain takes to follow a jump of the force. */
    public static final double GAIN_SMOOTHING_SECONDS = 0.12;

    private final TrackMixer mixer = new TrackMixer(WindTrack.COUNT);
    private final Memoized<Double, MixKey> keys = new Memoized<>(this::keyAt);
    private List<WindTrack> tracks = List.of();
    private WindSound sound = WindSound.FORM.defaults();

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

    void edit(WindSound edited, SoundBank bank, long seed) {
        sound = edited;

        keys.invalidate();
        tracks = WindTrack.allOf(sound, bank);
        mixer.edit(tracks, seed);
    }

    /** Makes the next block start at its gains, with no smoothing. */
    void restart() {
        mixer.restart();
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
        mixer.mix(start, wanted, output);
    }
}
