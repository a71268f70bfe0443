package spindrift.editor.tool;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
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
import spindrift.editor.document.Document;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.Preset;
import spindrift.presets.form.NumberText;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.soundoutput.WavMixdown;
import spindrift.simulation.trial.SoundRehearsal;

/** Ten minutes of the emitters on a timeline, which follows every edit. */
final class RehearsalPanel extends BorderPane {
    private static final List<OptionalDouble> LEVELS = Stream.concat(
                    Stream.of(OptionalDouble.empty()),
                    DoubleStream.of(-6, -12, -18, -23, -30, -40).mapToObj(OptionalDouble::of))
            .toList();

    private final ProgressTask chore = new ProgressTask("mixdown");

    RehearsalPanel(Document document, LiveRehearsal feed, LiveAssets assets, FileTaskQueue disk) {
        setId("rehearsal");
        getStyleClass().add("tool-panel");
        Label summary = new Label();
        summary.setId("rehearsal-summary");
        summary.textProperty().bind(ComputedValue.of(in -> {
            String error = in.get(feed.work().trouble());
            return error.isEmpty() ? summary(in.get(feed.work().made()), in.get(document.value())) : error;
        }));
        Button save = Widgets.button(
                "save-mix",
                Feather.SAVE,
                "Save as WAV",
                "Write these ten minutes as the listener hears them",
                () -> disk.chooseFileToSave(FileFilter.SOUND, document.file().getValue(), "rehearsal.wav", file -> {
                    Preset preset = document.get();
                    SceneAssets sounds = assets.made().getValue().orElseThrow();
                    OptionalDouble held = feed.heldRms().get();
                    chore.start(progress -> {
                        WavMixdown.record(preset, sounds.world(), LiveRehearsal.SECONDS, held, file, progress);
                        return () -> {};
                    });
                }));
        save.disableProperty().bind(assets.busy());

        ScrollPane scroller = new ScrollPane(new SoundTimeline(feed.work().made()));
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        Node levels = Widgets.segments(
                LEVELS,
                feed.heldRms(),
                feed.heldRms()::set,
                level -> level.isEmpty() ? "At the dial's force" : NumberText.format(level.getAsDouble(), "dB"));
        VBox main = Widgets.column("main", Widgets.bar(levels, Widgets.spring(), summary, chore, save), scroller);
        setCenter(main);
    }

    private static String summary(Optional<SoundRehearsal> made, Preset preset) {
        return made.filter(rehearsal -> rehearsal.preset().equals(preset))
                .map(rehearsal -> String.format(
                        Locale.ROOT,
                        "%.1f plays a minute · %d voices at the peak",
                        60 * rehearsal.events().size() / rehearsal.seconds(),
                        rehearsal.peakVoices()))
                .orElse("Rehearsing…");
    }
}
