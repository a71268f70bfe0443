package spindrift.editor.control;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Quality;
import spindrift.simulation.sea.SeaMeasurement;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WaveSpectrum;

/** Plots measurements against force over the range of the real sea, or plots the spectrum of each cascade. */
public final class MeasurementChart extends Region {
    private static final Quantity WAVELENGTH =
            Quantity.of("m", 0.1, 2000, 1).limits(0.05, 2300).logarithmicAbove(0.05);

    /** The colours match the cascades debug view. */
    private static final List<Color> CASCADES = Stream.of("#ff6a5e", "#6bdf8f", "#5c8dff", "#e8d44d", "#c792ff")
            .map(Color::web)
            .toList();

    private final Canvas canvas = new Canvas();
    private Subject subject = Subject.HEIGHT;
    private Map<Integer, SeaMeasurement> measured = Map.of();
    private Preset preset = Preset.defaults();

    public enum Subject {
        HEIGHT("Height"),
        PERIOD("Period"),
        WHITECAPS("Whitecaps"),
        SPECTRUM("Spectrum");
        private final String label;

        Subject(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    public MeasurementChart() {
        getStyleClass().add("curve-graph");
        getChildren().add(canvas);
    }

    public void show(Subject shown, Map<Integer, SeaMeasurement> byForce, Preset of) {
        subject = shown;
        measured = byForce;
        preset = of;
        requestLayout();
    }

    /** Returns how many forces have been measured. */
    public int points() {
        return measured.size();
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        switch (subject) {
            case HEIGHT ->
                plotAgainstForce(
                        Quantity.of(SeaKey.HEIGHT),
                        SeaMeasurement::height,
                        Beaufort::heights,
                        "probable to maximum height");
            case PERIOD ->
                plotAgainstForce(
                        Quantity.of("s", 0, 20, 1).limits(0, 99),
                        SeaMeasurement::peakPeriod,
                        Beaufort::periods,
                        "3.6 to 5 times the square root of its height");
            case WHITECAPS ->
                plotAgainstForce(
                        Quantity.of("%", 0, 100, 1).logarithmicAbove(0.3),
                        SeaMeasurement::whitecapPercent,
                        force -> new Range(
                                100 * Beaufort.whitecapCover(force) / 1.5,
                                Math.min(100, 150 * Beaufort.whitecapCover(force))),
                        "Monahan's cover, within a factor of 1.5");
            case SPECTRUM -> spectrum();
        }
    }

    private void plotAgainstForce(
            Quantity quantity, ToDoubleFunction<SeaMeasurement> value, DoubleFunction<Range> real, String caption) {
        double maximum = measured.values().stream()
                .mapToDouble(value)
                .reduce(quantity.slider().high(), Math::max);
        PlotTransform plot = new PlotTransform(
                Axis.ofSlider(Quantity.FORCE).between(-0.015, 1.005),
                new Axis(new Range(0, maximum), quantity.knee()).between(-0.02, 1.03),
                getWidth(),
                getHeight());
        CurvePainter painter = new CurvePainter(canvas.getGraphicsContext2D(), plot, Quantity.FORCE);
        painter.grid(quantity);
        painter.band(real, "The real sea: " + caption);
        painter.points(
                measured.entrySet().stream()
                        .map(point -> new Point2D(point.getKey(), value.applyAsDouble(point.getValue())))
                        .toList(),
                CurvePainter.CURVE);
    }

    private void spectrum() {
        List<SortedMap<Double, Double>> cascades =
                new WaveSpectrum(SeaState.of(preset), Quality.NORMAL).heightsByWavelength();
        double maximum =
                cascades.stream().flatMap(heights -> heights.values().stream()).reduce(0.01, Math::max);
        Quantity height = Quantity.of("m", 0, maximum, 1).logarithmicAbove(maximum / 300);
        CurvePainter painter = new CurvePainter(
                canvas.getGraphicsContext2D(),
                new PlotTransform(
                        Axis.ofSlider(WAVELENGTH), Axis.ofSlider(height).between(0, 1.05), getWidth(), getHeight()),
                WAVELENGTH);
        painter.grid(height);
        for (int i = 0; i < cascades.size(); i++) {
            painter.points(
                    cascades.get(i).entrySet().stream()
                            .map(point -> new Point2D(point.getKey(), point.getValue()))
                            .toList(),
                    CASCADES.get(i));
        }
        painter.caption("Height in each half octave of wavelength, by cascade");
    }
}
