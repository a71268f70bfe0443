package spindrift.preview.wind;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.wind.Wind;
import spindrift.preview.noise.TilingNoise;
import spindrift.preview.sea.SeaBed;

/** The wind at every place. Whatever it moves asks here. */
public final class WindField {
    /** The gust patches repeat after this many of them. */
    static final int PATCHES_TO_A_TILE = 10;

    private static final double WANDER_SECONDS = 9;
    private static final double PATCH_LIFE_SECONDS = 14;

    /** Patches drift at this part of the wind's speed. */
    private static final double PATCH_DRIFT = 0.7;

    private static final double SWIRL_METRES = 14;

    /** A particle looks this far ahead for land, s, and tries to clear it by so many metres. */
    private static final double FORESIGHT = 1.5;

    private static final double CLEARANCE = 4;

    private static final double PATTERN_SECONDS = 0.25;

    private static final TilingNoise FIRST = new TilingNoise(91, PATCHES_TO_A_TILE);
    private static final TilingNoise SECOND = new TilingNoise(92, PATCHES_TO_A_TILE + 3);

    private final Vector3d downwind = new Vector3d(0, 0, 1);
    private final Vector3d travel = new Vector3d();
    private SeaBed bed = SeaBed.NONE;
    private Eddies eddies = new Eddies(List.of());
    private Wind wind = Wind.FORM.defaults();
    private double contrast;
    private double tile = 1;
    private double swirl;
    private double speed;
    private double time;

    /** Of the main wind, m/s. */
    public double speed() {
        return speed;
    }

    /** The way that the main wind blows now. */
    public Vector3dc downwind() {
        return downwind;
    }

    /** How far the air has moved, m, as of some seconds before the end of the last step. */
    public Vector3d travel(double ago) {
        return travel.fma(-ago * speed, downwind, new Vector3d());
    }

    /** Where the gust patches' tile has its corner then. */
    public Vector3d patchCorner(double ago) {
        return travel(ago).mul(PATCH_DRIFT);
    }

    /** The width of that tile, m. */
    public double patchTile() {
        return tile;
    }

    public List<Eddy> eddies() {
        return eddies.all();
    }

    void edit(Wind edited, SeaBed under) {
        wind = edited;
        bed = under;
        contrast = wind.get(Wind.PATCHES);
        tile = PATCHES_TO_A_TILE * wind.get(Wind.PATCH_SIZE);
        swirl = wind.get(Wind.SWIRL);
    }

    void restart() {
        travel.zero();
    }

    /** Takes the state at a time, some seconds after the last. */
    void step(double now, double seconds, double metresPerSecond, List<Eddy> blowing) {
        time = now;
        speed = metresPerSecond;
        eddies = new Eddies(blowing);
        double stray = 2 * FIRST.perlin(now / (WANDER_SECONDS * PATCHES_TO_A_TILE), 0.37 + now * 1e-4);
        downwind.set(0, 0, 1).rotateY(-Math.toRadians(wind.get(Wind.DIRECTION) + stray * wind.get(Wind.WANDER)));
        travel.fma(speed * seconds, downwind);
    }

    /** The wind's velocity at a place, m/s: the main wind with its patches, and every vorticle. */
    public Vector3d at(Vector3dc place, Vector3d dest) {
        double patch = patch((place.x() - PATCH_DRIFT * travel.x) / tile, (place.z() - PATCH_DRIFT * travel.z) / tile);
        downwind.mul(speed * patch, dest);
        for (Eddy eddy : eddies.near(place)) {
            eddy.addTo(place, downwind, dest);
        }
        return dest;
    }

    /** The same as a particle feels it, which also swirls, and rises over the land ahead. */
    public Vector3d forParticle(Vector3dc place, Vector3d dest) {
        at(place, dest);
        addCurl(place, swirl * (1.5 + 0.35 * speed), dest);
        dest.y += lift(place, dest);
        return dest;
    }

    /** How fast something that moves with a velocity must rise to clear the land ahead, m/s. */
    public double lift(Vector3dc place, Vector3dc velocity) {
        double ahead = bed.groundHeight(place.x() + FORESIGHT * velocity.x(), place.z() + FORESIGHT * velocity.z());
        double ground = Math.max(ahead, bed.groundHeight(place.x(), place.z()));
        return ground > 0 ? 2 * Math.max(0, ground + CLEARANCE - place.y()) / FORESIGHT : 0;
    }

    /** The factor on the main wind at a place in the tile. Two noises slide through one another, so patches come and go. */
    private double patch(double u, double v) {
        return patch(u, v, time, contrast);
    }

    /** All that the pattern of patches depends on. It changes so slowly that a picture of it may be a moment old. */
    public record Pattern(double contrast, double time) {
        public double at(double u, double v) {
            return patch(u, v, time, contrast);
        }
    }

    public Pattern pattern() {
        return new Pattern(contrast, Math.floor(time / PATTERN_SECONDS) * PATTERN_SECONDS);
    }

    private static double patch(double u, double v, double time, double contrast) {
        double slide = time / (PATCH_LIFE_SECONDS * PATCHES_TO_A_TILE);
        return 1 + contrast * Math.tanh(2.2 * (FIRST.perlin(u + slide, v) + SECOND.perlin(u - slide, v + slide / 2)));
    }

    /** The curl of a noise, which stirs without gathering or thinning (Bridson 2007). One potential lies level, one upright. */
    private void addCurl(Vector3dc place, double strength, Vector3d sum) {
        double metres = SWIRL_METRES * PATCHES_TO_A_TILE;
        double x = (place.x() - 0.5 * travel.x) / metres;
        double y = place.y() / metres + 0.02 * time;
        double z = (place.z() - 0.5 * travel.z) / metres;
        double step = 0.1 / PATCHES_TO_A_TILE;
        double level = FIRST.perlin(x, z + y);
        double upright = SECOND.perlin(x + z, y);
        double gain = 2 * strength / 0.1;
        double acrossLevel = FIRST.perlin(x, z + y + step) - level;
        double alongLevel = FIRST.perlin(x + step, z + y) - level;
        double upUpright = SECOND.perlin(x + z, y + step) - upright;
        double alongUpright = SECOND.perlin(x + z + step, y) - upright;
        sum.add(gain * (acrossLevel + upUpright / 2), -gain * alongUpright / 2, -gain * alongLevel);
    }
}
