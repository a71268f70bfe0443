package spindrift.editor.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.editor.control.DragGesture;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Preset;
import spindrift.presets.form.Group;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.renderer.camera.ScenePicker;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.preview.FrameInfo;

/** Drags the pins of zones, of the guiding wind's target and of emitters in the world, and the rims of zones. */
public final class PinGestures {
    /** How near a pin a pointer must be, in halves of the picture's height. */
    private static final double GRAB = 0.07;

    private final ParameterBinding<Wind> wind;
    private final ListSelection<Zone> zones;
    private final ListSelection<Emitter> emitters;
    private final ViewState view;

    /** A thing that can be dragged over a level plane. Taking hold of it selects it, and gives the edit of its position. */
    private record Pin(Vector3dc place, Supplier<UndoableEdit<Pair>> hold) {}

    public PinGestures(ValueBinding<Preset> preset, ViewState view) {
        this.view = view;
        wind = ParameterBinding.of(preset, Preset.WIND);
        zones = new ListSelection<>(ParameterBinding.of(wind, Wind.ZONES));
        emitters = new ListSelection<>(ParameterBinding.of(wind, Wind.EMITTERS));
    }

    public ListSelection<Zone> zones() {
        return zones;
    }

    public ListSelection<Emitter> emitters() {
        return emitters;
    }

    void install(Region area, ObservableValue<Optional<FrameInfo>> frame) {
        Function<Point2D, Vector2d> toPicture =
                pixel -> new Vector2d(2 * pixel.getX() / area.getWidth() - 1, 1 - 2 * pixel.getY() / area.getHeight());
        DragGesture.install(
                area,
                event -> frame.getValue()
                        .filter(shown -> event.isPrimaryButtonDown())
                        .flatMap(shown -> press(shown.picker(), new Point2D(event.getX(), event.getY()), toPicture)));
    }

    private Optional<DragGesture.Gesture> press(
            ScenePicker picker, Point2D pixel, Function<Point2D, Vector2d> toPicture) {
        Vector2d point = toPicture.apply(pixel);
        if (view.picker().get().isPresent()) {
            Consumer<Pair> onPick = view.picker().get().get();
            view.picker().set(Optional.empty());
            picker.intersectLevel(point, 0)
                    .ifPresent(place -> onPick.accept(ShipActions.allowed(new Pair(place.x, place.z))));
            return Optional.of(DragGesture.Gesture.of(move -> {}, () -> {}, () -> {}));
        }
        Function<DragGesture.Move, Vector2d> moved = move -> toPicture.apply(pixel.add(move.offset()));
        return pins().filter(pin -> picker.toScreen(pin.place)
                                .sub(point)
                                .mul(picker.aspect(), 1)
                                .length()
                        < GRAB)
                .findFirst()
                .map(pin -> {
                    UndoableEdit<Pair> edit = pin.hold.get();
                    return DragGesture.Gesture.editing(
                            edit,
                            move -> picker.intersectLevel(
                                            moved.apply(move).sub(point).add(picker.toScreen(pin.place)), pin.place.y())
                                    .ifPresent(place -> edit.set(ShipActions.allowed(new Pair(place.x, place.z)))));
                })
                .or(() -> rim(picker, point, moved));
    }

    private Stream<Pin> pins() {
        List<Pin> pins = new ArrayList<>();
        if (view.marks().get().shows(Overlay.ZONES)) {
            IntStream.range(0, zones.list().get().size())
                    .forEach(i -> pins.add(pin(zones, i, Zone.POSITION, 0, "Move zone")));
            ParameterBinding<Guide> guide = ParameterBinding.of(wind, Wind.GUIDE);
            if (guide.get().get(Guide.ON)) {
                pins.add(new Pin(
                        placeOf(guide.get().get(Guide.TARGET), 0),
                        () -> ParameterBinding.of(guide, Guide.TARGET).begin("Move target")));
            }
        }
        List<Emitter> all =
                view.marks().get().shows(Overlay.EMITTERS) ? emitters.list().get() : List.of();
        IntStream.range(0, all.size())
                .filter(i -> all.get(i).get(Emitter.ON) == Mount.WORLD)
                .forEach(i ->
                        pins.add(pin(emitters, i, Emitter.POSITION, all.get(i).get(Emitter.HEIGHT), "Move emitter")));
        return pins.stream();
    }

    private static <E extends Group<E>> Pin pin(
            ListSelection<E> selection, int index, Parameter<E, Pair> position, double height, String step) {
        return new Pin(placeOf(selection.list().get().get(index).get(position), height), () -> {
            selection.select(index);
            return ParameterBinding.of(selection, position).begin(step);
        });
    }

    private Optional<DragGesture.Gesture> rim(
            ScenePicker picker, Vector2d point, Function<DragGesture.Move, Vector2d> moved) {
        List<Zone> all = view.marks().get().shows(Overlay.ZONES) ? zones.list().get() : List.of();
        return IntStream.range(0, all.size())
                .filter(i -> picker.isOnCircle(
                        placeOf(all.get(i).get(Zone.POSITION), 0), all.get(i).get(Zone.RADIUS), point))
                .boxed()
                .findFirst()
                .map(index -> {
                    zones.select(index);
                    Vector3d centre = placeOf(zones.get().get(Zone.POSITION), 0);
                    UndoableEdit<Double> edit =
                            ParameterBinding.of(zones, Zone.RADIUS).begin("Resize zone");
                    return DragGesture.Gesture.editing(
                            edit,
                            move -> picker.intersectLevel(moved.apply(move), 0)
                                    .ifPresent(place -> edit.set(move.precision()
                                            .settle(Quantity.of(Zone.RADIUS), place.distance(centre)))));
                });
    }

    private static Vector3d placeOf(Pair position, double height) {
        return new Vector3d(position.first(), height, position.second());
    }
}
