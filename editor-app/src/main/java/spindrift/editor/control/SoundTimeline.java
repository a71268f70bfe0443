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
import spindrift.presets.form.Range;
import spindrift.presets.wind.Emitter;
import spindrift.simulation.sound.SoundEvent;
import spindrift.simulation.trial.SoundRehearsal;

/** A rehearsal: the meter's trace, and under it a lane for each emitter with a mark as long as each sound. */
public final class SoundTimeline extends Region {
    private static final double NAMES = 190;
    private static final double TRACE = 40;
    private static final double RULER = 14;
    private static final double LANE = 14;

    private final Canvas canvas = new Canvas();
    private final ObservableValue<Optional<SoundRehearsal>> rehearsal;

    public SoundTimeline(ObservableValue<Optional<SoundRehearsal>> rehearsal) {
        this.rehearsal = rehearsal;
        getStyleClass().add("timeline");
        canvas.setManaged(false);
        getChildren().add(canvas);
        minHeightProperty()
                .bind(rehearsal.map(made -> RULER
                        + TRACE
                        + LANE
                                * Math.min(
                                        200,
                                        made.map(found -> found.emitters().size())
                                                .orElse(0))));
        rehearsal.subscribe((before, after) -> requestLayout());
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext paint = canvas.getGraphicsContext2D();
        paint.clearRect(0, 0, getWidth(), getHeight());
        paint.setFont(CurvePainter.FONT);
        paint.setTextBaseline(VPos.CENTER);
        rehearsal.getValue().ifPresent(made -> {
            DoubleUnaryOperator xOf = seconds -> NAMES + (getWidth() - NAMES - 12) * seconds / made.seconds();
            paintRuler(paint, made, xOf);
            paintTrace(paint, made, xOf);
            paintLanes(paint, made, xOf);
        });
    }

    private void paintRuler(GraphicsContext paint, SoundRehearsal made, DoubleUnaryOperator xOf) {
        paint.setTextAlign(TextAlignment.CENTER);
        for (int minute = 0; 60 * minute <= made.seconds(); minute++) {
            double x = Math.floor(xOf.applyAsDouble(60.0 * minute));
            paint.setFill(CurvePainter.GRID);
            paint.fillRect(x, RULER, 1, getHeight());
            paint.setFill(CurvePainter.TEXT);
            paint.fillText(minute + ":00", x - 3, RULER / 2);
        }
    }

    /** It fills its lane, whatever its range. */
    private void paintTrace(GraphicsContext paint, SoundRehearsal made, DoubleUnaryOperator xOf) {
        DoubleSummaryStatistics range =
                made.levels().stream().mapToDouble(Double::doubleValue).summaryStatistics();
        Range shown = new Range(range.getMax() + 0.5, range.getMin() - 0.5);
        paint.beginPath();
        for (int i = 0; i < made.levels().size(); i += 10) {
            paint.lineTo(
                    xOf.applyAsDouble(made.seconds() * i / made.levels().size()),
                    RULER + TRACE * shown.inverseLerp(made.levels().get(i)));
        }
        paint.setStroke(CurvePainter.CURVE);
        paint.stroke();
        label(
                paint,
                "Wind",
                String.format(Locale.ROOT, "%.0f to %.0f dB", range.getMin(), range.getMax()),
                RULER + TRACE / 2);
    }

    private void paintLanes(GraphicsContext paint, SoundRehearsal made, DoubleUnaryOperator xOf) {
        double lane = Math.max(
                LANE,
                Math.min(
                        2 * LANE,
                        (getHeight() - RULER - TRACE)
                                / Math.max(1, made.emitters().size())));
        for (int i = 0; i < made.emitters().size() && lane * i < getHeight(); i++) {
            label(
                    paint,
                    made.emitters().get(i).get(Emitter.NAME),
                    String.format(Locale.ROOT, "%.1f /min", made.playsPerMinute(i)),
                    RULER + TRACE + lane * (i + 0.5));
        }
        paint.setFill(CurvePainter.PLAYHEAD);
        for (SoundEvent cue : made.events()) {
            double x = xOf.applyAsDouble(cue.time());
            paint.fillRect(
                    x,
                    RULER + TRACE + lane * cue.emitter() + 2,
                    Math.max(1, xOf.applyAsDouble(cue.time() + cue.clip().seconds()) - x),
                    lane - 4);
        }
    }

    private static void label(GraphicsContext paint, String name, String figure, double y) {
        paint.setFill(CurvePainter.TEXT);
        paint.setTextAlign(TextAlignment.LEFT);
        paint.fillText(name, 8, y, 100);
        paint.setTextAlign(TextAlignment.RIGHT);
        paint.fillText(figure, NAMES - 10, y);
    }
}
