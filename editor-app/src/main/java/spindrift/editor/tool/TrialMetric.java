package spindrift.editor.tool;

import spindrift.presets.Beaufort;
import spindrift.simulation.trial.ShipLog;

/** A quantity that a sea trial can plot, with its value at one time and its summary for a whole run. */
enum TrialMetric {
    ROLL("Roll", "°"),
    PITCH("Pitch", "°"),
    HEAVE("Heave", "m"),
    SPEED("Speed", "kn"),
    SLAMS("Slams", ""),
    DECK("Wet deck", "s");

    private final String label;
    private final String unit;

    TrialMetric(String label, String unit) {
        this.label = label;
        this.unit = unit;
    }

    double at(ShipLog.Entry entry) {
        return switch (this) {
            case ROLL -> entry.state().roll();
            case PITCH -> entry.state().pitch();
            case HEAVE -> entry.state().position().y();
            case SPEED -> Beaufort.KNOTS_PER_METRE_PER_SECOND * entry.state().speed();
            case SLAMS -> entry.slams();
            case DECK -> entry.secondsWithWaterOnDeck();
        };
    }

    /** Returns the maximum angle or heave, the mean speed, or the total. */
    double of(ShipLog log) {
        return switch (this) {
            case ROLL -> log.rollMax();
            case PITCH -> log.pitchMax();
            case HEAVE -> log.heaveMax();
            case SPEED -> Beaufort.KNOTS_PER_METRE_PER_SECOND * log.speedMean();
            case SLAMS -> log.slams();
            case DECK -> log.secondsWithWaterOnDeck();
        };
    }

    String unit() {
        return unit;
    }

    @Override
    public String toString() {
        return label;
    }
}
