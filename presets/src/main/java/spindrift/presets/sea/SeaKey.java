package spindrift.presets.sea;

import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The sea at one Beaufort force. */
public record SeaKey(GroupValues<SeaKey> values) implements Group<SeaKey> {
    public static final KeyForm<SeaKey> FORM = new KeyForm<>(SeaKey::new);

    public static final Parameter<SeaKey, Double> FORCE = FORM.position();
    public static final Parameter<SeaKey, Double> SURFACE_SCALE = FORM.channel(
            "surfaceScale",
            "Surface scale",
            Quantity.of("m", 1, 500, 1).limits(1, 1000).logarithmicAbove(1),
            new double[] {2, 18, 105, 350},
            "The length of the dominant waves.");
    public static final Parameter<SeaKey, Double> HEIGHT = FORM.channel(
            "height",
            "Height",
            Quantity.of("m", 0, 20, 0.1).limits(0, 50).logarithmicAbove(0.2),
            new double[] {0, 0.6, 4, 14},
            "The wind sea's significant height, with its relative swell: four standard deviations of the surface.");
    public static final Parameter<SeaKey, Double> CHOPPINESS = FORM.channel(
            "choppiness",
            "Choppiness",
            Quantity.of("", 0, 2, 0.1).limits(0, 4),
            new double[] {0.5, 0.8, 1.0, 1.2},
            "How much crests pinch together: 0 leaves them round, 1 is physical.");
    public static final Parameter<SeaKey, Double> FOAM_DECAY = FORM.channel(
            "foamDecay",
            "Foam decay",
            Quantity.of("/s", 0.02, 3, 0.05).limits(0, 20).logarithmicAbove(0.1),
            new double[] {1.0, 0.8, 0.3, 0.1},
            "The rate at which foam fades.");
    public static final Parameter<SeaKey, Double> FOAM_AMOUNT = FORM.channel(
            "foamAmount",
            "Foam amount",
            Quantity.of("×", 0, 4, 0.1).limits(0, 100).logarithmicAbove(1),
            new double[] {1, 1, 1, 1},
            "How often crests break: 1 is as often as on the real sea at this force.");
}
