package spindrift.editor.tool;

import java.util.Optional;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Playhead;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.viewport.StormPlayhead;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.presets.StormKey;

/** Adds and removes the storm, and edits its keys. */
final class StormPanel extends StackPane implements PresetClipboard.Holder {
    private final KeyframesPanel<Storm, StormKey> keys;
    private Optional<Storm> last = Optional.empty();

    StormPanel(ValueBinding<Preset> preset, StormPlayhead clock, FileTaskQueue disk) {
        setId("storm");
        ParameterBinding<Optional<Storm>> maybe = ParameterBinding.of(preset, Preset.STORM);
        // A storm that is removed and added again comes back as it was.
        maybe.watch(present -> last = present.or(() -> last));
        ParameterBinding<Storm> storm = ParameterBinding.inside(maybe, "timeline", Storm.FORM);

        keys = new KeyframesPanel<>(storm, Storm.KEYS, StormKey.FORCE, Playhead.of(clock), disk);
        keys.addTools(
                ParameterRows.of(ParameterBinding.of(storm, Storm.LOOP), false).get(0),
                Widgets.button(
                        "remove-storm",
                        Feather.X,
                        "Remove storm",
                        "Remove the storm",
                        () -> maybe.apply("Remove storm", Optional.empty())));
        keys.visibleProperty().bind(maybe.value().map(Optional::isPresent));

        VBox offer = Widgets.column(
                "offer",
                Widgets.label("A storm keys the force, the wind's direction and the sun over minutes.", "hint"),
                Widgets.button(
                        "add-storm-timeline",
                        Feather.PLUS,
                        "Add a storm",
                        "It starts as a wind that builds over two minutes",
                        () -> {
                            maybe.apply("Add storm", last.or(() -> Optional.of(Storm.defaultFor(preset.get()))));
                            clock.apply("", 0.0);
                        }));
        offer.visibleProperty().bind(keys.visibleProperty().not());
        getChildren().addAll(keys, offer);
    }

    @Override
    public void copy() {
        keys.copy();
    }

    @Override
    public void paste() {
        keys.paste();
    }
}
