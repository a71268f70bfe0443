package spindrift.simulation.ship;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import spindrift.presets.ship.Ship;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.ship.hull.HullShape;
import spindrift.simulation.ship.hull.HullShapeCache;

/** The ships of a world, with their cannon fire and debris. */
public final class Fleet {
    private final ShipEnvironment environment;
    private final HullShapeCache hullShapes = new HullShapeCache();
    private final List<CannonBroadside> broadsides = new ArrayList<>();
    private final Debris debris;
    private List<ShipBody> ships = List.of();
    private HelmInput helm = HelmInput.NONE;
    private Set<Integer> hidden = Set.of();
    private boolean hadLand;

    /** All that the ships depend on, beside their {@link ShipEnvironment}. */
    public record Inputs(List<Ship> ships, Map<String, Mesh> models) {}

    /** Starts with no ships. */
    public Fleet(ShipEnvironment environment) {
        this.environment = environment;
        debris = new Debris(environment.particles(), environment.waves());
    }

    /** Returns how each ship would lie on the waves as they are now. */
    public List<RestingPose> restingPoses() {
        return ships.stream().map(ship -> ship.restingPose(environment.waves())).toList();
    }

    /**
     * Follows an edit of the ships or of their environment. Ships keep their motion, unless one has been added or moved:
     * then all go back to their starting positions.
     *
     * @param beforeEdit the {@link #restingPoses} from before the waves were edited
     */
    public void edit(Inputs inputs, List<RestingPose> beforeEdit) {
        debris.followWaveEdit();
        boolean hasLand = !environment.bed().equals(SeaBed.NONE);
        // New land lies around the starting positions, however far the ships have sailed from there.
        boolean landAppeared = hasLand && !hadLand;
        hadLand = hasLand;

        int[] previous =
                ShipMatching.previousIndices(ships.stream().map(ShipBody::ship).toList(), inputs.ships);
        boolean respawn = landAppeared || Arrays.stream(previous).anyMatch(index -> index < 0);
        List<ShipBody> edited = new ArrayList<>();
        for (int i = 0; i < inputs.ships.size(); i++) {
            Ship ship = inputs.ships.get(i);
            HullShape shape = hullShapes.shapeOf(ship, inputs.models);
            edited.add(
                    respawn
                            ? spawned(ship, shape, 0)
                            : updated(ships.get(previous[i]), beforeEdit.get(previous[i]), ship, shape));
        }
        ships = List.copyOf(edited);
        setHelm(helm);
    }

    /** Removes all debris, and puts each ship where its course would have brought it by a time. */
    public void restart(double time) {
        debris.clear();
        broadsides.clear();
        ships = ships.stream()
                .map(old -> spawned(old.ship(), old.shape(), time))
                .toList();
    }

    private ShipBody spawned(Ship ship, HullShape shape, double time) {
        ShipBody body = new ShipBody(ship, shape);
        body.spawn(environment, time);
        return body;
    }

    private ShipBody updated(ShipBody old, RestingPose beforeEdit, Ship ship, HullShape shape) {
        ShipBody body = old;
        if (!old.ship().equals(ship) || !old.shape().equals(shape)) {
            body = new ShipBody(ship, shape);
            body.copyStateFrom(old);
        }
        body.followWaveEdit(beforeEdit, environment);
        return body;
    }

    /** Takes the player's controls, which act from the next step. */
    public void setHelm(HelmInput input) {
        if (input.broadsides() > helm.broadsides()) {
            broadsides.add(new CannonBroadside(input));
        }
        if (input.jettisons() > helm.jettisons()) {
            ship(input.ship()).ifPresent(debris::throwOverboard);
        }
        if (input.rightings() > helm.rightings()) {
            ships.forEach(ship -> ship.setUpright(environment));
        }
        helm = input;
        for (int i = 0; i < ships.size(); i++) {
            ships.get(i).setHelm(i == input.ship() ? Optional.of(input) : Optional.empty());
        }
    }

    /** Makes some ships, by index, sail on with no spray, foam or fire. */
    public void setHidden(Set<Integer> indices) {
        hidden = indices;
    }

    /** Moves on by some seconds, to the time that the waves and the wind have just been stepped to. */
    public void step(double seconds) {
        for (int i = 0; i < ships.size(); i++) {
            ShipBody ship = ships.get(i);
            ship.step(environment, seconds);
            if (!hidden.contains(i)) {
                ship.emitParticles(environment, seconds);
            }
            if (ship.hasTravelledTooFar()) {
                ship.spawn(environment, 0);
            }
        }
        ShipCollisions.resolve(ships);
        debris.step(environment, ships, seconds);
        broadsides.removeIf(guns -> ship(guns.ship())
                .map(ship -> guns.step(ship, environment.sound(), debris, environment.particles(), seconds))
                .orElse(true));
    }

    /** Returns whether there is nothing that floats. */
    public boolean isEmpty() {
        return ships.isEmpty() && debris.pieces().isEmpty();
    }

    /** Returns the ships in the preset's order. */
    public List<ShipBody> ships() {
        return ships;
    }

    /** Returns the ship that is being steered, or else the first. */
    public Optional<ShipBody> leadShip() {
        return helm.leadOf(ships);
    }

    public Debris debris() {
        return debris;
    }

    public HelmInput helm() {
        return helm;
    }

    /** Returns the state at {@code progress} through the last step, from 0 to 1, which is some seconds before its end. */
    public FleetSnapshot snapshot(double progress, double secondsBack) {
        return new FleetSnapshot(
                ships.stream().map(ship -> ship.snapshot(progress)).toList(),
                debris.pieces().stream()
                        .map(piece -> piece.snapshot(secondsBack))
                        .toList(),
                helm);
    }

    private Optional<ShipBody> ship(int index) {
        return index >= 0 && index < ships.size() ? Optional.of(ships.get(index)) : Optional.empty();
    }
}
