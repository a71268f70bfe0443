package spindrift.editor.viewport;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SetProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleSetProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Inputs;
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
    private final SetProperty<String> muted = new SimpleSetProperty<>(FXCollections.observableSet());
    private final SetProperty<String> soloed = new SimpleSetProperty<>(FXCollections.observableSet());
    private final StringProperty error = new SimpleStringProperty("");
    private final SoundCardPlayer player =
            SoundCardPlayer.start(message -> Platform.runLater(() -> error.set(message)));
    private final ObservableValue<Preset> preset;

    /** The indices of the silenced emitters, or empty if the sound is off. The preview thread reads this. */
    private volatile Optional<Set<Integer>> silenced = Optional.of(Set.of());

    private int auditions;

    public SoundMonitor(ObservableValue<Preset> preset) {
        this.preset = preset;
        DependencyTracker.watch(in -> silenced = in.get(on) ? Optional.of(silencedEmitters(in)) : Optional.empty());
    }

    public BooleanProperty on() {
        return on;
    }

    /** Returns the names of the muted emitters. */
    public ObservableSet<String> muted() {
        return muted;
    }

    public ObservableSet<String> soloed() {
        return soloed;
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
        List<String> names = in.get(preset).get(Preset.WIND).get(Wind.EMITTERS).stream()
                .map(emitter -> emitter.get(Emitter.NAME))
                .toList();
        boolean solo = names.stream().anyMatch(in.get(soloed)::contains);
        return IntStream.range(0, names.size())
                .filter(i -> solo
                        ? !in.get(soloed).contains(names.get(i))
                        : in.get(muted).contains(names.get(i)))
                .boxed()
                .collect(Collectors.toSet());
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
