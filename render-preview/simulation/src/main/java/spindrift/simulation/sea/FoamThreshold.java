package spindrift.simulation.sea;

/**
 * How a set's crests become foam: its density is {@code gain · crest − start}, from 0 to 1.
 *
 * @param visibleFraction the part of the sea in which it shows
 */
record FoamThreshold(float gain, float start, double visibleFraction) {
    static final FoamThreshold NONE = new FoamThreshold(0, 0, 1);
}
