package spindrift.presets.ramp;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import spindrift.presets.color.ColorSpace;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.ColorType;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** Declares one ramp: the type of its values, its interpolation settings and its default stops. */
public final class RampForm<V> {
    private static final int MAX_STOPS = 256;

    private final Form<Ramp<V>> form = Form.ofKeyableValue(values -> new Ramp<>(this, values));
    private final Form<Stop<V>> stopForm = new Form<>(Stop::new);
    private final Parameter<Stop<V>, Double> at =
            stopForm.addRequired("at", "Position", Quantity.FRACTION, 0.0, "The position of this stop on the ramp.");
    private final Parameter<Ramp<V>, Blend> blend = form.add(
            "blend", "Blend", new EnumType<>(Blend.class), Blend.LINEAR, "How the ramp is interpolated between stops.");
    private final Parameter<Stop<V>, V> value;
    private final Optional<Parameter<Ramp<V>, ColorSpace>> space;
    private final Parameter<Ramp<V>, List<Stop<V>>> stops;
    private final Channels<V> channels;

    /** Converts a stop's value to numbers that can be interpolated, and back. */
    record Channels<V>(Function<V, double[]> split, Function<double[], V> join) {}

    private RampForm(
            Function<Form<Stop<V>>, Parameter<Stop<V>, V>> declareValue,
            Channels<V> channels,
            boolean hasColorSpace,
            Map<Double, V> defaults) {
        this.channels = channels;
        value = declareValue.apply(stopForm);
        space = hasColorSpace ? Optional.of(declareSpace(form)) : Optional.empty();
        stops = form.add(
                "stops",
                "Stops",
                ListType.of(stopForm, 1, MAX_STOPS).sortedBy(at),
                defaults.entrySet().stream()
                        .map(entry -> stop(entry.getKey(), entry.getValue()))
                        .toList(),
                "The gradient stops. The ramp is constant before the first stop and after the last.");
    }

    /** Declares a ramp of sRGB colours. */
    public static RampForm<Rgb> ofColors(Map<Double, Rgb> defaults, String help) {
        return ofRgb(true, defaults, help);
    }

    /** Declares a ramp that is edited as colours but holds three weights, which are interpolated as plain numbers. */
    public static RampForm<Rgb> ofWeights(Map<Double, Rgb> defaults, String help) {
        return ofRgb(false, defaults, help);
    }

    /** Declares a ramp of numbers from 0 to 1. */
    public static RampForm<Double> ofFractions(Map<Double, Double> defaults, String help) {
        return new RampForm<>(
                stop -> stop.addRequired("value", "Value", Quantity.FRACTION, 0.0, help),
                new Channels<>(number -> new double[] {number}, numbers -> Decimals.round(numbers[0], 4)),
                false,
                defaults);
    }

    private static RampForm<Rgb> ofRgb(boolean hasColorSpace, Map<Double, Rgb> defaults, String help) {
        return new RampForm<>(
                stop -> stop.addRequired("color", "Colour", ColorType.INSTANCE, Rgb.of(0), help),
                new Channels<>(Rgb::channels, Rgb::of),
                hasColorSpace,
                defaults);
    }

    private static <V> Parameter<Ramp<V>, ColorSpace> declareSpace(Form<Ramp<V>> form) {
        return form.add(
                "space",
                "Colour space",
                new EnumType<>(ColorSpace.class),
                ColorSpace.SRGB,
                "Oklab keeps brightness and saturation even between stops of different hue.");
    }

    public Form<Ramp<V>> form() {
        return form;
    }

    public Parameter<Ramp<V>, Blend> blend() {
        return blend;
    }

    public Optional<Parameter<Ramp<V>, ColorSpace>> space() {
        return space;
    }

    public Parameter<Ramp<V>, List<Stop<V>>> stops() {
        return stops;
    }

    public Parameter<Stop<V>, Double> at() {
        return at;
    }

    public Parameter<Stop<V>, V> value() {
        return value;
    }

    public Stop<V> stop(double position, V stopValue) {
        return stopForm.defaults().with(at, position).with(value, stopValue);
    }

    /** Returns a stop for channels in the form that {@link Ramp#sampler} returns. */
    public Stop<V> stopOf(double position, double[] numbers) {
        return stop(
                position,
                channels.join()
                        .apply(Arrays.stream(numbers)
                                .map(Quantity.FRACTION.limits()::clamp)
                                .toArray()));
    }

    Channels<V> channels() {
        return channels;
    }
}
