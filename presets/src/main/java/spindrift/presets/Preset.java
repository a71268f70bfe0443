package spindrift.presets;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.sea.SwellSystem;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.Wake;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.track.TrackInterpolation;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Wind;

/**
 * All the settings of an ocean. Units are metres, seconds and degrees; axes are right-handed with Y up.
 *
 * <p>It has every value, inherited ones too, and each keyed setting has its value at the preset's force.
 *
 * @param parent the preset that it extends. A save writes only what differs from that
 */
public record Preset(GroupValues<Preset> values, Optional<ParentPreset> parent) implements Group<Preset> {
    private static final int MAX_SHIPS = 256;

    public static final Form<Preset> FORM = new Form<>(Preset::new);

    public static final Parameter<Preset, String> NAME =
            FORM.add("name", "Name", TextType.INSTANCE, "Open sea", "The name of this preset.");
    public static final Parameter<Preset, Double> FORCE =
            FORM.add("force", "Force", Quantity.FORCE, 7.0, "The Beaufort force, from 0 (calm) to 12 (hurricane).");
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

    public Preset {
        if (values.hasTracks()) {
            values = values.sampled(new TrackInterpolation(values.get(FORCE)));
        }
    }

    public Preset(GroupValues<Preset> values) {
        this(values, Optional.empty());
    }

    /** Returns the preset of a file that leaves everything out. */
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

    /** Returns the preset as its storm, if it has one, leaves it at a time, s. The result has no storm. */
    public Preset at(double time) {
        return get(STORM)
                .map(storm -> inWeather(Storm.KEYS.at(storm, storm.localTime(time))))
                .orElse(this);
    }

    private Preset inWeather(StormKey weather) {
        Sky sky = get(SKY);
        // A sun that is keyed by force follows the storm through that force.
        if (sky.track(Sky.SUN_DIRECTION).isEmpty()) {
            sky = sky.with(Sky.SUN_DIRECTION, weather.get(StormKey.SUN_DIRECTION));
        }
        if (sky.track(Sky.SUN_HEIGHT).isEmpty()) {
            sky = sky.with(Sky.SUN_HEIGHT, weather.get(StormKey.SUN_HEIGHT));
        }
        // The steps are taken on the values, so that the tracks are sampled only once.
        return withValues(values.with(STORM, Optional.empty())
                .with(FORCE, weather.get(StormKey.FORCE))
                .with(SKY, sky)
                .with(WIND, get(WIND).with(Wind.DIRECTION, weather.get(StormKey.WIND_DIRECTION))));
    }

    /** Returns a copy with the given force, and with no storm that would override it. */
    public Preset atForce(double force) {
        return withoutStorm().with(FORCE, force);
    }

    public Preset withoutStorm() {
        return with(STORM, Optional.empty());
    }

    /** Returns the significant height, m, of the keyed wind sea and the swells together. */
    public double waveHeight() {
        return SwellSystem.totalHeight(seaState().get(SeaKey.HEIGHT), get(SEA).get(Sea.SWELLS));
    }

    public Preset withParent(ParentPreset newParent) {
        return new Preset(values, Optional.of(newParent));
    }

    /** Returns a preset with the same values that extends no other. */
    public Preset withoutParent() {
        return new Preset(values);
    }

    /** Returns the paths of its parent's file, that one's parent's and so on. The library's presets have none. */
    public List<String> ancestorFiles() {
        return Stream.iterate(
                        parent,
                        Optional::isPresent,
                        ancestor -> ancestor.orElseThrow().preset().parent)
                .map(Optional::orElseThrow)
                .filter(ancestor -> !ancestor.isInLibrary())
                .map(ParentPreset::reference)
                .toList();
    }

    /** Returns whether another preset is this one, apart from the position of its force dial. */
    public boolean equalsApartFromForce(Preset other) {
        return equals(get(FORCE).equals(other.get(FORCE)) ? other : other.with(FORCE, get(FORCE)));
    }

    @Override
    public Preset withValues(GroupValues<Preset> changed) {
        return new Preset(changed, parent);
    }
}
