package spindrift.presets.form;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A number with a unit.
 *
 * @param slider the range that a slider covers
 * @param limits the range that a typed or loaded value must be in
 * @param step the increment that dragging with Ctrl snaps to
 * @param knee sliders and graphs are logarithmic above this value; 0 keeps them linear
 * @param whole whether only whole numbers are allowed
 * @param automatic whether 0 means that the value is computed, and shows as "Auto"
 */
public record Quantity(
        String unit, Range slider, Range limits, double step, double knee, boolean whole, boolean automatic)
        implements ValueType<Double> {

    /** A fraction from 0 to 1. */
    public static final Quantity FRACTION = of("", 0, 1, 0.05);

    /** Degrees clockwise from −Z, seen from above. */
    public static final Quantity BEARING = of("°", 0, 360, 15).limits(-360, 720);

    /** The Beaufort scale. */
    public static final Quantity FORCE = of("", 0, 12, 0.5);

    public static Quantity of(String unit, double low, double high, double step) {
        return new Quantity(unit, new Range(low, high), new Range(low, high), step, 0, false, false);
    }

    /** Returns the quantity that a numeric parameter was declared with. */
    public static Quantity of(Parameter<?, Double> parameter) {
        return (Quantity) parameter.type();
    }

    public Quantity limits(double low, double high) {
        return new Quantity(unit, slider, new Range(low, high), step, knee, whole, automatic);
    }

    /** Returns a copy whose sliders and graphs are logarithmic above {@code knee}. */
    public Quantity logarithmicAbove(double knee) {
        return new Quantity(unit, slider, limits, step, knee, whole, automatic);
    }

    public Quantity wholeNumbers() {
        return new Quantity(unit, slider, limits, step, knee, true, automatic);
    }

    /** Returns whether it is a random seed, which is the only kind of whole number that runs to a million. */
    public boolean isSeed() {
        return whole && limits.high() >= 1e6;
    }

    public Quantity zeroForAutomatic() {
        return new Quantity(unit, slider, limits, step, knee, whole, true);
    }

    @Override
    public String allowed() {
        String range = " from " + Decimals.text(limits.low()) + " to " + Decimals.text(limits.high());
        String spacedUnit = unit.isEmpty() || unit.equals("°") ? unit : " " + unit;
        return (whole ? "a whole number" : "a number") + range + spacedUnit;
    }

    @Override
    public boolean canBeKeyed() {
        return true;
    }

    @Override
    public boolean accepts(Double value) {
        return limits.contains(value) && (!whole || value == Math.rint(value));
    }

    @Override
    public Double normalise(Double value) {
        return Double.isFinite(value) ? Decimals.toBigDecimal(value).doubleValue() : value;
    }

    @Override
    public Double read(JsonNode node, JsonLocation location) {
        double value = node.isNumber() ? normalise(node.numberValue().doubleValue()) : Double.NaN;
        if (!accepts(value)) {
            throw location.error(node, allowed());
        }
        return value;
    }

    @Override
    public JsonNode write(Double value) {
        return JSON.numberNode(Decimals.toBigDecimal(value));
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema = JSON.objectNode().put("type", whole ? "integer" : "number");
        schema.set("minimum", write(limits.low()));
        schema.set("maximum", write(limits.high()));
        return unit.isEmpty() ? schema : schema.put("x-unit", unit);
    }
}
