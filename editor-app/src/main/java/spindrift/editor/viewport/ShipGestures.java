package spindrift.editor.viewport;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.editor.control.DragGesture;
import spindrift.editor.control.DragPrecision;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.scene.Positions;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;
import spindrift.presets.ship.Ship;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.ScenePicker;
import spindrift.renderer.preview.FrameInfo;

/**
 * A click selects a ship and a double-click adds one. The selected ship is moved by a drag and turned by its ring. Any
 * other drag is left to the camera.
 */
final class ShipGestures {
    private static final double SNAP_METRES = 10;

    private final Region area;
    private final ShipActions ships;
    private final ViewState view;
    private final ObservableValue<Optional<FrameInfo>> frame;

    /** Whether the last press was not on a pin. */
    private boolean isOwnClick;

    private ShipGestures(Region area, ShipActions ships, ViewState view, ObservableValue<Optional<FrameInfo>> frame) {
        this.area = area;
        this.ships = ships;
        this.view = view;
        this.frame = frame;
    }

    /** {@code area} is the frame's view, and {@code focus} is the node that has the keyboard focus for it. */
    static void install(
            Region area, Node focus, ShipActions ships, ViewState view, ObservableValue<Optional<FrameInfo>> frame) {
        ShipGestures gestures = new ShipGestures(area, ships, view, frame);
        DragGesture.install(area, event -> {
            gestures.isOwnClick = !event.isConsumed();
            return gestures.picker(event)
                    .filter(picker -> !event.isConsumed())
                    .flatMap(picker -> gestures.press(picker, event));
        });
        area.setOnMouseClicked(event -> gestures.picker(event)
                .filter(picker -> event.isStillSincePress() && gestures.isOwnClick)
                .ifPresent(picker -> gestures.click(picker, event)));
        area.setOnMouseMoved(gestures::hover);
        focus.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if ((event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE)
                    && view.overlays().get().selected() >= 0) {
                ships.remove();
            }
        });
    }

    /** Returns empty while the frame shows an outdated list of ships, or the user is steering. */
    private Optional<ScenePicker> picker(MouseEvent event) {
        boolean free = !view.helm().get().isActive()
                && (event.getButton() == MouseButton.PRIMARY || event.getButton() == MouseButton.NONE);
        return frame.getValue()
                .map(FrameInfo::picker)
                .filter(picker -> free
                        && picker.ships().size()
                                == ships.selection().list().get().size());
    }

    private Vector2d pointOf(double x, double y) {
        return new Vector2d(2 * x / area.getWidth() - 1, 1 - 2 * y / area.getHeight());
    }

    private void hover(MouseEvent event) {
        Vector2d point = pointOf(event.getX(), event.getY());
        int selected = view.overlays().get().selected();
        area.setCursor(picker(event)
                .flatMap(picker -> picker.ship(selected).map(ship -> {
                    if (picker.shipAt(point) == selected) {
                        return Cursor.MOVE;
                    }
                    return picker.isOnRing(ship, point) ? Cursor.HAND : Cursor.DEFAULT;
                }))
                .orElse(Cursor.DEFAULT));
    }

    private void click(ScenePicker picker, MouseEvent event) {
        Vector2d point = pointOf(event.getX(), event.getY());
        int found = picker.shipAt(point);
        boolean hidden = frame.getValue()
                .orElseThrow()
                .request()
                .overlaySettings()
                .hiddenShips()
                .contains(found);
        int index = hidden ? -1 : found;
        if (index >= 0 || event.getClickCount() != 2) {
            ships.select(index);
            return;
        }
        // A preset holds start positions, so subtract the distance that the lead ship has sailed.
        Vector3d sailed = picker.ship(0)
                .map(lead -> lead.state()
                        .position()
                        .sub(startPosition(ships.selection().list().get().get(0)), new Vector3d()))
                .orElse(new Vector3d());
        picker.intersectLevel(point, 0)
                .ifPresent(target -> ships.addAt(new Pair(target.x - sailed.x, target.z - sailed.z)));
    }

    private static Vector3d startPosition(Ship ship) {
        return new Vector3d(
                ship.get(Ship.POSITION).first(), 0, ship.get(Ship.POSITION).second());
    }

    private Optional<DragGesture.Gesture> press(ScenePicker picker, MouseEvent event) {
        Vector2d point = pointOf(event.getX(), event.getY());
        int selected = view.overlays().get().selected();
        return picker.ship(selected).flatMap(ship -> {
            if (picker.shipAt(point) == selected) {
                return Optional.of(move(picker, ship, event.isAltDown()));
            }
            return picker.isOnRing(ship, point)
                    ? Optional.of(turn(picker, ship, new Point2D(event.getX(), event.getY())))
                    : Optional.empty();
        });
    }

    private DragGesture.Gesture turn(ScenePicker picker, ScenePicker.PickableShip pickable, Point2D from) {
        Vector3dc centre = pickable.state().position();
        Function<Point2D, Optional<Double>> bearing =
                pixel -> picker.intersectLevel(pointOf(pixel.getX(), pixel.getY()), centre.y())
                        .map(target -> Math.toDegrees(Math.atan2(target.x - centre.x(), centre.z() - target.z)));
        Ship ship = ships.selection().get();
        double offset = ship.get(Ship.HEADING) - bearing.apply(from).orElse(0.0);
        UndoableEdit<Ship> edit = ships.selection().begin("Turn ship");
        return DragGesture.Gesture.editing(
                edit,
                move -> bearing.apply(from.add(move.offset()))
                        .ifPresent(degrees -> edit.set(ship.with(
                                Ship.HEADING,
                                move.precision().round(Quantity.BEARING, (degrees + offset + 1080) % 360)))));
    }

    private DragGesture.Gesture move(ScenePicker picker, ScenePicker.PickableShip pickable, boolean duplicate) {
        Vector3dc centre = pickable.state().position();
        Ship ship = duplicate
                ? ships.selection().get().with(Ship.NAME, ships.uniqueName())
                : ships.selection().get();
        Camera camera = view.camera().get();
        boolean followed = !duplicate
                && ships.selection().index().getValue() == 0
                && Set.of(CameraMode.ORBIT, CameraMode.AERIAL, CameraMode.DOWN).contains(camera.mode());
        UndoableEdit<Optional<Ship>> edit = duplicate
                ? ships.selection().beginAdding("Duplicate ship")
                : ships.selection().beginReplacing("Move ship");
        Consumer<DragGesture.Move> onMove = move -> {
            Vector2d shift = pointOf(move.offset().getX(), move.offset().getY()).sub(pointOf(0, 0));
            picker.intersectLevel(picker.toScreen(centre).add(shift), centre.y())
                    .ifPresent(target -> {
                        target.sub(centre).add(startPosition(ship));
                        if (move.precision() == DragPrecision.SNAP) {
                            target.div(SNAP_METRES).round().mul(SNAP_METRES);
                        }
                        edit.set(Optional.of(ship.with(Ship.POSITION, Positions.clamp(new Pair(target.x, target.z)))));
                        // Otherwise the camera would move along with the ship that it follows.
                        Vector3d back = startPosition(ship).sub(target);
                        view.camera().set(followed ? camera.shifted(back.x, back.z) : camera);
                    });
        };
        return DragGesture.Gesture.of(onMove, edit::commit, () -> {
            edit.cancel();
            view.camera().set(camera);
        });
    }
}
