package spindrift.presets.wind;

import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** An invisible sphere of wind around a sound. Its strength follows the sound's loudness. */
public record Vorticle(GroupValues<Vorticle> values) implements Group<Vorticle> {
    public static final Form<Vorticle> FORM = new Form<>(Vorticle::new);

    public static final Parameter<Vorticle, VorticleKind> KIND = FORM.add(
            "kind",
            "Kind",
            new EnumType<>(VorticleKind.class),
            VorticleKind.NONE,
            "The wind that this emitter makes while it plays.");

    public static final Parameter<Vorticle, Double> RADIUS = FORM.add(
            "radius",
            "Radius",
            Quantity.of("m", 1, 100, 1).limits(0.1, 2000).logarithmicAbove(2),
            12.0,
            "The radius of the vorticle.");

    public static final Parameter<Vorticle, Double> SPEED = FORM.add(
            "speed",
            "Speed",
            Quantity.of("m/s", 0, 50, 1).limits(-120, 120),
            12.0,
            "The vorticle's wind speed at the sound's loudest moment.");

    public static Vorticle of(VorticleKind kind, double radius, double speed) {
        return FORM.defaults().with(KIND, kind).with(RADIUS, radius).with(SPEED, speed);
    }
}
