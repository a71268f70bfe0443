package spindrift.simulation.wind;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.wind.Wind;
import spindrift.simulation.math.TilingNoise;
import spindrift.simulation.sea.SeaBed;

/** The wind at every position, at one moment. It is immutable: {@link WindSystem} makes a new one for each step. */
public final class WindField {
    /** The pattern of gust patches repeats after this many of them. */
    public static final int PATCHES_PER_TILE = 10;

    private static final double WANDER_SECONDS = 9;
    private static final double PATCH_LIFE_SECONDS = 14;

    /** How fast the patches' two noises scroll against each other, in tiles. */
    public static final double PATCH_SLIDE_PER_SECOND = 1 / (PATCH_LIFE_SECONDS * PATCHES_PER_TILE);

    private static final double NOISE_GAIN = 2.2;

    /** Patches drift at this fraction of the wind's mean velocity. */
    public static final double PATCH_DRIFT = 0.7;

    private static final double SWIRL_METRES = 14;

    /** A particle looks this far ahead for land, and tries to clear it by {@link #CLEARANCE} metres. */
    private static final double LOOK_AHEAD_SECONDS = 1.5;

    private static final double CLEARANCE = 4;

    private static final double PATTERN_SECONDS = 0.25;

    private static final TilingNoise NOISE_A = new TilingNoise(91, PATCHES_PER_TILE);
    private static final TilingNoise NOISE_B = new TilingNoise(92, PATCHES_PER_TILE + 3);

    private final Wind settings;
    private final SeaBed bed;
    private final State state;
    private final double contrast;
    private final double tile;
    private final double swirl;

    /**
     * What changes from step to step.
     *
     * @param travel how far the air has moved, m
     * @param meanVelocity of the wind at this force, m/s
     * @param patchCorner where the tile of gust patches has its corner
     */
    record State(
            double time,
            double speed,
            Vector3dc downwind,
            Vector3dc travel,
            Vector3dc meanVelocity,
            Vector3dc patchCorner,
            EddyGrid eddies) {
        static final State STILL = new State(
                0, 0, new Vector3d(0, 0, 1), new Vector3d(), new Vector3d(), new Vector3d(), new EddyGrid(List.of()));
    }

    WindField(Wind settings, SeaBed bed, State state) {
        this.settings = settings;
        this.bed = bed;
        this.state = state;
        contrast = settings.get(Wind.PATCHES);
        tile = PATCHES_PER_TILE * settings.get(Wind.PATCH_SIZE);
        swirl = settings.get(Wind.SWIRL);
    }

    State state() {
        return state;
    }

    /** Returns the field at a time, {@code seconds} after this one, with a new speed in m/s and new eddies. */
    WindField stepped(double time, double seconds, double speed, Vector3dc meanVelocity, List<Eddy> eddies) {
        double wander = 2 * NOISE_A.perlin(time / (WANDER_SECONDS * PATCHES_PER_TILE), 0.37 + time * 1e-4);
        double bearing = settings.get(Wind.DIRECTION) + wander * settings.get(Wind.WANDER);
        Vector3d downwind = new Vector3d(0, 0, 1).rotateY(-Math.toRadians(bearing));
        Vector3d travel = state.travel.fma(speed * seconds, downwind, new Vector3d());
        // At one force the patches' place depends on the time alone, so a game has them in the same place.
        Vector3d corner = state.patchCorner.fma(PATCH_DRIFT * (time - state.time), meanVelocity, new Vector3d());
        return new WindField(
                settings, bed, new State(time, speed, downwind, travel, meanVelocity, corner, new EddyGrid(eddies)));
    }

    /** Returns the speed of the main wind, m/s. */
    public double speed() {
        return state.speed;
    }

    /** Returns the unit vector along which the main wind blows. */
    public Vector3dc downwind() {
        return state.downwind;
    }

    /** Returns how far the air had moved, m, some seconds before this field's time. */
    public Vector3d travel(double secondsBack) {
        return state.travel.fma(-secondsBack * state.speed, state.downwind, new Vector3d());
    }

