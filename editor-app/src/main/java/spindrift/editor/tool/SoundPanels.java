package spindrift.editor.tool;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.Playhead;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ToolSettings;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.wind.Attenuation;
import spindrift.presets.wind.AttenuationKey;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.SeaSound;
import spindrift.presets.wind.SeaSoundKey;
import spindrift.presets.wind.SpeedCurve;
import spindrift.presets.wind.SpeedKey;
import spindrift.presets.wind.Wind;
import spindrift.simulation.io.sound.SoundClip;

/** Creates the curve editors of the Sound workspace. */
final class SoundPanels {
    private SoundPanels() {}

    /** Returns the editor of the selected emitter's gain over distance. Its first edit gives the emitter its own curve. */
    static Node attenuation(EditorContext context) {
        ListSelection<Emitter> emitters = context.scene().emitters().selection();
        ParameterBinding<Optional<Attenuation>> own = ParameterBinding.of(emitters, Emitter.ATTENUATION);
        ToolSettings<Double> distance = new ToolSettings<>(60.0);
        KeyframesPanel<Attenuation, AttenuationKey> panel = new KeyframesPanel<>(
                ParameterBinding.ofOptional(own, "curve", Attenuation.FORM),
                Attenuation.KEYS,
                AttenuationKey.GAIN,
                Playhead.of(distance),
                context.fileTasks());
        Label state = Widgets.label("", "hint");
        state.setMnemonicParsing(false);
        state.textProperty()
                .bind(emitters.value()
                        .map(emitter -> emitter.get(Emitter.NAME)
                                + (emitter.get(Emitter.ATTENUATION).isPresent()
                                        ? " has its own curve"
                                        : " fades with the inverse of the distance")));
        Button reset = Widgets.button(
                "reset-attenuation",
                Feather.ROTATE_CCW,
                "Reset",
                "Go back to the inverse of the distance",
                () -> own.apply("Reset attenuation", Optional.empty()));
        reset.disableProperty().bind(own.value().map(Optional::isEmpty));
        Button fadeOut = Widgets.button(
                "fade-out",
                Feather.VOLUME_X,
                "Fade out here",
                "Make it inaudible from the cursor's distance on",
                () -> own.apply(
                        "Fade out",
                        Optional.of(
                                own.get().orElse(Attenuation.FORM.defaults()).silentFrom(distance.get()))));
        panel.addTools(state, fadeOut, reset);
        Stream.of(panel.getCenter(), panel.getRight())
                .forEach(part -> part.disableProperty().bind(emitters.isEmpty()));
        return panel;
    }

    static Node seaSound(EditorContext context) {
        ParameterBinding<SeaSound> sound =
                ParameterBinding.of(ParameterBinding.of(context.document(), Preset.WIND), Wind.SEA_SOUND);
        KeyframesPanel<SeaSound, SeaSoundKey> panel = new KeyframesPanel<>(
                sound, SeaSound.KEYS, SeaSoundKey.LEVEL, context.forcePlayhead(), context.fileTasks());
        ParameterBinding<Boolean> on = ParameterBinding.of(sound, SeaSound.ON);
        panel.addTools(Widgets.checkBox(
                on.label(),
                on.value(),
                checked -> on.apply(checked ? "Switch on sea sound" : "Switch off sea sound", checked)));
        return panel;
    }

    /** The playhead follows the meter while the tool is {@code open}. */
    static Node windSpeed(EditorContext context, ObservableValue<Boolean> open) {
        ObservableValue<Double> meter = context.viewport()
                .frame()
                .map(shown -> shown.map(
                                frame -> Decimals.round(frame.soundLevels().rms(), 1))
                        .orElse(SoundClip.SILENCE));
        return new KeyframesPanel<>(
                ParameterBinding.of(ParameterBinding.of(context.document(), Preset.WIND), Wind.SPEED),
                SpeedCurve.KEYS,
                SpeedKey.SPEED,
                Playhead.following(meter.when(open)),
                context.fileTasks());
    }
}
