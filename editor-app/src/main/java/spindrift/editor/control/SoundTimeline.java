package spindrift.editor.control;

import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.text.TextAlignment;
import spindrift.editor.document.ComputedValue;
import spindrift.presets.form.Range;
import spindrift.presets.wind.Emitter;
import spindrift.simulation.sound.SoundEvent;
import spindrift.simulation.trial.SoundRehearsal;

/** Shows a rehearsal: the meter's trace, and below it a lane for each emitter with a bar for each sound. */
public final class SoundTimeline extends Region {
    private static final double NAMES_WIDTH = 190;
    private static final double TRACE_HEIGHT = 40;
    private static final double RULER_HEIGHT = 14;
    private static final double LANE_HEIGHT = 14;

    private final Canvas canvas = new Canvas();
    private final ObservableValue<Optional<SoundRehearsal>> rehearsal;

    private final ObservableValue<Integer> selected;

    public SoundTimeline(ObservableValue<Optional<SoundRehearsal>> rehearsal, ObservableValue<Integer> selected) {
        this.selected = selected;
        this.rehearsal = rehearsal;
        getStyleClass().add("timeline");
        canvas.setManaged(false);
        getChildren().add(canvas);
        minHeightProperty()
                .bind(rehearsal.map(result -> RULER_HEIGHT
                        + TRACE_HEIGHT
                        + LANE_HEIGHT
                                * Math.min(
                                        200,
                                        result.map(found -> found.emitters().size())
                                                .orElse(0))));
        rehearsal.subscribe((before, after) -> requestLayout());
        selected.subscribe((before, after) -> requestLayout());
    }

    /** Returns where the selected emitter's lane is, from 0 for the first to 1 for the last. */
    public ObservableValue<Double> selectedLane() {
        return ComputedValue.of(in -> in.get(rehearsal)
                .map(found -> in.get(selected) / Math.max(1.0, found.emitters().size() - 1))
                .orElse(0.0));
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        graphics.setFont(CurvePainter.FONT);
        graphics.setTextBaseline(VPos.CENTER);
        rehearsal.getValue().ifPresent(result -> {
            DoubleUnaryOperator xOf =
                    seconds -> NAMES_WIDTH + (getWidth() - NAMES_WIDTH - 12) * seconds / result.seconds();
            paintRuler(graphics, result, xOf);
            paintTrace(graphics, result, xOf);
            paintLanes(graphics, result, xOf);
        });
    }

    private void paintRuler(GraphicsContext graphics, SoundRehearsal result, DoubleUnaryOperator xOf) {
        graphics.setTextAlign(TextAlignment.CENTER);
        for (int minute = 0; 60 * minute <= result.seconds(); minute++) {
            double x = Math.floor(xOf.applyAsDouble(60.0 * minute));
            graphics.setFill(CurvePainter.GRID);
            graphics.fillRect(x, RULER_HEIGHT, 1, getHeight());
            graphics.setFill(CurvePainter.TEXT);
            graphics.fillText(minute + ":00", x - 3, RULER_HEIGHT / 2);
        }
    }

    /** Draws the trace, scaled to fill its lane. */
    private void paintTrace(GraphicsContext graphics, SoundRehearsal result, DoubleUnaryOperator xOf) {
        DoubleSummaryStatistics range =
                result.levels().stream().mapToDouble(Double::doubleValue).summaryStatistics();
        Range shown = new Range(range.getMax() + 0.5, range.getMin() - 0.5);
        graphics.beginPath();
        for (int i = 0; i < result.levels().size(); i += 10) {
            graphics.lineTo(
                    xOf.applyAsDouble(result.seconds() * i / result.levels().size()),
                    RULER_HEIGHT
                            + TRACE_HEIGHT * shown.inverseLerp(result.levels().get(i)));
        }
        graphics.setStroke(CurvePainter.CURVE);
        graphics.stroke();
        label(
                graphics,
                "Wind",
                String.format(Locale.ROOT, "%.0f to %.0f dB", range.getMin(), range.getMax()),
                RULER_HEIGHT + TRACE_HEIGHT / 2);
    }

    private void paintLanes(GraphicsContext graphics, SoundRehearsal result, DoubleUnaryOperator xOf) {
        double lane = Math.max(
                LANE_HEIGHT,
                Math.min(
                        2 * LANE_HEIGHT,
                        (getHeight() - RULER_HEIGHT - TRACE_HEIGHT)
                                / Math.max(1, result.emitters().size())));
        graphics.setFill(CurvePainter.GRID);
        graphics.fillRect(0, RULER_HEIGHT + TRACE_HEIGHT + lane * selected.getValue(), getWidth(), lane);
        for (int i = 0; i < result.emitters().size() && lane * i < getHeight(); i++) {
            label(
                    graphics,
                    result.emitters().get(i).get(Emitter.NAME),
                    String.format(Locale.ROOT, "%.1f /min", result.playsPerMinute(i)),
                    RULER_HEIGHT + TRACE_HEIGHT + lane * (i + 0.5));
        }
        graphics.setFill(CurvePainter.PLAYHEAD);
        for (SoundEvent event : result.events()) {
            double x = xOf.applyAsDouble(event.time());
            graphics.fillRect(
                    x,
                    RULER_HEIGHT + TRACE_HEIGHT + lane * event.emitter() + 2,
                    Math.max(1, xOf.applyAsDouble(event.time() + event.clip().seconds()) - x),
                    lane - 4);
        }
    }

    private static void label(GraphicsContext graphics, String name, String value, double y) {
        graphics.setFill(CurvePainter.TEXT);
        graphics.setTextAlign(TextAlignment.LEFT);
        graphics.fillText(name, 8, y, 100);
        graphics.setTextAlign(TextAlignment.RIGHT);
        graphics.fillText(value, NAMES_WIDTH - 10, y);
    }
}
