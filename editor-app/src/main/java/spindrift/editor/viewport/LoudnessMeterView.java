package spindrift.editor.viewport;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.presets.form.Range;
import spindrift.presets.wind.Decibels;
import spindrift.renderer.preview.FrameInfo;
import spindrift.renderer.preview.SoundLevels;
import spindrift.simulation.io.sound.SoundClip;

/** Shows the wind's loudness as a scrolling trace and a bar, with the wind speed and the sound switch. */
final class LoudnessMeterView extends HBox {
    /** Digits that change faster cannot be read, and each change lays out the window. */
    private static final double UPDATE_SECONDS = 0.1;

    private static final double WIDTH = 170;
    private static final double HEIGHT = 34;
    private static final double BAR = 7;
    private static final Color TRACE = Color.web("#4cc2ff");
    private static final Color LEVEL = Color.web("#ffb454");
    private static final Color GRID = Color.web("#ffffff20");

    private final Canvas canvas = new Canvas(WIDTH, HEIGHT);
    private final Label reading = Widgets.label("", "reading");
    private double shownTime = Double.NEGATIVE_INFINITY;

    LoudnessMeterView(ObservableValue<Optional<FrameInfo>> frame, SoundMonitor monitor) {
        setId("meter");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        Button sound = Widgets.button(
                "sound",
                Feather.VOLUME_2,
                "",
                "",
                () -> monitor.on().set(!monitor.on().get()));
        Tooltips.install(
                sound,
                monitor.error()
                        .map(error -> (error + " Sound on or off (Ctrl+M). This does not affect the meter or the wind.")
                                .strip()));
        sound.graphicProperty()
                .bind(ComputedValue.of(in -> new FontIcon(
                        in.get(monitor.on()) && in.get(monitor.error()).isEmpty()
                                ? Feather.VOLUME_2
                                : Feather.VOLUME_X)));
        Tooltips.install(canvas, "The RMS of the wind's sound over the last 16 s, and now on a bar from −60 to 0 dB.");
        getChildren().addAll(canvas, reading, sound);
        visibleProperty().bind(frame.map(Optional::isPresent));
        frame.subscribe(shown -> shown.filter(this::isDue).ifPresent(due -> {
            shownTime = due.time();
            show(due.soundLevels());
        }));
    }

    private boolean isDue(FrameInfo frame) {
        return !frame.request().playback().playing() || Math.abs(frame.time() - shownTime) >= UPDATE_SECONDS;
    }

    private void show(SoundLevels soundLevels) {
        String level = soundLevels.rms() <= SoundClip.SILENCE
                ? "silent"
                : String.format(Locale.ROOT, "%.1f dB", soundLevels.rms()).replace('-', '−');
        reading.setText(String.format(Locale.ROOT, "%s\n%.1f m/s", level, soundLevels.speed()));
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, WIDTH, HEIGHT);
        graphics.setFill(GRID);

        graphics.fillRect(WIDTH - BAR, 0, BAR, HEIGHT);
        graphics.setFill(LEVEL);
        graphics.fillRect(WIDTH - BAR, yOf(Decibels.RMS.slider(), soundLevels.rms()), BAR, HEIGHT);
        List<Double> trace = soundLevels.history();
        // Gusts are only a few dB, so the trace is scaled to its own range.
        DoubleSummaryStatistics range =
                trace.stream().mapToDouble(Double::doubleValue).summaryStatistics();
        Range traceRange = new Range(
                Math.min(range.getMin(), range.getAverage() - 5), Math.max(range.getMax(), range.getAverage() + 5));
        graphics.beginPath();
        for (int i = trace.size() - 1; i >= 0; i -= 4) {
            graphics.lineTo((WIDTH - BAR - 3) * i / trace.size(), yOf(traceRange, trace.get(i)));
        }
        graphics.setStroke(TRACE);
        graphics.stroke();
    }

    private static double yOf(Range shown, double rms) {
        return (HEIGHT - 1) * (1 - shown.inverseLerp(shown.clamp(rms)));
    }
}
