package spindrift.presets.wind;

import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;

/** The wind speed at each loudness. With the default curve, the mean speed at each force is its Beaufort speed. */
public record SpeedCurve(GroupValues<SpeedCurve> values) implements Group<SpeedCurve> {
    public static final Form<SpeedCurve> FORM = new Form<>(SpeedCurve::new);

    public static final Keyframes<SpeedCurve, SpeedKey> KEYS = Keyframes.add(FORM, SpeedKey.FORM);
}
