package spindrift.simulation.sea.surf;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector4d;
import spindrift.simulation.math.Bearing;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.math.TilingNoise;

/**
 * What a coast does to waves from one bearing, whatever their height and period. The maps are square, centred on the
 * origin, and have samples on their corners.
 */
public final class SurfMaps {
    public static final int SAMPLES = 384;

    /** For maps that are shown while the full ones are computed. */
    public static final int COARSE_SAMPLES = BreakerProfile.COLUMNS;

    /** The periods whose delays are mapped, s. Each is twice the one before. */
    static final List<Double> PERIODS = List.of(3.5, 7.0, 14.0);

    /** Real waves come from a range of bearings, which softens the edge of a lee. In degrees. */
    private static final double SPREAD = 18;

    /** Over these distances from the shore, m, a lee fades into the open sea. */
    private static final double LEE_METRES = 600;

    private static final double OPEN_SEA_METRES = 1500;

    /** It also fades over this distance beyond the maps, m. */
    private static final double EDGE_FADE_METRES = 400;

    /** The speed at which water runs up the land, m/s, and how far inland it can get, m. */
    private static final double SWASH_SPEED = 3.5;

    private static final double SWASH_METRES = 70;

    /** The slope is made uneven over this many samples, so that the swash runs up the sand in lobes. */
    private static final int CUSP_SAMPLES = 3;

    private static final double CUSP_GAIN = 0.8;

    private final double size;
    private final int side;
    private final double bearing;

    /** Three delays, s, and the slope of the bed. */
    private final List<FloatGrid> timing;

    /** The factor on the waves' height, one over the depth of a bar to seaward, and the heading's x and z. */
    private final List<FloatGrid> energy;

    /**
     * @param depth gives the depth that limits the waves at x and z, m
     * @param offshore gives the distance from the waterline at x and z, m
     * @param size the maps' width, m
     * @param bearing where the waves come from, in degrees
     */
    public SurfMaps(
            DoubleBinaryOperator depth, DoubleBinaryOperator offshore, double size, double bearing, int samples) {
        this.size = size;
        this.bearing = bearing;
        side = samples;
        double spacing = size / (side - 1);
        FloatGrid depths = FloatGrid.of(side, side, (x, y) -> depth.applyAsDouble(metres(x), metres(y)));
        record Waves(double period, double turn) {}
        List<TravelTime> travels = Stream.concat(
                        PERIODS.stream().map(period -> new Waves(period, 0)),
                        Stream.of(-SPREAD, SPREAD).map(turn -> new Waves(PERIODS.get(1), turn)))
                .toList()
                .parallelStream()
                .map(waves -> new TravelTime(depths, spacing, waves.period, Bearing.headingFrom(bearing + waves.turn)))
                .toList();
        List<EnergyFlux> fluxes = IntStream.of(1, 3, 4)
                .parallel()
                .mapToObj(i -> new EnergyFlux(travels.get(i), depths, spacing))
                .toList();
        LandFill land = new LandFill(side, travels.get(1)::isReached);

        timing = List.of(
                delays(travels.get(0), land, spacing),
                delays(travels.get(1), land, spacing),
                delays(travels.get(2), land, spacing),
                bedSlopes(depths, land, spacing));
        FloatGrid exposure = exposure(fluxes, land, offshore);
        FloatGrid bars = FloatGrid.of(side, side, (x, y) -> mean(fluxes, flux -> flux.inverseBarDepth.get(x, y)));
        energy = List.of(
                exposure,
                land.fill(bars).blurred(1.5),
                land.fill(fluxes.get(0).headingX).blurred(1),
                land.fill(fluxes.get(0).headingZ).blurred(1));
    }

    private static double mean(List<EnergyFlux> fluxes, ToDoubleFunction<EnergyFlux> value) {
        double sum = 0;
        for (EnergyFlux flux : fluxes) {
            sum += value.applyAsDouble(flux);
        }
        return sum / fluxes.size();
    }

