package spindrift.simulation.sea;

/**
 * What a cascade adds to the plain sum of its {@link WaveModes}.
 *
 * @param meanLevel the height that is added everywhere, m
 * @param foamGain a crest leaves foam of the density {@code foamGain · compression − foamStart}, up to 1
 * @param foamStepSeconds the interval at which past crests are looked at after a jump in time
 * @param foamSteps how many such intervals there are
 */
public record CascadeRules(
        double meanLevel, double foamGain, double foamStart, double foamStepSeconds, int foamSteps) {}
