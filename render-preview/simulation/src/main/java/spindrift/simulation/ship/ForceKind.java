package spindrift.simulation.ship;

/** What a force on a ship comes from. */
public enum ForceKind {
    BUOYANCY,
    DRAG,
    WIND
}
