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

/** What the artist hears: the sound switch, mutes and solos. None of it is saved in the preset, or changes the wind. */
public final class SoundMonitor implements AutoCloseable {
    private final BooleanProperty on = new SimpleBooleanProperty(true);
    private final SetProperty<String> muted = new SimpleSetProperty<>(FXCollections.observableSet());
    private final SetProperty<String> soloed = new SimpleSetProperty<>(FXCollections.observableSet());
    private final StringProperty trouble = new SimpleStringProperty("");
    private final SoundCardPlayer speakers =
            SoundCardPlayer.start(message -> Platform.runLater(() -> trouble.set(message)));
    private final ObservableValue<Preset> preset;

    /** Read on the preview's thread: whether to play at all, and the places of the emitters not to. */
    private volatile Optional<Set<Integer>> silenced = Optional.of(Set.of());

    private int auditions;

    public SoundMonitor(ObservableValue<Preset> preset) {
        this.preset = preset;
        DependencyTracker.watch(in -> silenced = in.get(on) ? Optional.of(silencedEmitters(in)) : Optional.empty());
    }

    public BooleanProperty on() {
        return on;
    }

    /** Emitters, by name. */
    public ObservableSet<String> muted() {
        return muted;
    }

    public ObservableSet<String> soloed() {
        return soloed;
    }

    /** Why there is no sound; empty if all is well. */
    public ObservableValue<String> trouble() {
        return trouble;
    }

    /** The places in the preset of those that are muted, or left out of a solo. */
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

    void hear(SoundBlock block) {
        silenced.ifPresent(quiet -> speakers.play(block.filtered(cue -> !quiet.contains(cue.emitter()))));
    }

    /** Plays the next of an emitter's sounds, at the volume that it has in the loudest wind. */
    public void audition(Emitter emitter, SoundBank bank) {
        int take = auditions++;
        double gain = SoundClip.gain(emitter.get(Emitter.VOLUME)
                + preset.getValue().get(Preset.WIND).get(Wind.SOUND).get(WindSound.MASTER));
        speakers.audition(() -> bank.pool(emitter).get(take % bank.pool(emitter).size()), gain);
    }

    @Override
    public void close() {
        speakers.close();
    }
}
