package spindrift.editor.viewport;

import java.util.List;
import spindrift.editor.document.ListSelection;
import spindrift.editor.scene.Positions;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.SceneSelection;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Ship;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.Overlay;

/** The commands for test ships, shared by the inspector, the menu and the viewport. */
public final class ShipActions {
    private final SceneSelection scene;

    private final ListSelection<Ship> selection;
    private final ViewState view;

    public ShipActions(SceneSelection scene, ViewState view) {
        this.scene = scene;
        this.view = view;
        selection = scene.ships().selection();
        selection.index().subscribe((before, index) -> {
            if (view.overlays().get().selected() >= 0) {
                highlight(index);
            }
        });
        scene.active().subscribe(item -> highlight(item.kind() == SceneKind.SHIP ? item.index() : -1));
        // The helm refers to a ship by its index.
        selection.list().value().map(List::size).subscribe((before, after) -> leaveHelm());
    }

    public ListSelection<Ship> selection() {
        return selection;
    }

    /** Selects a ship and shows its selection ring. −1 hides the ring. */
    public void select(int index) {
        if (index >= 0) {
            selection.pick(index);
        }
        highlight(index);
    }

    private void highlight(int index) {
        view.overlays().set(view.overlays().get().withSelected(index));
    }

    /** Adds a ship beside the others. */
    public void add() {
        List<Ship> ships = selection.list().get();
        addAt(Positions.freeForShip(
                ships,
                ships.isEmpty() ? new Pair(0, 0) : ships.get(ships.size() - 1).get(Ship.POSITION)));
    }

    /** Adds a ship with the first ship's heading and orders, so that the two sail together. */
    void addAt(Pair position) {
        List<Ship> ships = selection.list().get();
        Ship lead = ships.isEmpty() ? Ship.FORM.defaults() : ships.get(0);
        selection.add(
                "Add ship",
                Ship.FORM
                        .defaults()
                        .with(Ship.NAME, uniqueName())
                        .with(Ship.POSITION, Positions.clamp(position))
                        .with(Ship.HEADING, lead.get(Ship.HEADING))
                        .with(Ship.ORDERS, lead.get(Ship.ORDERS))
                        .with(Ship.SAILS, lead.get(Ship.SAILS))
                        .with(Ship.SHORTEN_SAIL, lead.get(Ship.SHORTEN_SAIL)));
        select(selection.index().getValue());
    }

    String uniqueName() {
        return selection.uniqueName(Ship.NAME, "Ship " + (selection.list().get().size() + 1));
    }

    void remove() {
        scene.edits().delete();
    }

    /** Sets every capsized or sunken ship upright where it is. */
    public void rightCapsized() {
        view.helm().set(view.helm().get().righted());
    }

    /** Starts steering the selected ship, or stops steering. */
    public void toggleHelm() {
        if (view.helm().get().isActive() || selection.list().get().isEmpty()) {
            leaveHelm();
            return;
        }
        highlight(-1);
        view.helm()
                .set(view.helm()
                        .get()
                        .controlling(
                                selection.index().getValue(), selection.get().get(Ship.SAILS)));
        if (view.camera().get().mode() != CameraMode.DECK) {
            view.setCameraMode(CameraMode.CHASE);
        }
        if (!view.playback().getValue().playing()) {
            view.togglePlaying();
        }
    }

    public void leaveHelm() {
        view.helm().set(view.helm().get().released());
    }

    public void showPhysics(boolean show) {
        view.show(Overlay.PHYSICS, show);
    }
}
