package spindrift.presets.sea;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import spindrift.presets.curve.Curve;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** One point of the wave equaliser's gain curve. */
public record EqualiserPoint(GroupValues<EqualiserPoint> values) implements Group<EqualiserPoint> {
    public static final Form<EqualiserPoint> FORM = Form.withKeyableSettings(EqualiserPoint::new);

    public static final Parameter<EqualiserPoint, Double> WAVELENGTH = FORM.addRequired(
            "wavelength",
            "Wavelength",
            Quantity.of("m", 0.1, 1000, 1).limits(0.01, 5000).logarithmicAbove(0.01),
            10.0,
            "The length of the waves that this point is for.");

    public static final Parameter<EqualiserPoint, Double> GAIN = FORM.add(
            "gain",
            "Gain",
            Quantity.of("×", 0, 2, 0.1).limits(0, 10),
            1.0,
            "The factor on the amplitude of those waves, relative to the others.");

    /** Returns the gain at each wavelength, m: a smooth curve through sorted points, on a logarithmic axis. With no points it is 1. */
    public static DoubleUnaryOperator gainCurve(List<EqualiserPoint> points) {
        if (points.isEmpty()) {
            return wavelength -> 1;
        }
        Curve curve = Curve.eased(
                points.stream()
                        .mapToDouble(point -> Math.log(point.get(WAVELENGTH)))
                        .toArray(),
                points.stream().mapToDouble(point -> point.get(GAIN)).toArray());
        return wavelength -> curve.at(Math.log(wavelength));
    }
}
