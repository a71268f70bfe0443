package spindrift.editor.viewport;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.editor.control.DragGesture;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.UndoableEdit;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.scene.Positions;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneSelection;
import spindrift.presets.Preset;
import spindrift.presets.form.Group;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.renderer.camera.ScenePicker;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.preview.FrameInfo;
import spindrift.simulation.sound.EmitterPlacement;
import spindrift.simulation.sound.EmitterShip;

/** Drags the pins of zones, emitters and the guiding wind's target in the viewport, and resizes zones by their rims. */
public final class PinGestures {
    /** The maximum distance from the pointer to a pin, where 1 is half the viewport's height. */
    static final double PICK_DISTANCE = 0.07;

    private final ValueBinding<Preset> preset;
    private final ParameterBinding<Wind> wind;
    private final ListSelection<Zone> zones;
    private final ListSelection<Emitter> emitters;
    private final SpawnerAndProbeGestures spawnersAndProbes;
    private final ViewState view;

    /**
     * An object that can be dragged on a horizontal plane. {@code beginMove} selects it and starts an edit of its position.
     */
    private record Pin(Vector3dc worldPosition, Supplier<UndoableEdit<Pair>> beginMove) {}

    public PinGestures(ValueBinding<Preset> preset, SceneSelection scene, ViewState view) {
        this.preset = preset;
        this.view = view;
        spawnersAndProbes = new SpawnerAndProbeGestures(scene, view);
        wind = ParameterBinding.of(preset, Preset.WIND);
        zones = scene.zones().selection();
        emitters = scene.emitters().selection();
        scene.active()
                .subscribe(item -> view.overlays()
                        .set(view.overlays()
                                .get()
                                .withSelectedEmitter(item.kind() == SceneKind.EMITTER ? item.index() : -1)));
        // Handles show while their section, or one of its entries, is selected. Probe boxes are large, and show only
        // for themselves.
        scene.active().map(SceneItem::kind).subscribe(kind -> {
            view.show(Overlay.ZONES, kind.section() == SceneKind.WIND);
            view.show(Overlay.EMITTERS, kind.section() == SceneKind.SOUND);
            view.show(Overlay.SPAWNERS, kind == SceneKind.COAST || kind == SceneKind.SPAWNER);
            view.show(Overlay.PROBE_BOXES, kind == SceneKind.PROBE_BOX);
        });
    }

    void install(Region area, ObservableValue<Optional<FrameInfo>> frame) {
        spawnersAndProbes.install(area, frame);
        Function<Point2D, Vector2d> toPicture =
                pixel -> new Vector2d(2 * pixel.getX() / area.getWidth() - 1, 1 - 2 * pixel.getY() / area.getHeight());
        DragGesture.install(
                area,
                event -> frame.getValue()
                        .filter(shown -> event.isPrimaryButtonDown() && !event.isConsumed())
                        .flatMap(shown -> press(shown.picker(), new Point2D(event.getX(), event.getY()), toPicture)));
    }

    private Optional<DragGesture.Gesture> press(
            ScenePicker picker, Point2D pixel, Function<Point2D, Vector2d> toPicture) {
        Vector2d point = toPicture.apply(pixel);
        if (view.positionPicker().get().isPresent()) {
            Consumer<Pair> onPick = view.positionPicker().get().get();
            view.positionPicker().set(Optional.empty());
            picker.intersectLevel(point, 0)
                    .ifPresent(worldPosition ->
                            onPick.accept(Positions.clamp(new Pair(worldPosition.x, worldPosition.z))));
            return Optional.of(DragGesture.Gesture.of(move -> {}, () -> {}, () -> {}));
        }
        Function<DragGesture.Move, Vector2d> moved = move -> toPicture.apply(pixel.add(move.offset()));
        ToDoubleFunction<Pin> distance = pin -> picker.toScreen(pin.worldPosition)
                .sub(point)
                .mul(picker.aspect(), 1)
                .length();
        return pins(picker)
                .filter(pin -> distance.applyAsDouble(pin) < PICK_DISTANCE)
                .min(Comparator.comparingDouble(distance))
                .map(pin -> {
                    UndoableEdit<Pair> edit = pin.beginMove.get();
                    return DragGesture.Gesture.editing(
                            edit,
                            move -> picker.intersectLevel(
                                            moved.apply(move).sub(point).add(picker.toScreen(pin.worldPosition)),
                                            pin.worldPosition.y())
                                    .ifPresent(worldPosition ->
                                            edit.set(Positions.clamp(new Pair(worldPosition.x, worldPosition.z)))));
                })
                .or(() -> beginResize(picker, point, moved));
    }

