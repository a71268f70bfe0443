package spindrift.editor.control;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.Quantity;
import spindrift.presets.track.KeyableSetting;

/** Edits the Beaufort force, and shows its name, wind speed and wave height. */
public final class ForceDial extends HBox {
    private static final double SNAP_DISTANCE = 0.09;

    public ForceDial(ValueBinding<Preset> preset) {
        ParameterBinding<Double> force = ParameterBinding.of(preset, Preset.FORCE);
        getStyleClass().add("force-dial");
        setId("force");

        Label caption = Widgets.label(force.label(), "caption");
        Tooltips.install(caption, force.help());
        Scale scale = new Scale(new ValueSlider(force.part(
                "dial", Quantity.FORCE, now -> now, (before, dragged) -> snappedToKey(preset.get(), dragged))));
        HBox.setHgrow(scale, Priority.ALWAYS);

        getChildren().addAll(caption, scale, new NumberField(force), readout(preset.value()));
    }

    /** Returns labels for the name, wind speed and wave height of a preset's force. */
    public static Node readout(ObservableValue<Preset> preset) {
        Label name = Widgets.label("", "force-name");
        name.textProperty().bind(preset.map(now -> Beaufort.name(now.get(Preset.FORCE))));
        Label windAndHeight = Widgets.label("", "force-figures");
        windAndHeight.textProperty().bind(preset.map(ForceDial::windAndHeight));
        VBox readout = Widgets.column("readout", name, windAndHeight);
        return readout;
    }

    /** An edit just beside a key would add a second one, so the slider snaps to the keys of keyed settings. */
    private static double snappedToKey(Preset preset, double force) {
        return KeyableSetting.keyedIn(preset).stream()
                .flatMap(setting -> setting.track().stream())
                .flatMapToDouble(track -> Arrays.stream(track.forces()))
                .filter(key -> Math.abs(key - force) < SNAP_DISTANCE)
                .findFirst()
                .orElse(force);
    }

    private static String windAndHeight(Preset preset) {
        double height = preset.waveHeight();
        String format = height < 1 ? "%.0f kn · %.2f m" : "%.0f kn · %.1f m";
        return String.format(Locale.ROOT, format, Beaufort.knots(preset.get(Preset.FORCE)), height);
    }

    /** The slider, with a label under each whole force. */
    private static final class Scale extends Region {
        private final ValueSlider track;
        private final List<Label> numbers = Beaufort.wholeForces()
                .mapToObj(force -> Widgets.label(String.valueOf(force), "tick"))
                .toList();

        Scale(ValueSlider track) {
            this.track = track;
            getStyleClass().add("scale");
            numbers.forEach(number -> number.setMouseTransparent(true));
            getChildren().add(track);
            getChildren().addAll(numbers);
        }

        @Override
        protected void layoutChildren() {
            track.resizeRelocate(0, -6, getWidth(), getHeight());
            for (int force = 0; force < numbers.size(); force++) {
                Widgets.centre(numbers.get(force), track.xOf(force), getHeight() - 6);
            }
        }
    }
}
