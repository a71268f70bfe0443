package spindrift.editor.viewport;

import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.Edit;
import spindrift.editor.document.Link;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.preview.live.Playback;

/** The moment of the storm that the viewport shows, as something to drag. */
public record Clock(ViewState view, ObservableValue<Double> value) implements Link<Double> {
    public static Clock of(Viewport viewport) {
        ObservableValue<Double> moment = viewport.frame()
                .map(shown -> shown.map(frame -> {
                            double time = frame.request()
                                    .preset()
                                    .get(Preset.STORM)
                                    .map(storm -> storm.moment(frame.time()))
                                    .orElse(0.0);
                            return Decimals.round(time, 1);
                        })
                        .orElse(0.0));
        ObservableValue<Playback> playback = viewport.view().playback();
        // The playhead follows the hand, without waiting for the picture.
        return new Clock(
                viewport.view(),
                Bindings.createObjectBinding(
                        () -> playback.getValue().scrubbing()
                                ? playback.getValue().seekTime()
                                : moment.getValue(),
                        moment,
                        playback));
    }

    @Override
    public Edit<Double> begin(String name) {
        double before = get();
        view.inStorm().set(true);
        return Edit.of(view::scrub, () -> view.seek(get()), () -> view.seek(before));
    }
}