    /** Returns where the tile of gust patches had its corner then. */
    public Vector3d patchCorner(double secondsBack) {
        return state.patchCorner.fma(-PATCH_DRIFT * secondsBack, state.meanVelocity, new Vector3d());
    }

    /** Returns the width of that tile, m. */
    public double patchTile() {
        return tile;
    }

    public List<Eddy> eddies() {
        return state.eddies.all();
    }

    /** Returns the wind's velocity at a position, m/s: the main wind with its gust patches, and every eddy. */
    public Vector3d at(Vector3dc position, Vector3d dest) {
        double patch =
                patch((position.x() - state.patchCorner.x()) / tile, (position.z() - state.patchCorner.z()) / tile);
        state.downwind.mul(state.speed * patch, dest);
        for (Eddy eddy : state.eddies.near(position)) {
            eddy.addTo(position, state.downwind, dest);
        }
        return dest;
    }

    /** Returns the wind as a particle feels it, which also swirls, and rises over the land ahead. */
    public Vector3d forParticle(Vector3dc position, Vector3d dest) {
        at(position, dest);
        addCurl(position, swirl * (1.5 + 0.35 * state.speed), dest);
        dest.y += lift(position, dest);
        return dest;
    }

    /** Returns how fast something that moves with a velocity must rise to clear the land ahead, m/s. */
    public double lift(Vector3dc position, Vector3dc velocity) {
        double ahead = bed.groundHeight(
                position.x() + LOOK_AHEAD_SECONDS * velocity.x(), position.z() + LOOK_AHEAD_SECONDS * velocity.z());
        double ground = Math.max(ahead, bed.groundHeight(position.x(), position.z()));
        return ground > 0 ? 2 * Math.max(0, ground + CLEARANCE - position.y()) / LOOK_AHEAD_SECONDS : 0;
    }

    /**
     * Returns the factor on the main wind at a position in the tile. Two noises scroll against each other, so patches
     * come and go.
     */
    private double patch(double u, double v) {
        return patch(u, v, state.time, contrast);
    }

    /** All that the pattern of patches depends on. It changes so slowly that a texture of it may be a moment old. */
    public record Pattern(double contrast, double time) {
        public double at(double u, double v) {
            return patch(u, v, time, contrast);
        }
    }

    public Pattern pattern() {
        return new Pattern(contrast, Math.floor(state.time / PATTERN_SECONDS) * PATTERN_SECONDS);
    }

    private static double patch(double u, double v, double time, double contrast) {
        double slide = time * PATCH_SLIDE_PER_SECOND;
        return 1 + contrast * Math.tanh(firstNoise(u + slide, v) + secondNoise(u - slide, v + slide / 2));
    }

    /** Returns one of the two noises that the patches are made of. */
    public static double firstNoise(double u, double v) {
        return NOISE_GAIN * NOISE_A.perlin(u, v);
    }

    public static double secondNoise(double u, double v) {
        return NOISE_GAIN * NOISE_B.perlin(u, v);
    }

    /** Adds curl noise, which is free of divergence (Bridson 2007). One potential is horizontal, and one vertical. */
    private void addCurl(Vector3dc position, double strength, Vector3d sum) {
        double metres = SWIRL_METRES * PATCHES_PER_TILE;
        double x = (position.x() - 0.5 * state.travel.x()) / metres;
        double y = position.y() / metres + 0.02 * state.time;
        double z = (position.z() - 0.5 * state.travel.z()) / metres;
        double step = 0.1 / PATCHES_PER_TILE;
        double horizontal = NOISE_A.perlin(x, z + y);
        double vertical = NOISE_B.perlin(x + z, y);
        double gain = 2 * strength / 0.1;
        double horizontalAlongZ = NOISE_A.perlin(x, z + y + step) - horizontal;
        double horizontalAlongX = NOISE_A.perlin(x + step, z + y) - horizontal;
        double verticalAlongY = NOISE_B.perlin(x + z, y + step) - vertical;
        double verticalAlongX = NOISE_B.perlin(x + z + step, y) - vertical;
        sum.add(gain * (horizontalAlongZ + verticalAlongY / 2), -gain * verticalAlongX / 2, -gain * horizontalAlongX);
    }
}
