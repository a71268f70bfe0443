package spindrift.preview.api;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import spindrift.presets.Preset;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Ship;
import spindrift.preview.Quality;
import spindrift.simulation.assets.CoastLoader;
import spindrift.simulation.assets.WorldAssetLoader;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.SurfaceQueries;
import spindrift.simulation.ship.Hydrostatics;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.ship.hull.HullShapeCache;
import spindrift.simulation.sound.SoundBank;

/**
 * A preset's ocean, for a game: the same water as in the editor, with no display, OpenGL or sound. One thread at a time
 * may use it and the objects that it returns. Metres and seconds; Y is up.
 *
 * <p>The queries of height, normal, velocity and foam allocate nothing. The first of each after a change computes the
 * maps that it needs, and later ones only look them up.
 */
public final class Ocean {
    private final Set<String> warnings = new LinkedHashSet<>();
    private final WorldAssetLoader loader = new WorldAssetLoader();
    private final SurfaceQueries surface;
    private final List<DisplacementMap> displacementMaps;
    private final Vector3d scratch = new Vector3d();

    /** The preset with its storm, and as that storm leaves it at this time. */
    private Preset authored;

    private Preset preset;
    private double time;

    private Ocean(Preset authored, Quality quality) {
        this.authored = authored;
        preset = authored.at(time);
        SeaBed bed = authored.get(Preset.COAST)
                .<SeaBed>flatMap(
                        coast -> new CoastLoader().loadBed(coast, SeaState.surfBearings(authored), warnings::add))
                .orElse(SeaBed.NONE);
        surface = new SurfaceQueries(quality, bed);
        surface.set(preset, time);
        displacementMaps = CascadeBand.all(quality).stream()
                .map(band -> new DisplacementMap(surface, band))
                .toList();
    }

    /**
     * Returns the ocean at time 0, at the force of the preset or of its storm. This reads the coast's heightmap, if
     * there is one.
     */
    public static Ocean of(Preset preset) {
        return of(preset, Quality.NORMAL);
    }

    public static Ocean of(Preset preset, Quality quality) {
        return new Ocean(preset, quality);
    }

    /**
     * Returns why any of the files that were needed so far could not be used. Without its heightmap the sea has no coast,
     * and a built-in hull or sound replaces a ship's model or a sound file.
     */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /**
     * Sets the Beaufort force, and ends any storm. The waves change in place.
     *
     * @throws IllegalArgumentException unless the force is from 0 to 12
     */
    public void setForce(double force) {
        authored = authored.atForce(force);
        update();
    }

    /** Sets the time. Any time may follow any other: the waves depend on the preset and the time alone. */
    public void setTime(double seconds) {
        if (!Double.isFinite(seconds)) {
            throw new IllegalArgumentException("The time must be finite, but it is " + seconds);
        }
        time = seconds;
        update();
    }

    private void update() {
        preset = authored.at(time);
        surface.set(preset, time);
    }

    /** Returns the preset as the force and the time leave it. Each keyed setting in it has its value at that force. */
    public Preset preset() {
        return preset;
    }

    /** Returns the keyed values at the current force, such as the significant height. */
    public SeaKey seaState() {
        return preset.seaState();
    }

    /** Returns the look at the current force. */
    public Look look() {
        return new Look(preset);
    }

    /** Returns the height of the surface at (x, z); 0 over land. */
    public double height(double x, double z) {
        return surface.waves().height(x, z);
    }

    /** Returns, in {@code dest}, the unit normal of the surface at (x, z), ripples included; straight up over land. */
    public Vector3d normal(double x, double z, Vector3d dest) {
        return surface.normal(x, z, dest);
    }

    /** Returns, in {@code dest}, the velocity of the water on the surface at (x, z), m/s; zero over land. */
    public Vector3d velocity(double x, double z, Vector3d dest) {
        return surface.velocity(x, z, dest);
    }

