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
import spindrift.editor.control.Drag;
import spindrift.editor.document.Edit;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.editor.document.Selection;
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
import spindrift.preview.camera.Sight;
import spindrift.preview.draw.Overlay;
import spindrift.preview.live.Frame;

/** Drags the pins of zones, of the guiding wind's target and of emitters in the world, and the rims of zones. */
public final class PlaceGestures {
    /** How near a pin a pointer must be, in halves of the picture's height. */
    private static final double GRAB = 0.07;

    private final Field<Wind> wind;
    private final Selection<Zone> zones;
    private final Selection<Emitter> emitters;
    private final ViewState view;

    /** A thing that can be dragged over a level plane. Taking hold of it selects it, and gives the edit of its position. */
    private record Pin(Vector3dc place, Supplier<Edit<Pair>> hold) {}

    public PlaceGestures(Link<Preset> preset, ViewState view) {
        this.view = view;
        wind = Field.of(preset, Preset.WIND);
        zones = new Selection<>(Field.of(wind, Wind.ZONES));
        emitters = new Selection<>(Field.of(wind, Wind.EMITTERS));
    }

    public Selection<Zone> zones() {
        return zones;
    }

    public Selection<Emitter> emitters() {
        return emitters;
    }

    void install(Region area, ObservableValue<Optional<Frame>> frame) {
        Function<Point2D, Vector2d> toPicture =
                pixel -> new Vector2d(2 * pixel.getX() / area.getWidth() - 1, 1 - 2 * pixel.getY() / area.getHeight());
        Drag.install(
                area,
                event -> frame.getValue()
                        .filter(shown -> event.isPrimaryButtonDown())
                        .flatMap(shown -> press(shown.sight(), new Point2D(event.getX(), event.getY()), toPicture)));
    }

    private Optional<Drag.Gesture> press(Sight sight, Point2D pixel, Function<Point2D, Vector2d> toPicture) {
        Vector2d point = toPicture.apply(pixel);
        if (view.picker().get().isPresent()) {
            Consumer<Pair> picker = view.picker().get().get();
            view.picker().set(Optional.empty());
            sight.placeAt(point, 0).ifPresent(place -> picker.accept(ShipActions.allowed(new Pair(place.x, place.z))));
            return Optional.of(Drag.Gesture.of(move -> {}, () -> {}, () -> {}));
        }
        Function<Drag.Move, Vector2d> moved = move -> toPicture.apply(pixel.add(move.offset()));
        return pins().filter(pin -> sight.pointOf(pin.place)
                                .sub(point)
                                .mul(sight.aspect(), 1)
                                .length()
                        < GRAB)
                .findFirst()
                .map(pin -> {
                    Edit<Pair> edit = pin.hold.get();
                    return Drag.Gesture.editing(
                            edit,
                            move -> sight.placeAt(
                                            moved.apply(move).sub(point).add(sight.pointOf(pin.place)), pin.place.y())
                                    .ifPresent(place -> edit.set(ShipActions.allowed(new Pair(place.x, place.z)))));
                })
                .or(() -> rim(sight, point, moved));
    }

    private Stream<Pin> pins() {
        List<Pin> pins = new ArrayList<>();
        if (view.marks().get().shows(Overlay.ZONES)) {
            IntStream.range(0, zones.list().get().size())
                    .forEach(i -> pins.add(pin(zones, i, Zone.POSITION, 0, "Move zone")));
            Field<Guide> guide = Field.of(wind, Wind.GUIDE);
            if (guide.get().get(Guide.ON)) {
                pins.add(new Pin(
                        placeOf(guide.get().get(Guide.TARGET), 0),
                        () -> Field.of(guide, Guide.TARGET).begin("Move target")));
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
            Selection<E> selection, int index, Parameter<E, Pair> position, double height, String step) {
        return new Pin(placeOf(selection.list().get().get(index).get(position), height), () -> {
            selection.select(index);
            return Field.of(selection, position).begin(step);
        });
    }

    private Optional<Drag.Gesture> rim(Sight sight, Vector2d point, Function<Drag.Move, Vector2d> moved) {
        List<Zone> all = view.marks().get().shows(Overlay.ZONES) ? zones.list().get() : List.of();
        return IntStream.range(0, all.size())
                .filter(i -> sight.isOnCircle(
                        placeOf(all.get(i).get(Zone.POSITION), 0), all.get(i).get(Zone.RADIUS), point))
                .boxed()
                .findFirst()
                .map(index -> {
                    zones.select(index);
                    Vector3d centre = placeOf(zones.get().get(Zone.POSITION), 0);
                    Edit<Double> edit = Field.of(zones, Zone.RADIUS).begin("Resize zone");
                    return Drag.Gesture.editing(
                            edit,
                            move -> sight.placeAt(moved.apply(move), 0)
                                    .ifPresent(place -> edit.set(move.precision()
                                            .settle(Quantity.of(Zone.RADIUS), place.distance(centre)))));
                });
    }

    private static Vector3d placeOf(Pair position, double height) {
        return new Vector3d(position.first(), height, position.second());
    }
}
