package spindrift.editor.viewport;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import spindrift.editor.control.DragGesture;
import spindrift.editor.control.DragPrecision;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.scene.Positions;
import spindrift.editor.scene.SceneSelection;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Group;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.renderer.camera.GroundPicker;
import spindrift.renderer.camera.ScenePicker;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.preview.FrameInfo;

/** Places spawners and probe boxes on the land, and drags them over it by their pins. */
final class SpawnerAndProbeGestures {
    private final ListSelection<Spawner> spawners;
    private final ListSelection<ProbeBox> boxes;
    private final ViewState view;

    /** A press in the picture. */
    private record Press(ScenePicker picker, GroundPicker ground, Point2D pixel, Region area) {
        Vector2d pointAt(Point2D offset) {
            Point2D moved = pixel.add(offset);
            return new Vector2d(2 * moved.getX() / area.getWidth() - 1, 1 - 2 * moved.getY() / area.getHeight());
        }

        /** Returns the vector from the press to a pin, in the picture. */
        Vector2d toPin(Pair position) {
            return picker.toScreen(ground.surfaceAt(position)).sub(pointAt(Point2D.ZERO));
        }

        boolean isOnPin(Pair position) {
            return toPin(position).mul(picker.aspect(), 1).length() < PinGestures.PICK_DISTANCE;
        }

        Optional<Pair> groundAt(Vector2dc point) {
            return ground.intersect(picker, point).map(found -> Positions.clamp(new Pair(found.x, found.z)));
        }
    }

    SpawnerAndProbeGestures(SceneSelection scene, ViewState view) {
        this.view = view;
        spawners = scene.spawners().selection();
        boxes = scene.probeBoxes().selection();
    }

    void install(Region area, ObservableValue<Optional<FrameInfo>> frame) {
        DragGesture.install(
                area,
                event -> frame.getValue()
                        .filter(shown ->
                                event.isPrimaryButtonDown() && (shows(Overlay.SPAWNERS) || shows(Overlay.PROBE_BOXES)))
                        .flatMap(shown -> shown.request()
                                .assets()
                                .land()
                                .map(land -> new Press(
                                        shown.picker(),
                                        new GroundPicker(land.shore().terrain()),
                                        new Point2D(event.getX(), event.getY()),
                                        area)))
                        .flatMap(this::press));
    }

    private boolean shows(Overlay overlay) {
        return view.overlays().get().shows(overlay);
    }

    private Optional<DragGesture.Gesture> press(Press press) {
        Optional<Consumer<Pair>> onPick = view.positionPicker().get();
        if (onPick.isPresent()) {
            view.positionPicker().set(Optional.empty());
            press.groundAt(press.pointAt(Point2D.ZERO)).ifPresent(onPick.get());
            return Optional.of(DragGesture.Gesture.of(move -> {}, () -> {}, () -> {}));
        }
        if (shows(Overlay.SPAWNERS)
                && selectAt(press, spawners, Spawner.POSITION)
                && !spawners.get().isBaked()) {
            return Optional.of(drag(press, ParameterBinding.of(spawners, Spawner.POSITION), "Move spawner"));
        }
        if (shows(Overlay.PROBE_BOXES) && selectAt(press, boxes, ProbeBox.POSITION)) {
            return Optional.of(drag(press, ParameterBinding.of(boxes, ProbeBox.POSITION), "Move probe box"));
        }
        return Optional.empty();
    }

    /** Selects the entry whose pin is pressed, and returns whether there is one. The selected entry's pin is on top. */
    private static <E extends Group<E>> boolean selectAt(
            Press press, ListSelection<E> selection, Parameter<E, Pair> position) {
        List<E> entries = selection.list().get();
        OptionalInt found = IntStream.concat(
                        IntStream.of(selection.index().getValue()), IntStream.range(0, entries.size()))
                .filter(i -> i >= 0 && press.isOnPin(entries.get(i).get(position)))
                .findFirst();
        found.ifPresent(selection::pick);
        return found.isPresent();
    }

    private static DragGesture.Gesture drag(Press press, ParameterBinding<Pair> position, String step) {
        Vector2dc toPin = press.toPin(position.get());
        UndoableEdit<Pair> edit = position.begin(step);
        return DragGesture.Gesture.editing(
                edit,
                move -> press.groundAt(press.pointAt(move.offset()).add(toPin))
                        .map(place -> move.precision() == DragPrecision.SNAP
                                ? new Pair(Math.rint(place.first()), Math.rint(place.second()))
                                : place)
                        .ifPresent(edit::set));
    }
}
