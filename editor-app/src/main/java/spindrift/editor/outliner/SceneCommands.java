package spindrift.editor.outliner;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.context.EditorContext;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.scene.Positions;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneList;
import spindrift.editor.scene.SceneSelection;
import spindrift.editor.scene.Visibility;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.ProbeBox;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Pair;
import spindrift.presets.sea.SwellSystem;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Zone;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.GroundPicker;

/** The commands on the scene's things, shared by the outliner, the inspector and the menus. */
public record SceneCommands(EditorContext context) {
    /** A new swell comes from this many degrees further round than the last, so that the two cross. */
    private static final double CROSSING_DEGREES = 70;

    /** A command that adds one kind of thing. */
    public record Addition(String id, String title, SceneKind kind, Runnable action, BooleanSupplier isBlocked) {}

    public List<Addition> additions() {
        SceneSelection scene = context.scene();
        return List.of(
                new Addition("swell", "Swell", SceneKind.SWELL, this::addSwell, scene.swells()::isFull),
                new Addition(
                        "shelter",
                        "Sheltered zone",
                        SceneKind.ZONE,
                        () -> addZone(Zone.FORM.defaults()),
                        scene.zones()::isFull),
                new Addition("storm", "Storm zone", SceneKind.ZONE, () -> addZone(Zone.storm()), scene.zones()::isFull),
                new Addition(
                        "emitter",
                        "Emitter",
                        SceneKind.EMITTER,
                        () -> scene.emitters().add(Emitter.FORM.defaults()),
                        scene.emitters()::isFull),
                new Addition("coast", "Coast", SceneKind.COAST, this::addCoast, this::hasCoast),
                new Addition(
                        "spawner",
                        "Spawner",
                        SceneKind.SPAWNER,
                        () -> placeOnGround(position ->
                                scene.spawners().add(Spawner.FORM.defaults().with(Spawner.POSITION, position))),
                        () -> !hasCoast() || scene.spawners().isFull()),
                new Addition(
                        "probe-box",
                        "Probe box",
                        SceneKind.PROBE_BOX,
                        () -> placeOnGround(position -> scene.probeBoxes()
                                .add(fittedToGround(ProbeBox.FORM.defaults().with(ProbeBox.POSITION, position)))),
                        () -> !hasCoast() || scene.probeBoxes().isFull()),
                new Addition("ship", "Ship", SceneKind.SHIP, context.ships()::add, scene.ships()::isFull));
    }

    /** Returns a menu item for each addition. */
    public List<MenuItem> additionItems() {
        return additions().stream()
                .map(addition -> {
                    MenuItem item = Widgets.menuItem(addition.title, addition.action);
                    item.setGraphic(new FontIcon(addition.kind.icon()));
                    item.setDisable(addition.isBlocked.getAsBoolean());
                    return item;
                })
                .toList();
    }

    private boolean hasCoast() {
        return context.document().get().get(Preset.COAST).isPresent();
    }

    private void addCoast() {
        ParameterBinding.of(context.shown(), Preset.COAST).apply("Add coast", Optional.of(Coast.withSurfIsland()));
        context.scene().pick(List.of(SceneItem.of(SceneKind.COAST)));
    }

    private void addSwell() {
        SceneList<SwellSystem> swells = context.scene().swells();
        SwellSystem swell = SwellSystem.FORM.defaults();
        swells.add(swells.selection().list().get().stream()
                .reduce((earlier, later) -> later)
                .map(last ->
                        swell.with(SwellSystem.DIRECTION, (last.get(SwellSystem.DIRECTION) + CROSSING_DEGREES) % 360))
                .orElse(swell));
    }

    /** Puts it where the camera points. */
    private void addZone(Zone zone) {
        Vector3dc focus = context.viewport()
                .frame()
                .getValue()
                .map(shown -> shown.picker().cameraPose().focus())
                .orElse(new Vector3d());
        context.scene().zones().add(zone.with(Zone.POSITION, Positions.clamp(new Pair(focus.x(), focus.z()))));
    }

    private void placeOnGround(Consumer<Pair> onPick) {
        // A click lands on the ground, and not at sea level, only while the coast's handles show.
        context.scene().select(SceneItem.of(SceneKind.COAST));
        context.view().positionPicker().set(Optional.of(onPick));
    }

    /** Returns the box with the bottom and the height that hold the ground and its trees. */
    public ProbeBox fittedToGround(ProbeBox box) {
        return context.assets()
                .loaded()
                .getValue()
                .flatMap(SceneAssets::land)
                .map(land -> ProbeBoxFit.of(box, new GroundPicker(land.shore().terrain())))
                .orElse(box);
    }

    public void toggleHidden() {
        context.view()
                .visibility()
                .set(context.view()
                        .visibility()
                        .get()
                        .toggleHidden(context.scene().hideable()));
    }

    public void toggleSolo() {
        context.view()
                .visibility()
                .set(context.view()
                        .visibility()
                        .get()
                        .toggleSolo(context.scene().hideable()));
    }

    public void showAll() {
        context.view().visibility().set(Visibility.ALL);
    }

    public void frameSelection() {
        new CameraFraming(context).frameActiveItem();
    }
}
