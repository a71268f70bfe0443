package spindrift.presets.wind;

import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;

/** The wind's speed at each loudness. By default it averages each force's Beaufort speed. */
public record SpeedCurve(GroupValues<SpeedCurve> values) implements Group<SpeedCurve> {
    public static final Form<SpeedCurve> FORM = new Form<>(SpeedCurve::new);

    public static final Keyframes<SpeedCurve, SpeedKey> KEYS = Keyframes.add(FORM, SpeedKey.FORM);
}
