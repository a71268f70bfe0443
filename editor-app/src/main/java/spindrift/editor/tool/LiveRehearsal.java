package spindrift.editor.tool;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicLong;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.background.LiveAssets;
import spindrift.presets.Preset;
import spindrift.presets.wind.Wind;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.trial.SoundRehearsal;

/** Simulates ten minutes of the wind's sounds in the background after each edit. */
final class LiveRehearsal {
    static final double SECONDS = 600;

    private final ObjectProperty<OptionalDouble> fixedRms = new SimpleObjectProperty<>(OptionalDouble.empty());
    private final DoubleProperty progress = new SimpleDoubleProperty();
    private final DebouncedTask<SoundRehearsal> task;
    private final DebouncedTask<List<Double>> levels;

    LiveRehearsal(ObservableValue<Preset> preset, LiveAssets assets) {
        task = new DebouncedTask<>("sound rehearsal", in -> {
            Preset rehearsed = in.get(preset);
            OptionalDouble level = in.get(fixedRms);
            Optional<SceneAssets> sounds = in.get(assets.loaded());
            return publish -> {
                if (sounds.isPresent()) {
                    publish.accept(
                            SoundRehearsal.run(rehearsed, sounds.get().world(), SECONDS, level, reportProgress()));
                }
            };
        });
        // The meter does not hear the emitters, so an edit of theirs does not run this again.
        ObservableValue<Preset> windAlone =
                preset.map(whole -> whole.update(Preset.WIND, wind -> wind.with(Wind.EMITTERS, List.of())));
        levels = new DebouncedTask<>("wind levels", in -> {
            Preset rehearsed = in.get(windAlone);
            Optional<SceneAssets> sounds = in.get(assets.loaded());
            return publish -> {
                if (sounds.isPresent()) {
                    publish.accept(SoundRehearsal.run(
                                    rehearsed, sounds.get().world(), SECONDS, OptionalDouble.empty(), air -> {})
                            .levels());
                }
            };
        });
    }

    private SoundRehearsal.StepListener reportProgress() {
        long total = Math.round(SECONDS * SoundSystem.STEPS_PER_SECOND);
        AtomicLong steps = new AtomicLong();
        return sound -> {
            long done = steps.getAndIncrement();
            if (done % (total / 100) == 0) {
                Platform.runLater(() -> progress.set(done / (double) total));
            }
        };
    }

    /** Returns how far the latest rehearsal is, from 0 to 1. */
    ReadOnlyDoubleProperty progress() {
        return progress;
    }

    /** Returns the task that finds the meter's readings alone. */
    DebouncedTask<List<Double>> levels() {
        return levels;
    }

    DebouncedTask<SoundRehearsal> task() {
        return task;
    }

    /** Returns a fixed meter level to use instead of the current force, if one is set. */
    ObjectProperty<OptionalDouble> fixedRms() {
        return fixedRms;
    }
}
