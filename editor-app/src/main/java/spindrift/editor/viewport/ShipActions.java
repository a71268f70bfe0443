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

/** What can be done with the test ships, from the inspector, the menu and the viewport alike. */
public final class ShipActions {
    /** A new ship is laid this far from the last, m: clear of a frigate's yards. */
    private static final double BERTH_SPACING = 45;

    private final ListSelection<Ship> selection;
    private final ViewState view;

    public ShipActions(ValueBinding<Preset> preset, ViewState view) {
        this.view = view;
        selection = new ListSelection<>(ParameterBinding.of(preset, Preset.SHIPS));
        selection.index().subscribe((before, index) -> {
            if (view.marks().get().selected() >= 0) {
                ring(index);
            }
        });
        // The helm goes by a ship's place in the list.
        selection.list().value().map(List::size).subscribe((before, after) -> leaveHelm());
    }

    public ListSelection<Ship> selection() {
        return selection;
    }

    /** The ship that has the ring in the viewport, or −1. */
    public ObservableValue<Integer> ringed() {
        return view.marks().map(OverlaySettings::selected);
    }

    /** Selects a ship and rings it in the viewport; −1 takes the ring away. */
    public void pick(int index) {
        if (index >= 0) {
            selection.select(index);
        }
        ring(index);
    }

    private void ring(int index) {
        view.marks().set(view.marks().get().withSelected(index));
    }

    /** Adds a ship abreast of the others. */
    public void add() {
        List<Ship> ships = selection.list().get();
        Pair last = ships.isEmpty()
                ? new Pair(0, BERTH_SPACING)
                : ships.get(ships.size() - 1).get(Ship.POSITION);
        addAt(new Pair(last.first(), last.second() - BERTH_SPACING));
    }

    /** It has the first ship's heading and orders, so that the two keep company. */
    void addAt(Pair position) {
        List<Ship> ships = selection.list().get();
        Ship lead = ships.isEmpty() ? Ship.FORM.defaults() : ships.get(0);
        selection.add(
                "Add ship",
                Ship.FORM
                        .defaults()
                        .with(Ship.NAME, freeName())
                        .with(Ship.POSITION, allowed(position))
                        .with(Ship.HEADING, lead.get(Ship.HEADING))
                        .with(Ship.ORDERS, lead.get(Ship.ORDERS))
                        .with(Ship.SAILS, lead.get(Ship.SAILS)));
        pick(selection.index().getValue());
    }

    String freeName() {
        return selection.freeName(Ship.NAME, "Ship " + (selection.list().get().size() + 1));
    }

    /** The nearest position that a preset can hold, to a tenth of a metre. */
    public static Pair allowed(Pair position) {
        Range limits = ((PairType) Ship.POSITION.type()).quantity().limits();
        return new Pair(
                Decimals.round(limits.clamp(position.first()), 1), Decimals.round(limits.clamp(position.second()), 1));
    }

    public void remove() {
        selection.remove("Remove ship");
        ring(-1);
    }

    /** Takes the selected ship's helm, or leaves the one that is taken. */
    public void toggleHelm() {
        if (view.helm().get().isActive() || selection.list().get().isEmpty()) {
            leaveHelm();
            return;
        }
        ring(-1);
        view.helm()
                .set(view.helm()
                        .get()
                        .controlling(
                                selection.index().getValue(), selection.get().get(Ship.SAILS)));
        if (view.camera().get().mode() != CameraMode.DECK) {
            view.lookFrom(CameraMode.CHASE);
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
