package spindrift.editor.viewport;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.renderer.preview.PlaybackState;

/** A draggable binding to the storm time that the viewport shows. */
public record StormPlayhead(ViewState view, ObservableValue<Double> value) implements ValueBinding<Double> {
    public static StormPlayhead of(Viewport viewport) {
        ObservableValue<Double> moment = viewport.frame()
                .map(shown -> shown.map(frame -> {
                            double time = frame.request()
                                    .preset()
                                    .get(Preset.STORM)
                                    .map(storm -> storm.localTime(frame.time()))
                                    .orElse(0.0);
                            return Decimals.round(time, 1);
                        })
                        .orElse(0.0));
        ObservableValue<PlaybackState> playback = viewport.view().playback();
        // The playhead follows the pointer without waiting for the next frame.
        return new StormPlayhead(
                viewport.view(),
                ComputedValue.of(
                        in -> in.get(playback).scrubbing() ? in.get(playback).seekTime() : in.get(moment)));
    }

    /** Returns the force that a preset's storm has reached, to a tenth as it is displayed. It is empty while the dial applies. */
    public ObservableValue<Optional<Double>> force(ObservableValue<Preset> preset) {
        ObjectProperty<Optional<Double>> force = new SimpleObjectProperty<>(Optional.empty());
        DependencyTracker.watch(in -> {
            Preset rendered = view.presetToRender(in.get(preset), in);
            Optional<Double> now = rendered.get(Preset.STORM)
                    .map(storm -> Decimals.round(rendered.at(in.get(value)).get(Preset.FORCE), 1));
            // Only a real change is passed on, so that the fields are not updated in every frame.
            if (!now.equals(force.get())) {
                force.set(now);
            }
        });
        return force;
    }

    @Override
    public UndoableEdit<Double> begin(String name) {
        double before = get();
        view.stormPlaying().set(true);
        return UndoableEdit.of(view::scrub, () -> view.seek(get()), () -> view.seek(before));
    }
}
