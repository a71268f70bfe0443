package spindrift.editor.viewport;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import spindrift.renderer.preview.FrameInfo;

/** Shows the time that each render pass takes, averaged over the last half second. */
final class PassTimings extends Label {
    private static final double UPDATE_INTERVAL_SECONDS = 0.5;

    private final Map<String, Double> sums = new LinkedHashMap<>();
    private int frames;
    private long since;

    PassTimings(ViewState view, ObservableValue<Optional<FrameInfo>> frame) {
        setId("statistics");
        setMouseTransparent(true);
        visibleProperty().bind(view.statistics());
        frame.subscribe(shown -> shown.filter(each -> each.request().timed()).ifPresent(this::addFrame));
    }

    private void addFrame(FrameInfo frame) {
        frame.statistics().passes().forEach((pass, seconds) -> sums.merge(pass, seconds, Double::sum));
        frames++;
        if ((System.nanoTime() - since) / 1e9 < UPDATE_INTERVAL_SECONDS && !frame.finished()) {
            return;
        }
        sums.put("All", sums.values().stream().mapToDouble(Double::doubleValue).sum());
        StringBuilder text = new StringBuilder();
        sums.forEach((pass, seconds) ->
                text.append(String.format(Locale.ROOT, "%-15s %5.1f ms\n", pass, 1000 * seconds / frames)));
        setText(text.append(frame.statistics().glObjects())
                .append(" OpenGL objects")
                .toString());
        sums.clear();
        frames = 0;
        since = System.nanoTime();
    }
}
