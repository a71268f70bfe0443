package spindrift.editor.tool;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.Chore;
import spindrift.editor.background.SceneryFeed;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Timeline;
import spindrift.editor.document.Document;
import spindrift.editor.storage.Disk;
import spindrift.editor.storage.FileKind;
import spindrift.presets.Preset;
import spindrift.presets.form.NumberText;
import spindrift.preview.audio.Mixdown;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.trial.Rehearsal;

/** Ten minutes of the emitters on a timeline, which follows every edit. */
final class RehearsalPanel extends BorderPane {
    private static final List<OptionalDouble> LEVELS = Stream.concat(
                    Stream.of(OptionalDouble.empty()),
                    DoubleStream.of(-6, -12, -18, -23, -30, -40).mapToObj(OptionalDouble::of))
            .toList();

    private final Chore chore = new Chore("mixdown");

    RehearsalPanel(Document document, RehearsalFeed feed, SceneryFeed scenery, Disk disk) {
        setId("rehearsal");
        getStyleClass().add("tool-panel");
        Label summary = new Label();
        summary.setId("rehearsal-summary");
        summary.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> feed.work().trouble().getValue().isEmpty()
                                ? summary(feed.work().made().getValue(), document.get())
                                : feed.work().trouble().getValue(),
                        feed.work().made(),
                        feed.work().trouble(),
                        document.value()));
        Button save = Parts.button(
                "save-mix",
                Feather.SAVE,
                "Save as WAV",
                "Write these ten minutes as the listener hears them",
                () -> disk.chooseFileToSave(FileKind.SOUND, document.file().getValue(), "rehearsal.wav", file -> {
                    Preset preset = document.get();
                    Scenery sounds = scenery.made().getValue().orElseThrow();
                    OptionalDouble held = feed.heldRms().get();
                    chore.start(progress -> {
                        Mixdown.record(preset, sounds, RehearsalFeed.SECONDS, held, file, progress);
                        return () -> {};
                    });
                }));
        save.disableProperty().bind(scenery.busy());

        ScrollPane scroller = new ScrollPane(new Timeline(feed.work().made()));
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        Node levels = Parts.segments(
                LEVELS,
                feed.heldRms(),
                feed.heldRms()::set,
                level -> level.isEmpty() ? "At the dial's force" : NumberText.format(level.getAsDouble(), "dB"));
        VBox main = Parts.column("main", Parts.bar(levels, Parts.spring(), summary, chore, save), scroller);
        setCenter(main);
    }

    private static String summary(Optional<Rehearsal> made, Preset preset) {
        return made.filter(rehearsal -> rehearsal.preset().equals(preset))
                .map(rehearsal -> String.format(
                        Locale.ROOT,
                        "%.1f plays a minute · %d voices at the peak",
                        60 * rehearsal.cues().size() / rehearsal.seconds(),
                        rehearsal.peakVoices()))
                .orElse("Rehearsing…");
    }
}