    /**
     * Returns the density of the foam of whitecaps and breakers at (x, z), 0 to 1; 0 over land. Foam has a history, so it depends a
     * little on the times at which it was queried before.
     */
    public double foam(double x, double z) {
        return surface.foam(x, z);
    }

    /**
     * Writes the {@link #height} of the first {@code count} points to {@code dest}.
     *
     * @param points the x and the z of each point
     * @throws IllegalArgumentException if an array is too short, as in the other batched queries
     */
    public void heights(float[] points, int count, float[] dest) {
        requireRoom(points, count, dest, 1);
        for (int i = 0; i < count; i++) {
            dest[i] = (float) height(points[2 * i], points[2 * i + 1]);
        }
    }

    /** Writes the x, y and z of each point's {@link #normal}. The arguments are as for {@link #heights}. */
    public void normals(float[] points, int count, float[] dest) {
        requireRoom(points, count, dest, 3);
        for (int i = 0; i < count; i++) {
            put(normal(points[2 * i], points[2 * i + 1], scratch), dest, i);
        }
    }

    /** Writes the x, y and z of each point's {@link #velocity}. The arguments are as for {@link #heights}. */
    public void velocities(float[] points, int count, float[] dest) {
        requireRoom(points, count, dest, 3);
        for (int i = 0; i < count; i++) {
            put(velocity(points[2 * i], points[2 * i + 1], scratch), dest, i);
        }
    }

    /** Writes each point's {@link #foam}. The arguments are as for {@link #heights}. */
    public void foamDensities(float[] points, int count, float[] dest) {
        requireRoom(points, count, dest, 1);
        for (int i = 0; i < count; i++) {
            dest[i] = (float) foam(points[2 * i], points[2 * i + 1]);
        }
    }

    private static void requireRoom(float[] points, int count, float[] dest, int floatsPerResult) {
        if (count < 0 || count > points.length / 2 || count > dest.length / floatsPerResult) {
            throw new IllegalArgumentException("The count is " + count + ", but the arrays hold " + points.length / 2
                    + " points and " + dest.length / floatsPerResult + " results");
        }
    }

    private static void put(Vector3d vector, float[] dest, int index) {
        dest[3 * index] = (float) vector.x;
        dest[3 * index + 1] = (float) vector.y;
        dest[3 * index + 2] = (float) vector.z;
    }

    /** Returns, in {@code dest}, how far a coast's breakers move the water whose rest position is (x, z). */
    public Vector3d surfDisplacement(double x, double z, Vector3d dest) {
        return surface.waves().surfDisplacement(x, z, dest);
    }

    /** Returns the maps whose sum, with the {@link #surfDisplacement}, is the surface, longest waves first. They follow this ocean's force and time. */
    public List<DisplacementMap> displacementMaps() {
        return displacementMaps;
    }

    /** Returns a ship's buoyancy in this ocean, such as for one of {@link Preset#SHIPS}. This reads its model, if any. */
    public ShipBuoyancy createBuoyancy(Ship ship) {
        List<String> models = WorldAssets.Request.of(authored.with(Preset.SHIPS, List.of(ship)))
                .models();
        WorldAssets assets = load(models, List.of());
        HullDimensions dimensions =
                new HullShapeCache().shapeOf(ship, assets.models()).dimensions();
        return new ShipBuoyancy(surface, Hydrostatics.of(dimensions, ship.get(Ship.BUOYANCY)), ship.get(Ship.HANDLING));
    }

    /** Returns a schedule of the emitters' sounds that starts at the current time. This reads the sound files. */
    public EmitterSchedule createEmitterSchedule() {
        WorldAssets.Request request = WorldAssets.Request.of(authored);
        return new EmitterSchedule(() -> authored, () -> time, load(request.models(), request.sounds()));
    }

    private WorldAssets load(List<String> models, List<SoundBank.FileKey> sounds) {
        WorldAssets assets = loader.load(new WorldAssets.Request(Optional.empty(), List.of(), models, sounds));
        warnings.addAll(assets.problems());
        return assets;
    }
}
