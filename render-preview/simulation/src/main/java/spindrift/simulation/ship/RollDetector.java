package spindrift.simulation.ship;

/** Finds the moments at which a ship stops rolling to one side, and starts back. */
public final class RollDetector {
    /** A roll counts if it has gone this far since the last end of one. */
    public static final double MIN_SWING_DEGREES = 4;

    private double angle = Double.NaN;
    private double lastEnd = Double.NaN;
    private double direction;
    private boolean hasEndedRoll;

    RollDetector() {}

    void step(double degrees) {
        double newDirection = Math.signum(degrees - angle);
        boolean reversed = newDirection * direction < 0;
        hasEndedRoll = reversed && Math.abs(angle - lastEnd) >= MIN_SWING_DEGREES;
        lastEnd = reversed ? angle : lastEnd;
        direction = newDirection;
        angle = degrees;
    }

    boolean hasEndedRoll() {
        return hasEndedRoll;
    }
}
