package spindrift.editor.viewport;

import java.io.IOException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import spindrift.presets.Preset;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.trial.Rehearsal;

/** Keeps ten minutes of the wind rehearsed, in the background, for as long as somebody is looking. */
public final class RehearsalFeed implements AutoCloseable {
    public static final double SECONDS = 600;

    private static final Duration PAUSE = Duration.millis(250);

    private final ObjectProperty<Optional<Rehearsal>> made = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<OptionalDouble> heldRms = new SimpleObjectProperty<>(OptionalDouble.empty());
    private final BooleanProperty wanted = new SimpleBooleanProperty();
    private final StringProperty trouble = new SimpleStringProperty("");
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final ObservableValue<Preset> preset;
    private final SceneryFeed scenery;
    private Thread thread = new Thread();

    public RehearsalFeed(ObservableValue<Preset> preset, SceneryFeed scenery) {
        this.preset = preset;
        this.scenery = scenery;
        pause.setOnFinished(event -> start());
        Stream.of(preset, scenery.made(), heldRms, wanted)
                .forEach(cause -> cause.subscribe((before, after) -> {
                    close();
                    if (wanted.get()) {
                        pause.playFromStart();
                    }
                }));
    }

    /** The latest, which may be of an earlier edit. */
    public ObservableValue<Optional<Rehearsal>> made() {
        return made;
    }

    /** A level to hold the meter at, in place of the dial's force. */
    public ObjectProperty<OptionalDouble> heldRms() {
        return heldRms;
    }

    public BooleanProperty wanted() {
        return wanted;
    }

    /** Why the last one failed; empty if it did not. */
    public ObservableValue<String> trouble() {
        return trouble;
    }

    private void start() {
        Preset rehearsed = preset.getValue();
        OptionalDouble held = heldRms.get();
        scenery.made().getValue().ifPresent(sounds -> {
            thread = new Thread(() -> rehearse(rehearsed, sounds, held), "rehearsal");
            thread.setDaemon(true);
            thread.start();
        });
    }

    private void rehearse(Preset rehearsed, Scenery sounds, OptionalDouble held) {
        try {
            Rehearsal rehearsal = Rehearsal.run(rehearsed, sounds, SECONDS, held, air -> {});
            Platform.runLater(() -> {
                trouble.set("");
                made.set(Optional.of(rehearsal));
            });
        } catch (IOException e) {
            Platform.runLater(() -> trouble.set(e.getMessage()));
        } catch (InterruptedException overtaken) {
            Thread.currentThread().interrupt();
        }
    }

    /** Stops the one that is under way. */
    @Override
    public void close() {
        pause.stop();
        thread.interrupt();
    }
}
