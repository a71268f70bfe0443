package spindrift.editor.viewport;

import java.util.List;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.ListSelection;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Ship;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.frame.OverlaySettings;

/** The commands for test ships, shared by the inspector, the menu and the viewport. */
public final class ShipActions {
    /** The distance of a new ship from the last one, m. It is wide enough to clear a frigate's yards. */
    private static final double SHIP_SPACING = 45;

    private final ListSelection<Ship> selection;
    private final ViewState view;

    public ShipActions(ValueBinding<Preset> preset, ViewState view) {
        this.view = view;
        selection = new ListSelection<>(ParameterBinding.of(preset, Preset.SHIPS));
        selection.index().subscribe((before, index) -> {
            if (view.overlays().get().selected() >= 0) {
                highlight(index);
            }
        });
        // The helm refers to a ship by its index.
        selection.list().value().map(List::size).subscribe((before, after) -> leaveHelm());
    }

    public ListSelection<Ship> selection() {
        return selection;
    }

    /** Returns the index of the ship that has the selection ring in the viewport, or −1. */
    public ObservableValue<Integer> highlighted() {
        return view.overlays().map(OverlaySettings::selected);
    }

    /** Selects a ship and shows its selection ring. −1 hides the ring. */
    public void select(int index) {
        if (index >= 0) {
            selection.select(index);
        }
        highlight(index);
    }

    private void highlight(int index) {
        view.overlays().set(view.overlays().get().withSelected(index));
    }

    /** Adds a ship beside the others. */
    public void add() {
        List<Ship> ships = selection.list().get();
        Pair last = ships.isEmpty()
                ? new Pair(0, SHIP_SPACING)
                : ships.get(ships.size() - 1).get(Ship.POSITION);
        addAt(new Pair(last.first(), last.second() - SHIP_SPACING));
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
                        .with(Ship.POSITION, clampPosition(position))
                        .with(Ship.HEADING, lead.get(Ship.HEADING))
                        .with(Ship.ORDERS, lead.get(Ship.ORDERS))
                        .with(Ship.SAILS, lead.get(Ship.SAILS)));
        select(selection.index().getValue());
    }

    String uniqueName() {
        return selection.uniqueName(Ship.NAME, "Ship " + (selection.list().get().size() + 1));
    }

    /** Returns the nearest position that a preset can hold, rounded to a tenth of a metre. */
    public static Pair clampPosition(Pair position) {
        Range limits = ((PairType) Ship.POSITION.type()).quantity().limits();
        return new Pair(
                Decimals.round(limits.clamp(position.first()), 1), Decimals.round(limits.clamp(position.second()), 1));
    }

    public void remove() {
        selection.remove("Remove ship");
        highlight(-1);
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
