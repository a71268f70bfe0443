package spindrift.editor.tool;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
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
import spindrift.presets.sky.Sky;

/** Adds or removes the storm, and edits its keys. */
final class StormPanel extends StackPane implements PresetClipboard.Target {
    private final KeyframesPanel<Storm, StormKey> keys;
    private Optional<Storm> last = Optional.empty();

    StormPanel(ValueBinding<Preset> preset, StormPlayhead playhead, FileTaskQueue fileTasks) {
        setId("storm");
        ParameterBinding<Optional<Storm>> optionalStorm = ParameterBinding.of(preset, Preset.STORM);
        // A storm that is removed and added again keeps its keys.
        optionalStorm.watch(present -> last = present.or(() -> last));
        ParameterBinding<Storm> storm = ParameterBinding.ofOptional(optionalStorm, "timeline", Storm.FORM);

        keys = new KeyframesPanel<>(storm, Storm.KEYS, StormKey.FORCE, Playhead.of(playhead), fileTasks);
        keys.addTools(
                ParameterRows.of(ParameterBinding.of(storm, Storm.LOOP), false).get(0),
                Widgets.button(
                        "remove-storm",
                        Feather.X,
                        "Remove storm",
                        "Remove the storm",
                        () -> optionalStorm.apply("Remove storm", Optional.empty())));
        keys.visibleProperty().bind(optionalStorm.value().map(Optional::isPresent));

        VBox emptyState = Widgets.column(
                "empty-state",
                Widgets.label("A storm animates the force, the wind's direction and the sun over time.", "hint"),
                Widgets.button(
                        "add-storm-timeline",
                        Feather.PLUS,
                        "Add a storm",
                        "It starts as a wind that builds over two minutes",
                        () -> {
                            optionalStorm.apply(
                                    "Add storm", last.or(() -> Optional.of(Storm.defaultFor(preset.get()))));
                            playhead.apply("", 0.0);
                        }));
        emptyState.visibleProperty().bind(keys.visibleProperty().not());
        getChildren().addAll(keys, keyedSunHint(preset), emptyState);
    }

    private static Label keyedSunHint(ValueBinding<Preset> preset) {
        Label hint = Widgets.label(
                "The sun is keyed by force on the Sky page,\nand follows those keys instead of these.", "hint");
        hint.setMouseTransparent(true);
        setAlignment(hint, Pos.BOTTOM_RIGHT);
        setMargin(hint, new Insets(0, 14, 6, 0));
        hint.visibleProperty().bind(preset.value().map(StormPanel::hasStormAndKeyedSun));
        return hint;
    }

    private static boolean hasStormAndKeyedSun(Preset preset) {
        return preset.get(Preset.STORM).isPresent()
                && Stream.of(Sky.SUN_DIRECTION, Sky.SUN_HEIGHT)
                        .anyMatch(
                                setting -> preset.get(Preset.SKY).track(setting).isPresent());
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
