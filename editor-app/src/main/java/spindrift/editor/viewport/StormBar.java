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

/** Takes the dial's place while a storm plays: a bar to scrub, and the force that the storm has come to. */
final class StormBar extends HBox {
    StormBar(ValueBinding<Preset> preset, StormPlayhead clock) {
        setId("storm-bar");
        getStyleClass().add("force-dial");
        Slider slider = new Slider();
        slider.setFocusTraversable(false);
        slider.maxProperty()
                .bind(preset.value()
                        .map(now -> now.get(Preset.STORM).map(Storm::duration).orElse(1.0)));
        clock.watch(time -> {
            if (!slider.isPressed()) {
                slider.setValue(time);
            }
        });
        slider.valueProperty().subscribe((before, time) -> {
            if (slider.isPressed()) {
                clock.view().scrub(Decimals.round(time.doubleValue(), 1));
            }
        });
        slider.pressedProperty().subscribe((was, pressed) -> {
            if (!pressed) {
                clock.view().seek(Decimals.round(slider.getValue(), 1));
            }
        });
        setHgrow(slider, Priority.ALWAYS);
        ObservableValue<Preset> moment =
                ComputedValue.of(in -> in.get(preset.value()).at(in.get(clock.value())));
        Label force = Widgets.label("", "storm-force");
        force.textProperty().bind(moment.map(now -> String.format(Locale.ROOT, "%.1f", now.get(Preset.FORCE))));
        getChildren().addAll(Widgets.label("Storm", "caption"), slider, force, ForceDial.readout(moment));
    }
}
