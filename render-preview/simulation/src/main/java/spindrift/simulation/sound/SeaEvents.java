package spindrift.simulation.sound;

/** What the waves and the ships did in the last step, for the emitters that answer them. */
public interface SeaEvents {
    /** A sea in which nothing happens. */
    SeaEvents NONE = new SeaEvents() {};

    /** Ships are given by their index in the preset. */
    default boolean hasSlammed(int ship) {
        return false;
    }

    default boolean hasEndedRoll(int ship) {
        return false;
    }

    /** Returns whether a crest breaks at a point. {@code random}, from 0 to 1, decides for those that might. */
    default boolean hasWhitecap(double x, double z, double random) {
        return false;
    }
}
