package spindrift.presets.wind;

import spindrift.presets.curve.Curve;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;

/** How an emitter fades with distance. It starts as the inverse of the distance beyond 20 m, which is the default. */
public record Attenuation(GroupValues<Attenuation> values) implements Group<Attenuation> {
    public static final Form<Attenuation> FORM = new Form<>(Attenuation::new);

    public static final Keyframes<Attenuation, AttenuationKey> KEYS = Keyframes.add(FORM, AttenuationKey.FORM);

    /** Returns the gain in dB over the distance in metres. */
    public Curve curve() {
        return KEYS.curve(this, AttenuationKey.GAIN);
    }
}
