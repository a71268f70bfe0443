package spindrift.simulation.ship;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix4dc;

/** The ships and the debris at one moment. The ships are in the preset's order. */
public record FleetSnapshot(List<ShipSnapshot> ships, List<Piece> debris, HelmInput helm) {
    /** A piece of debris. {@code placement} goes from its own frame to the world's. */
    public record Piece(DebrisKind kind, Matrix4dc placement) {}

    /** Returns the ship that is being steered, or else the first. */
    public Optional<ShipSnapshot> leadShip() {
        return helm.leadOf(ships);
    }
}
