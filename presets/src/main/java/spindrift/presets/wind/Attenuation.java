package spindrift.presets.wind;

import java.util.stream.Stream;
import spindrift.presets.curve.Curve;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;

/** How an emitter fades with distance. It starts as the inverse of the distance beyond 20 m, which is the default. */
public record Attenuation(GroupValues<Attenuation> values) implements Group<Attenuation> {
    public static final Form<Attenuation> FORM = new Form<>(Attenuation::new);

    private static final double INAUDIBLE = -60;

    public static final Keyframes<Attenuation, AttenuationKey> KEYS = Keyframes.add(FORM, AttenuationKey.FORM);

    /** Returns the gain in dB over the distance in metres. */
    public Curve curve() {
        return KEYS.curve(this, AttenuationKey.GAIN);
    }

    /** Returns a curve that is inaudible at a distance and beyond, and has the nearer keys of this one. */
    public Attenuation silentFrom(double distance) {
        AttenuationKey last = KEYS.newKey(this, distance).with(AttenuationKey.GAIN, INAUDIBLE);
        return with(
                KEYS.keys(),
                Stream.concat(
                                get(KEYS.keys()).stream().filter(key -> key.get(AttenuationKey.DISTANCE) < distance),
                                Stream.of(last))
                        .toList());
    }
}
