package spindrift.presets;

import java.util.List;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.BooleanType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Range;
import spindrift.presets.sky.Sky;
import spindrift.presets.wind.Wind;

/** Force, wind direction and sun, keyed over time. */
public record Storm(GroupValues<Storm> values) implements Group<Storm> {
    public static final Form<Storm> FORM = new Form<>(Storm::new);

    public static final Parameter<Storm, Boolean> LOOP = FORM.add(
            "loop", "Loop", BooleanType.KIND, true, "Whether it starts again after its last key, or holds that.");

    public static final Keyframes<Storm, StormKey> KEYS = Keyframes.add(FORM, StormKey.FORM);

    /** A storm that builds from force 3 to 10 under a preset's own wind and sun. */
    public static Storm over(Preset preset) {
        Sky sky = preset.get(Preset.SKY);
        return FORM.defaults()
                .update(
                        KEYS.keys(),
                        keys -> keys.stream()
                                .map(key -> key.with(
                                                StormKey.WIND_DIRECTION,
                                                preset.get(Preset.WIND).get(Wind.DIRECTION))
                                        .with(StormKey.SUN_DIRECTION, sky.get(Sky.SUN_DIRECTION))
                                        .with(StormKey.SUN_HEIGHT, sky.get(Sky.SUN_HEIGHT)))
                                .toList());
    }

    /** To its last key, s. */
    public double length() {
        List<StormKey> keys = get(KEYS.keys());
        return keys.get(keys.size() - 1).get(StormKey.TIME);
    }

    /** Where in the storm a time falls, s. */
    public double moment(double time) {
        return get(LOOP) && time > length() && length() > 0 ? time % length() : new Range(0, length()).clamp(time);
    }
}
