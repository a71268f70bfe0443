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
            "loop",
            "Loop",
            BooleanType.INSTANCE,
            true,
            "Whether the storm restarts after its last key, or stays at that key's values.");

    public static final Keyframes<Storm, StormKey> KEYS = Keyframes.add(FORM, StormKey.FORM);

    /** Returns a storm that builds from force 3 to 10 and keeps a preset's wind direction and sun. */
    public static Storm defaultFor(Preset preset) {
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

    /** Returns the time of the last key, in seconds. */
    public double duration() {
        List<StormKey> keys = get(KEYS.keys());
        return keys.get(keys.size() - 1).get(StormKey.TIME);
    }

    /** Returns a time looped or clamped to the storm's duration, in seconds. */
    public double localTime(double time) {
        return get(LOOP) && time > duration() && duration() > 0
                ? time % duration()
                : new Range(0, duration()).clamp(time);
    }
}
