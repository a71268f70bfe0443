package spindrift.editor.tool;

import java.util.List;
import java.util.stream.Stream;
import spindrift.presets.Beaufort;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.simulation.math.DeepWater;

/** The wave height and period that a buoy reports, which a key can be matched to. */
record BuoyReading(GroupValues<BuoyReading> values) implements Group<BuoyReading> {
    static final Form<BuoyReading> FORM = new Form<>(BuoyReading::new);

    static final Parameter<BuoyReading, Double> HEIGHT = FORM.add(
            "buoyHeight",
            "Buoy's height",
            Quantity.of(SeaKey.HEIGHT),
            3.0,
            "The significant wave height, often called Hs or WVHT.");

    static final Parameter<BuoyReading, Double> PERIOD = FORM.add(
            "buoyPeriod",
            "Buoy's period",
            Quantity.of("s", 1, 20, 0.5).limits(0.81, 25),
            8.0,
            "The peak period, often called Tp or DPD.");

    /** Returns the real sea's probable height at a force, with a typical period. */
    static BuoyReading typicalAt(double force) {
        double height = Beaufort.heights(force).low();
        return FORM.defaults()
                .with(HEIGHT, Decimals.significant(height, 3))
                .with(PERIOD, Math.max(1.1, Beaufort.periods(force).lerp(0.36)));
    }

    /** Returns the sea with a key at this force that has this reading's height and period. */
    Sea applyTo(Sea sea, double force) {
        SeaKey key = Sea.KEYS
                .newKey(sea, force)
                .with(SeaKey.HEIGHT, get(HEIGHT))
                .with(SeaKey.SURFACE_SCALE, Decimals.significant(DeepWater.wavelength(get(PERIOD)), 3));
        List<SeaKey> keys = Stream.concat(
                        sea.get(Sea.KEYS.keys()).stream().filter(old -> old.get(SeaKey.FORCE) != force), Stream.of(key))
                .toList();
        return Sea.KEYS.keys().type().accepts(keys) ? sea.with(Sea.KEYS.keys(), keys) : sea;
    }
}
