package spindrift.editor.viewport;

import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Inputs;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.Visibility;
import spindrift.presets.Preset;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.renderer.soundoutput.SoundCardPlayer;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundBank;
import spindrift.simulation.sound.SoundBlock;

/**
 * Controls what the user hears: the sound switch, mutes and solos. None of it is saved in the preset or changes the
 * wind.
 */
public final class SoundMonitor implements AutoCloseable {
    private final BooleanProperty on = new SimpleBooleanProperty(true);
    private final ObservableValue<Visibility> visibility;
    private final StringProperty error = new SimpleStringProperty("");
    private final SoundCardPlayer player =
            SoundCardPlayer.start(message -> Platform.runLater(() -> error.set(message)));
    private final ObservableValue<Preset> preset;

    /** The indices of the silenced emitters, or empty if the sound is off. The preview thread reads this. */
    private volatile Optional<Set<Integer>> silenced = Optional.of(Set.of());

    private int auditions;

    public SoundMonitor(ObservableValue<Preset> preset, ObservableValue<Visibility> visibility) {
        this.visibility = visibility;
        this.preset = preset;
        DependencyTracker.watch(in -> silenced = in.get(on) ? Optional.of(silencedEmitters(in)) : Optional.empty());
    }

    public BooleanProperty on() {
        return on;
    }

    /** Returns the reason why there is no sound, or an empty string if it works. */
    public ObservableValue<String> error() {
        return error;
    }

    /** Returns the indices of the emitters that are muted or excluded by a solo. */
    public Set<Integer> silencedEmitters() {
        return silencedEmitters(Inputs.UNTRACKED);
    }

    private Set<Integer> silencedEmitters(Inputs in) {
        return in.get(visibility).excluded(in.get(preset), SceneKind.EMITTER);
    }

    void play(SoundBlock block) {
        silenced.ifPresent(indices -> player.play(block.filtered(event -> !indices.contains(event.emitter()))));
    }

    /** Plays the next of an emitter's sounds, at the volume that it has in the loudest wind. */
    public void audition(Emitter emitter, SoundBank bank) {
        int clipIndex = auditions++;
        double gain = SoundClip.gain(emitter.get(Emitter.VOLUME)
                + preset.getValue().get(Preset.WIND).get(Wind.SOUND).get(WindSound.MASTER));
        player.audition(
                () -> bank.pool(emitter).get(clipIndex % bank.pool(emitter).size()), gain);
    }

    @Override
    public void close() {
        player.close();
    }
}
