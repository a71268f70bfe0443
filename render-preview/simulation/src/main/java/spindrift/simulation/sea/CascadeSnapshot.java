package spindrift.simulation.sea;

/**
 * One cascade at one moment.
 *
 * @param flat whether its waves are too small to see
 * @param heightVariance in m²
 * @param slopeVariance of both axes together
 * @param slopeRange the largest slope that its texels can hold
 * @param fullDepth the depth, m, below which its waves die down
 * @param longWaveShare how much of it is the long waves, which land shelters and the surf replaces: 0 to 1
 * @param foamVisibleFraction the fraction of the sea in which its foam is to be shown
 */
public record CascadeSnapshot(
        CascadeBand band,
        boolean flat,
        double heightVariance,
        double slopeVariance,
        double slopeRange,
        double choppiness,
        double fullDepth,
        double longWaveShare,
        double foamVisibleFraction,
        CascadeTexels texels) {}