    private FloatGrid delays(TravelTime travel, LandFill land, double spacing) {
        FloatGrid filled =
                land.fill(FloatGrid.of(side, side, (x, y) -> land.ring(x, y) == 0 ? travel.delay(y * side + x) : 0));
        return FloatGrid.of(
                        side,
                        side,
                        (x, y) -> filled.get(x, y) + Math.min(SWASH_METRES, spacing * land.ring(x, y)) / SWASH_SPEED)
                .blurred(0.8);
    }

    /** The slope fades to 0 inland, where it would raise water in hollows behind the beach. */
    private FloatGrid bedSlopes(FloatGrid depths, LandFill land, double spacing) {
        FloatGrid slopes = land.fill(FloatGrid.of(
                        side,
                        side,
                        (x, y) -> Math.hypot(
                                        depths.get(x + 1, y) - depths.get(x - 1, y),
                                        depths.get(x, y + 1) - depths.get(x, y - 1))
                                / (2 * spacing)))
                .blurred(2);
        TilingNoise cusps = new TilingNoise(81, side / CUSP_SAMPLES);
        return FloatGrid.of(
                side,
                side,
                (x, y) -> slopes.get(x, y)
                        * (1 + CUSP_GAIN * cusps.perlin(x / (double) side, y / (double) side))
                        * ShaderMath.smoothstep(SWASH_METRES, SWASH_METRES / 2, spacing * (land.ring(x, y) - 1.0)));
    }

    /** A lake gets no waves from the sea. */
    private FloatGrid exposure(List<EnergyFlux> fluxes, LandFill land, DoubleBinaryOperator offshore) {
        FloatGrid heights = land.fill(FloatGrid.of(
                        side, side, (x, y) -> Math.sqrt(mean(fluxes, flux -> flux.flux.get(x, y)))))
                .blurred(2);
        return FloatGrid.of(side, side, (x, y) -> {
            double distance = offshore.applyAsDouble(metres(x), metres(y));
            double inLee = land.ring(x, y) > 1 && distance > 0 ? 0 : heights.get(x, y);
            return ShaderMath.mix(inLee, 1, ShaderMath.smoothstep(LEE_METRES, OPEN_SEA_METRES, distance));
        });
    }

    public int samples() {
        return side;
    }

    /** Returns the bearing that the waves come from, in degrees. */
    public double bearing() {
        return bearing;
    }

    /** Returns the factor that shelter and refraction put on the waves' height. */
    double exposure(double x, double z) {
        double beyond = Math.max(Math.abs(x), Math.abs(z)) - size / 2;
        return ShaderMath.mix(
                energy.get(0).at(sample(x), sample(z)), 1, ShaderMath.saturate(beyond / EDGE_FADE_METRES));
    }

    /** Returns the delays at the three {@link #PERIODS}, and the bed's slope. */
    Vector4d timing(double x, double z, Vector4d dest) {
        return lookUp(timing, x, z, dest);
    }

    /** Returns the exposure on the map, one over the depth of a bar to seaward, and the heading's x and z. */
    Vector4d energy(double x, double z, Vector4d dest) {
        return lookUp(energy, x, z, dest);
    }

    private Vector4d lookUp(List<FloatGrid> channels, double x, double z, Vector4d dest) {
        for (int i = 0; i < channels.size(); i++) {
            dest.setComponent(i, channels.get(i).at(sample(x), sample(z)));
        }
        return dest;
    }

    /** Returns the height of {@link #texels}. */
    public int rows() {
        return 2 * side + BreakerProfile.ROWS;
    }

    /** Returns one RGBA image for a shader: the timing, the energy and the {@link BreakerProfile}, one below another. */
    public float[] texels() {
        float[] texels = new float[4 * side * rows()];
        int firstRow = 0;
        for (List<FloatGrid> channels : List.of(timing, energy, BreakerProfile.CHANNELS)) {
            for (int channel = 0; channel < channels.size(); channel++) {
                FloatGrid map = channels.get(channel);
                for (int i = 0; i < map.values().length; i++) {
                    texels[4 * ((firstRow + i / map.columns()) * side + i % map.columns()) + channel] = map.values()[i];
                }
            }
            firstRow += side;
        }
        return texels;
    }

    private double metres(int sample) {
        return size * (sample / (side - 1.0) - 0.5);
    }

    private double sample(double metres) {
        return (metres / size + 0.5) * (side - 1);
    }
}
