package spindrift.simulation.sea.surf;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import spindrift.simulation.math.Bearing;
import spindrift.simulation.math.ShaderMath;

/**
 * Where the surf comes from at one force: from the wind sea or from the strongest swell, whichever has the higher peak in
 * the spectrum.
 *
 * @param bearing in degrees
 * @param dominance 1, and down to 0 where the two cross and are equal. The surf fades there, so that it turns with no pop
 */
public record SurfSource(double bearing, double dominance) {
    /** A wind sea within this many degrees of the swell comes in along with it. */
    private static final double MIN_CROSSING_ANGLE = 30;

    /** One dominates in full when the logarithms of their weights differ by this. */
    private static final double FULL_LEAD = 0.3;

    static SurfSource of(WaveSystem windSea, List<WaveSystem> swells) {
        WaveSystem swell = strongest(swells).orElse(windSea);
        if (!cross(windSea, swell)) {
            return new SurfSource(swell.bearing(), 1);
        }
        double lead = Math.log(swell.weight()) - Math.log(windSea.weight());
        return new SurfSource(
                (lead > 0 ? swell : windSea).bearing(), ShaderMath.smoothstep(0, FULL_LEAD, Math.abs(lead)));
    }

    /** Returns the one or two bearings that the surf comes from as the wind sea grows. */
    public static List<Double> bearings(WaveSystem windSea, List<WaveSystem> swells) {
        WaveSystem swell = strongest(swells).orElse(windSea);
        return cross(windSea, swell) ? List.of(swell.bearing(), windSea.bearing()) : List.of(swell.bearing());
    }

    /** Returns the maps that were made for the nearest bearing. */
    public SurfMaps choose(List<SurfMaps> maps) {
        return maps.stream()
                .min(Comparator.comparingDouble(map -> Bearing.angleBetween(map.bearing(), bearing)))
                .orElseThrow();
    }

    private static Optional<WaveSystem> strongest(List<WaveSystem> swells) {
        return swells.stream().max(Comparator.comparingDouble(WaveSystem::weight));
    }

    private static boolean cross(WaveSystem first, WaveSystem second) {
        return Bearing.angleBetween(first.bearing(), second.bearing()) > MIN_CROSSING_ANGLE;
    }
}
