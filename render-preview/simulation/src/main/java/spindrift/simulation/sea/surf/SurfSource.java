package spindrift.simulation.sea.surf;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.sea.SwellSystem;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sea.DeepWater;
import spindrift.simulation.sea.SeaState;

/**
 * Where the surf comes from at one force: from the wind sea or from the strongest swell, whichever has the higher peak in
 * the spectrum.
 *
 * @param bearing in degrees
 * @param dominance 1, and down to 0 where the two cross and are equal. The surf fades there, so that it turns with no pop
 */
public record SurfSource(double bearing, double dominance) {
    /** A coast's maps are made for the directions at this force. */
    private static final double REFERENCE_FORCE = 5;

    /** A wind sea within this many degrees of the swell comes in along with it. */
    private static final double MIN_CROSSING_ANGLE = 30;

    /** One dominates in full when the logarithms of their weights differ by this. */
    private static final double FULL_LEAD = 0.3;

    static SurfSource of(SeaState sea) {
        double windBearing = sea.windSea().direction();
        return strongestSwell(sea)
                .map(swell -> {
                    double lead = Math.log((weight(swell) + Double.MIN_NORMAL) / windWeight(sea));
                    return crosses(swell, windBearing)
                            ? new SurfSource(
                                    lead > 0 ? swell.get(SwellSystem.DIRECTION) : windBearing,
                                    ShaderMath.smoothstep(0, FULL_LEAD, Math.abs(lead)))
                            : new SurfSource(swell.get(SwellSystem.DIRECTION), 1);
                })
                .orElse(new SurfSource(windBearing, 1));
    }

    /** Returns the one or two bearings that a preset's surf comes from, over all forces. */
    public static List<Double> bearingsOf(Preset preset) {
        SeaState sea = SeaState.of(preset.atForce(REFERENCE_FORCE));
        double windBearing = sea.windSea().direction();
        return strongestSwell(sea)
                .map(swell -> crosses(swell, windBearing)
                        ? List.of(swell.get(SwellSystem.DIRECTION), windBearing)
                        : List.of(swell.get(SwellSystem.DIRECTION)))
                .orElse(List.of(windBearing));
    }

    /** Returns the maps that were made for the nearest bearing. */
    public SurfMaps choose(List<SurfMaps> maps) {
        return maps.stream()
                .min(Comparator.comparingDouble(map -> angleBetween(map.bearing(), bearing)))
                .orElseThrow();
    }

    private static Optional<SwellSystem> strongestSwell(SeaState sea) {
        return sea.swells().stream().max(Comparator.comparingDouble(SurfSource::weight));
    }

    private static boolean crosses(SwellSystem swell, double windBearing) {
        return angleBetween(swell.get(SwellSystem.DIRECTION), windBearing) > MIN_CROSSING_ANGLE;
    }

    private static double angleBetween(double first, double second) {
        return Math.abs(Math.IEEEremainder(first - second, 360));
    }

    /** It is never 0, so that a flat sea has a period too. */
    static double windWeight(SeaState sea) {
        return weight(sea.windSea().height(), DeepWater.period(sea.windSea().surfaceScale())) + Double.MIN_NORMAL;
    }

    static double weight(SwellSystem swell) {
        return weight(swell.get(SwellSystem.HEIGHT), swell.get(SwellSystem.PERIOD));
    }

    private static double weight(double height, double period) {
        return Math.pow(height * height * period, 2);
    }
}
