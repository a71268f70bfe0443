package spindrift.simulation.sea;

/**
 * How a cascade's crests become foam: its density is {@code gain · crest − start}, clamped from 0 to 1.
 *
 * @param visibleFraction the fraction of the sea in which the foam shows
 */
record FoamThreshold(float gain, float start, double visibleFraction) {
    static final FoamThreshold NONE = new FoamThreshold(0, 0, 1);
}
