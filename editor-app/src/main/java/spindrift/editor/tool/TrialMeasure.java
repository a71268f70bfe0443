package spindrift.editor.tool;

import spindrift.presets.Beaufort;
import spindrift.simulation.trial.ShipLog;

/** What a sea trial can plot: its value at a moment, and its figure for a whole run. */
enum TrialMeasure {
    ROLL("Roll", "°"),
    PITCH("Pitch", "°"),
    HEAVE("Heave", "m"),
    SPEED("Speed", "kn"),
    SLAMS("Slams", ""),
    DECK("Wet deck", "s");

    private final String label;
    private final String unit;

    TrialMeasure(String label, String unit) {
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

    /** The greatest angle or heave, the mean speed, or the total. */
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
