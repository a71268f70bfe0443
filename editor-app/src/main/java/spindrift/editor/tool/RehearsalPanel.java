package spindrift.editor.tool;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.background.ProgressTask;
import spindrift.editor.control.SoundTimeline;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ComputedValue;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.Preset;
import spindrift.presets.form.NumberText;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.soundoutput.WavMixdown;
import spindrift.simulation.trial.SoundRehearsal;

/** Shows ten minutes of the emitters' sounds on a timeline that follows every edit. */
final class RehearsalPanel extends BorderPane {
    private static final String RUNNING = "Rehearsing…";
    private static final List<OptionalDouble> LEVELS = Stream.concat(
                    Stream.of(OptionalDouble.empty()),
                    DoubleStream.of(-6, -12, -18, -23, -30, -40).mapToObj(OptionalDouble::of))
            .toList();

    private final ProgressTask task = new ProgressTask("mixdown");

    RehearsalPanel(
            ValueBinding<Preset> shown,
            ObservableValue<Optional<Path>> presetFile,
            LiveRehearsal liveRehearsal,
            ObservableValue<Integer> selectedEmitter,
            LiveAssets assets,
            FileTaskQueue fileTasks) {
        setId("rehearsal");
        getStyleClass().add("tool-panel");
        Label summary = new Label();
        summary.setId("rehearsal-summary");
        summary.textProperty().bind(ComputedValue.of(in -> {
            String error = in.get(liveRehearsal.task().error());
            return error.isEmpty() ? summary(in.get(liveRehearsal.task().result()), in.get(shown.value())) : error;
        }));
        Button save = Widgets.button(
                "save-mix",
                Feather.SAVE,
                "Save as WAV",
                "Save these ten minutes as the listener hears them",
                () -> fileTasks.chooseFileToSave(FileFilter.SOUND, presetFile.getValue(), "rehearsal.wav", file -> {
                    Preset preset = shown.get();
                    SceneAssets sounds = assets.loaded().getValue().orElseThrow();
                    OptionalDouble fixedRms = liveRehearsal.fixedRms().get();
                    task.start(progress -> {
                        WavMixdown.record(preset, sounds.world(), LiveRehearsal.SECONDS, fixedRms, file, progress);
                        return () -> {};
                    });
                }));
        save.disableProperty().bind(assets.loading());

        ProgressBar running = new ProgressBar();
        running.progressProperty().bind(liveRehearsal.progress());
        Widgets.showWhile(running, summary.textProperty().map(RUNNING::equals));

        SoundTimeline timeline = new SoundTimeline(liveRehearsal.task().result(), selectedEmitter);
        ScrollPane scroller = new ScrollPane(timeline);
        timeline.selectedLane().subscribe(scroller::setVvalue);
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        Node levels = Widgets.segmentedButtons(
                LEVELS,
                liveRehearsal.fixedRms(),
                liveRehearsal.fixedRms()::set,
                level -> level.isEmpty() ? "At the current force" : NumberText.format(level.getAsDouble(), "dB"));
        VBox main =
                Widgets.column("main", Widgets.bar(levels, Widgets.spacer(), summary, running, task, save), scroller);
        setCenter(main);
    }

    private static String summary(Optional<SoundRehearsal> result, Preset preset) {
        return result.filter(rehearsal -> rehearsal.preset().equals(preset))
                .map(rehearsal -> String.format(
                        Locale.ROOT,
                        "%.1f plays per minute · %d voices at the peak",
                        60 * rehearsal.events().size() / rehearsal.seconds(),
                        rehearsal.peakVoices()))
                .orElse(RUNNING);
    }
}
