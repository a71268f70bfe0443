package spindrift.editor.inspector;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.EntryList;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ListSelection;
import spindrift.editor.viewport.ViewState;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.renderer.assets.AshoreAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;

/** The head of a page that edits things on the land: their list, its buttons, and the progress of their computation. */
final class PlacedListPanel<E extends Group<E>> extends VBox {
    private static final double VIEW_PITCH = -25;

    /**
     * What the list holds.
     *
     * @param noun the name of one entry, in lower case
     * @param create returns a new entry at a position
     * @param viewDistance returns the distance from which an entry is seen whole, m
     */
    record Kind<E extends Group<E>>(
            String noun,
            Parameter<E, String> name,
            Parameter<E, Pair> position,
            Function<Pair, E> create,
            ToDoubleFunction<E> viewDistance) {}

    PlacedListPanel(ListSelection<E> selection, Kind<E> kind, EditorContext context) {
        getStyleClass().add("rows");
        ViewState view = context.view();
        String id = kind.noun.replace(' ', '-');
        Button add = Widgets.button(
                "add-" + id,
                Feather.PLUS,
                "Add",
                "Add a " + kind.noun + ": then click its place in the viewport",
                () -> view.positionPicker().set(Optional.of(position -> {
                    E entry = kind.create.apply(position);
                    selection.add(
                            "Add " + kind.noun,
                            entry.with(kind.name, selection.uniqueName(kind.name, entry.get(kind.name))));
                })));
        int maxSize = ((ListType<E>) selection.list().type()).maxSize();
        add.disableProperty().bind(selection.list().value().map(all -> all.size() == maxSize));
        Button show = Widgets.button(
                "show-" + id, Feather.EYE, "Go to", "Point the camera at the selected " + kind.noun, () -> {
                    Pair position = selection.get().get(kind.position);
                    double distance = kind.viewDistance.applyAsDouble(selection.get());
                    view.camera()
                            .set(new Camera(
                                            CameraMode.FIXED,
                                            view.camera().get().bearing(),
                                            VIEW_PITCH,
                                            distance,
                                            position.first(),
                                            position.second())
                                    .zoomed(1));
                });
        Button remove = Widgets.button(
                "remove-" + id,
                Feather.TRASH_2,
                "",
                "Remove the selected " + kind.noun,
                () -> selection.remove("Remove " + kind.noun));
        Stream.of(show, remove).forEach(button -> button.disableProperty().bind(selection.cannotRemove()));
        getChildren()
                .addAll(
                        Widgets.bar(add, show, Widgets.spacer(), remove),
                        new EntryList<>(selection, entry -> entry.get(kind.name), "None yet", selection::select),
                        progress(context.assets()));
    }

    /** It keeps its space while it is hidden, so that a slider below does not move during a drag. */
    private static Node progress(LiveAssets assets) {
        ProgressBar bar = new ProgressBar();
        bar.setMinWidth(USE_PREF_SIZE);
        Label task = Widgets.label("", "hint");
        HBox row = Widgets.bar(bar, task);
        row.getStyleClass().add("progress-task");
        assets.loaded().subscribe(loaded -> {
            Optional<AshoreAssets.Progress> progress =
                    loaded.flatMap(shown -> shown.ashore().progress());
            row.setVisible(progress.isPresent());
            bar.setProgress(progress.map(AshoreAssets.Progress::fraction).orElse(0.0));
            task.setText(progress.map(AshoreAssets.Progress::task).orElse(""));
        });
        return row;
    }
}
