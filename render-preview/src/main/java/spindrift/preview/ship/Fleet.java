package spindrift.preview.ship;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import spindrift.presets.Ship;
import spindrift.preview.sea.SeaBed;
import spindrift.preview.sea.Spectrum;
import spindrift.preview.sea.Waves;

/** The preset's ships, stepped at a fixed rate on their own copy of the waves, so that no frame rate can change them. */
public final class Fleet {
    private static final double STEP_SECONDS = 1.0 / 30;

    /** Long enough for a ship that is laid on the water to forget it. */
    private static final int WARM_UP_STEPS = 240;

    private final Waves waves = Waves.forPhysics();
    private List<Ship> ships = List.of();
    private List<Vessel> vessels = List.of();
    private long step;
    private double progress = 1;

    public List<Vessel> vessels() {
        return vessels;
    }

    /** The transform from a vessel's frame to the world's, at the time last moved to. */
    public Matrix4d placement(Vessel vessel, Matrix4d dest) {
        return vessel.placement(progress, dest);
    }

    /** Follows an edit. A ship that keeps its place in the list and its hull keeps its motion. */
    public void edit(List<Ship> edited, Spectrum spectrum, SeaBed bed) {
        waves.moveTo(step * STEP_SECONDS);
        for (int i = 0; i < ships.size(); i++) {
            vessels.get(i).markRest(ships.get(i), waves);
        }
        waves.tune(spectrum);
        waves.setBed(bed);
        waves.moveTo(step * STEP_SECONDS);
        List<Vessel> kept = new ArrayList<>();
        for (int i = 0; i < edited.size(); i++) {
            Ship ship = edited.get(i);
            boolean same = i < ships.size() && ships.get(i).get(Ship.HULL) == ship.get(Ship.HULL);
            Vessel vessel = same ? vessels.get(i) : new Vessel(ship, waves);
            vessel.carryTo(ship, waves);
            kept.add(vessel);
        }
        ships = edited;
        vessels = List.copyOf(kept);
    }

    /** Steps until the last step ends at or just after a time. */
    public void advanceTo(double time) {
        while (step * STEP_SECONDS < time) {
            step++;
            if (!vessels.isEmpty()) {
                waves.moveTo(step * STEP_SECONDS);
            }
            for (int i = 0; i < vessels.size(); i++) {
                vessels.get(i).step(waves, STEP_SECONDS);
            }
        }
        progress = 1 - (step - time / STEP_SECONDS);
    }

    /** Starts afresh shortly before a time, and sails up to it. */
    public void seek(double time) {
        step = (long) Math.floor(time / STEP_SECONDS) - WARM_UP_STEPS;
        waves.moveTo(step * STEP_SECONDS);
        vessels = ships.stream().map(ship -> new Vessel(ship, waves)).toList();
        advanceTo(time);
    }
}
