package spindrift.presets;

import java.util.List;
import java.util.Optional;
import spindrift.presets.coast.Coast;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.TextType;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.Wake;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Wind;

/** All the settings of an ocean. Units are metres, seconds and degrees; axes are right-handed with Y up. */
public record Preset(GroupValues<Preset> values) implements Group<Preset> {
    private static final int MAX_SHIPS = 256;

    public static final Form<Preset> FORM = new Form<>(Preset::new);

    public static final Parameter<Preset, String> NAME =
            FORM.add("name", "Name", TextType.INSTANCE, "Open sea", "The name of this preset.");
    public static final Parameter<Preset, Double> FORCE =
            FORM.add("force", "Force", KeyForm.FORCE, 7.0, "The Beaufort force, from 0 (calm) to 12 (hurricane).");
    public static final Parameter<Preset, Sea> SEA = FORM.add("sea", "Sea", Sea.FORM, "The shape of the waves.");
    public static final Parameter<Preset, Ramps> RAMPS =
            FORM.add("ramps", "Ramps", Ramps.FORM, "The colour of the water and the look of its foam.");
    public static final Parameter<Preset, Water> WATER =
            FORM.add("water", "Water", Water.FORM, "How the water surface is shaded.");
    public static final Parameter<Preset, Sky> SKY = FORM.add("sky", "Sky", Sky.FORM, "Sun and weather.");
    public static final Parameter<Preset, Wind> WIND =
            FORM.add("wind", "Wind", Wind.FORM, "The wind, its sound, and the sounds that it triggers.");
    public static final Parameter<Preset, Optional<Coast>> COAST =
            FORM.add("coast", "Coast", new OptionalType<>(Coast.FORM), Optional.empty(), "The land, if there is any.");
    public static final Parameter<Preset, List<Ship>> SHIPS = FORM.add(
            "ships", "Ships", ListType.of(Ship.FORM, 0, MAX_SHIPS), List.of(Ship.FORM.defaults()), "The test ships.");

    public static final Parameter<Preset, Wake> WAKE =
            FORM.add("wake", "Wakes", Wake.FORM, "The foam and spray that ships and splashes make.");

    public static final Parameter<Preset, Optional<Storm>> STORM = FORM.add(
            "storm",
            "Storm",
            new OptionalType<>(Storm.FORM),
            Optional.empty(),
            "Force, wind direction and sun over time, if they change.");

    public static final Parameter<Preset, Checks> CHECKS =
            FORM.add("checks", "Checks", Checks.FORM, "The settings for checking this preset.");

    /** Returns the default preset, which equals the library's {@code open-sea}. */
    public static Preset defaults() {
        return FORM.defaults();
    }

    /** Returns the sea's keyed values at this preset's force. */
    public SeaKey seaState() {
        return Sea.KEYS.at(get(SEA), get(FORCE));
    }

    /** Returns the sky's keyed values at this preset's force. */
    public WeatherKey weather() {
        return Sky.KEYS.at(get(SKY), get(FORCE));
    }

    /** Returns the preset with its storm's values at a time in seconds applied. The result has no storm. */
    public Preset at(double time) {
        return get(STORM)
                .map(storm -> Storm.KEYS.at(storm, storm.localTime(time)))
                .map(key -> atForce(key.get(StormKey.FORCE))
                        .update(WIND, wind -> wind.with(Wind.DIRECTION, key.get(StormKey.WIND_DIRECTION)))
                        .update(
                                SKY,
                                sky -> sky.with(Sky.SUN_DIRECTION, key.get(StormKey.SUN_DIRECTION))
                                        .with(Sky.SUN_HEIGHT, key.get(StormKey.SUN_HEIGHT))))
                .orElse(this);
    }

    /** Returns a copy with the given force, and with no storm that would override it. */
    public Preset atForce(double force) {
        return withoutStorm().with(FORCE, force);
    }

    public Preset withoutStorm() {
        return with(STORM, Optional.empty());
    }
}