    private Stream<Pin> pins(ScenePicker picker) {
        List<Pin> pins = new ArrayList<>();
        if (view.overlays().get().shows(Overlay.ZONES)) {
            shownZones().forEach(i -> pins.add(pin(zones, i, Zone.POSITION, 0, "Move zone")));
            ParameterBinding<Guide> guide = ParameterBinding.of(wind, Wind.GUIDE);
            if (guide.get().get(Guide.ON)) {
                pins.add(new Pin(
                        toWorld(guide.get().get(Guide.TARGET), 0),
                        () -> ParameterBinding.of(guide, Guide.TARGET).begin("Move target")));
            }
        }
        List<Emitter> all =
                view.overlays().get().shows(Overlay.EMITTERS) ? emitters.list().get() : List.of();
        IntStream.range(0, all.size())
                .filter(i -> all.get(i).get(Emitter.ON) == Mount.WORLD)
                .forEach(i ->
                        pins.add(pin(emitters, i, Emitter.POSITION, all.get(i).get(Emitter.HEIGHT), "Move emitter")));
        // Where emitters share a place, the selected one is taken.
        IntStream.concat(IntStream.of(emitters.index().getValue()), IntStream.range(0, all.size()))
                .filter(i -> i >= 0 && i < all.size())
                .forEach(i -> pins.addAll(pinsOnShips(picker, i)));
        return pins.stream();
    }

    private IntStream shownZones() {
        Set<Integer> hidden = view.visibility().get().excluded(preset.get(), SceneKind.ZONE);
        return IntStream.range(
                        0,
                        view.overlays().get().shows(Overlay.ZONES)
                                ? zones.list().get().size()
                                : 0)
                .filter(i -> !hidden.contains(i));
    }

    /** Returns an emitter's pin on each ship that has it. A drag moves it in that ship's frame. */
    private List<Pin> pinsOnShips(ScenePicker picker, int index) {
        Emitter emitter = emitters.list().get().get(index);
        List<Ship> ships = preset.get().get(Preset.SHIPS);
        return IntStream.range(0, Math.min(ships.size(), picker.ships().size()))
                .filter(i -> EmitterPlacement.isOnShip(ships.get(i), i, emitter))
                .mapToObj(picker.ships()::get)
                .map(ship -> {
                    Matrix4d toWorld = ship.placement()
                            .scale(
                                    ship.hydrostatics().dimensions().length() / EmitterShip.REFERENCE_LENGTH,
                                    new Matrix4d());
                    Vector3d position = toWorld.transformPosition(
                            toWorld(emitter.get(Emitter.POSITION), emitter.get(Emitter.HEIGHT)));
                    return new Pin(position, () -> {
                        emitters.pick(index);
                        UndoableEdit<Pair> edit =
                                ParameterBinding.of(emitters, Emitter.POSITION).begin("Move emitter");
                        return edit.forPart(place -> {
                            Vector3d aboard =
                                    toWorld.invertAffine(new Matrix4d()).transformPosition(toWorld(place, position.y));
                            return edit.set(Positions.clamp(new Pair(aboard.x, aboard.z)));
                        });
                    });
                })
                .toList();
    }

    private static <E extends Group<E>> Pin pin(
            ListSelection<E> selection, int index, Parameter<E, Pair> position, double height, String step) {
        return new Pin(toWorld(selection.list().get().get(index).get(position), height), () -> {
            selection.pick(index);
            return ParameterBinding.of(selection, position).begin(step);
        });
    }

    private Optional<DragGesture.Gesture> beginResize(
            ScenePicker picker, Vector2d point, Function<DragGesture.Move, Vector2d> moved) {
        List<Zone> all = zones.list().get();
        return shownZones()
                .filter(i -> picker.isOnCircle(
                        toWorld(all.get(i).get(Zone.POSITION), 0), all.get(i).get(Zone.RADIUS), point))
                .boxed()
                .findFirst()
                .map(index -> {
                    zones.pick(index);
                    Vector3d centre = toWorld(zones.get().get(Zone.POSITION), 0);
                    UndoableEdit<Double> edit =
                            ParameterBinding.of(zones, Zone.RADIUS).begin("Resize zone");
                    return DragGesture.Gesture.editing(
                            edit,
                            move -> picker.intersectLevel(moved.apply(move), 0)
                                    .ifPresent(worldPosition -> edit.set(move.precision()
                                            .round(Quantity.of(Zone.RADIUS), worldPosition.distance(centre)))));
                });
    }

    private static Vector3d toWorld(Pair position, double height) {
        return new Vector3d(position.first(), height, position.second());
    }
}
