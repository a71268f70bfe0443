package spindrift.editor.viewport;

import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import spindrift.editor.control.ForceDial;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.presets.form.Decimals;

/** Replaces the force dial while a storm plays, with a time slider and the storm's current force. */
final class StormBar extends HBox {
    StormBar(ValueBinding<Preset> preset, StormPlayhead playhead) {
        setId("storm-bar");
        getStyleClass().add("force-dial");
        Slider slider = new Slider();
        slider.setFocusTraversable(false);
        slider.maxProperty()
                .bind(preset.value()
                        .map(now -> now.get(Preset.STORM).map(Storm::duration).orElse(1.0)));
        playhead.watch(time -> {
            if (!slider.isPressed()) {
                slider.setValue(time);
            }
        });
        slider.valueProperty().subscribe((before, time) -> {
            if (slider.isPressed()) {
                playhead.view().scrub(Decimals.round(time.doubleValue(), 1));
            }
        });
        slider.pressedProperty().subscribe((was, pressed) -> {
            if (!pressed) {
                playhead.view().seek(Decimals.round(slider.getValue(), 1));
            }
        });
        setHgrow(slider, Priority.ALWAYS);
        ObservableValue<Preset> moment =
                ComputedValue.of(in -> in.get(preset.value()).at(in.get(playhead.value())));
        Label force = Widgets.label("", "storm-force");
        force.textProperty().bind(moment.map(now -> String.format(Locale.ROOT, "%.1f", now.get(Preset.FORCE))));
        getChildren().addAll(Widgets.label("Storm", "caption"), slider, force, ForceDial.readout(moment));
    }
}
