package spindrift.editor.viewport;

import java.util.Locale;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.control.ForceDial;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Preset;
import spindrift.renderer.preview.FrameInfo;

/** The bar under the viewport, with the playback buttons and the force dial. */
public final class PlaybackBar extends HBox {
    public PlaybackBar(ValueBinding<Preset> preset, Viewport viewport) {
        ViewState view = viewport.view();
        ObservableValue<Optional<FrameInfo>> frame = viewport.frame();
        setId("transport");
        Button play = Widgets.button("play", Feather.PAUSE, "", "Play or pause (Space)", view::togglePlaying);
        view.playback()
                .subscribe(
                        playback -> play.setGraphic(new FontIcon(playback.playing() ? Feather.PAUSE : Feather.PLAY)));
        Label clock = Widgets.label("", "clock");
        clock.textProperty()
                .bind(frame.map(shown -> shown.map(PlaybackBar::time).orElse("0:00")));
        ForceDial dial = new ForceDial(preset);
        StormBar bar = new StormBar(preset, StormPlayhead.of(viewport));
        ObservableValue<Boolean> hasStorm =
                preset.value().map(now -> now.get(Preset.STORM).isPresent());
        StackPane dialOrStormBar = new StackPane(dial);
        DependencyTracker.watch(in ->
                dialOrStormBar.getChildren().setAll(in.get(hasStorm) && in.get(view.stormPlaying()) ? bar : dial));
        HBox.setHgrow(dialOrStormBar, Priority.ALWAYS);
        // A user who sets the force, from a curve or a key, wants to see that force instead of the storm.
        preset.value()
                .map(now -> now.get(Preset.FORCE))
                .subscribe((before, after) -> view.stormPlaying().set(false));
        Button swap = Widgets.button(
                "storm-or-dial",
                Feather.REPEAT,
                "",
                "Play the storm, or set the force with the dial",
                () -> view.stormPlaying().set(!view.stormPlaying().get()));
        swap.textProperty().bind(view.stormPlaying().map(storm -> storm ? "Dial" : "Storm"));
        Widgets.showWhile(swap, hasStorm);
        getChildren()
                .addAll(
                        Widgets.button("rewind", Feather.SKIP_BACK, "", "Rewind to time 0 (Home)", view::rewind),
                        play,
                        Widgets.button("step", Feather.SKIP_FORWARD, "", "Step one frame (.)", view::step),
                        clock,
                        dialOrStormBar,
                        swap);
    }

    /** Hundredths of a second are shown only while paused. */
    private static String time(FrameInfo frame) {
        long hundredths = Math.round(100 * frame.time());
        String format = frame.request().playback().playing() ? "%d:%02d" : "%d:%02d.%02d";
        return String.format(Locale.ROOT, format, hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
    }
}
