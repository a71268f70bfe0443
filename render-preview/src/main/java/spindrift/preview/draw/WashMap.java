package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import spindrift.presets.Preset;
import spindrift.presets.ship.Wake;
import spindrift.preview.camera.Eye;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Variants;
import spindrift.preview.hull.Design;
import spindrift.preview.ship.Probe;
import spindrift.preview.ship.Wash;
import spindrift.preview.splash.FoamPatch;
import spindrift.preview.world.World;

/**
 * What ships do to the water, seen from above: foam, shadow, slope and height. The map covers the whole sea, and is
 * finest around the point that the camera looks at.
 */
final class WashMap implements GlObject {
    /** A hull's waves reach this many lengths astern, at full speed. */
    private static final double WAKE_LENGTHS = 2.4;

    /** Its other waves and its foam stay within this many lengths of its keel. */
    private static final double HULL_MARGIN = 0.45;

    private static final double LONGEST_SHADOW_RADII = 10;

    private final Owner owner = new Owner();
    private final Target look = owner.own(Target.flat(Texture.Format.FLOATS, Texture.Use.TABLE));
    private final Target heights = owner.own(Target.flat(Texture.Format.ONE_FLOAT, Texture.Use.TABLE));
    private final Variants foam = owner.own(new Variants("stamp.vert", "foam-stamp.frag"));
    private final Variants shade = owner.own(new Variants("stamp.vert", "shadow-stamp.frag"));
    private final Variants hull = owner.own(new Variants("stamp.vert", "hull-stamp.frag"));
    private final Quads stamps = owner.own(new Quads(2));

    private Vector4dc focus = new Vector4d(1);

    void draw(Scene scene, ShadowMap shadows) {
        Shot shot = scene.lens().shot();
        boolean empty = scene.ships().isEmpty()
                && scene.world().fleet().splashes().patches().isEmpty();
        int size = empty
                ? 1
                : Math.min(1024, scene.hurried() ? 64 * (3 + shot.width() / 250) : 128 * (2 + shot.width() / 200));
        Eye eye = scene.lens().eye();
        focus = new Vector4d(eye.focus().x(), eye.focus().z(), eye.reach(), size);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        look.clear(size, size);
        stampFoam(scene);
        scene.ships().forEach(ship -> stampShadow(scene, ship, shadows));
        scene.ships().forEach(ship -> stampHull(scene, ship, "LOOK"));
        heights.clear(size / 2 + 1, size / 2 + 1);
        scene.ships().forEach(ship -> stampHull(scene, ship, "HEIGHT"));
        glDisable(GL_BLEND);
    }

    /** Sets the uniforms of {@code wash.glsl}. */
    void applyTo(Program program) {
        program.set("washMap", look.texture());
        program.set("washHeights", heights.texture());
        program.set("washFocus", focus.x(), focus.y(), focus.z(), focus.w());
    }

    private void stampFoam(Scene scene) {
        World world = scene.world();
        Wake wake = world.preset().get(Preset.WAKE);
        Vector3d place = new Vector3d();
        for (FoamPatch patch : world.fleet().splashes().patches()) {
            world.surface()
                    .waves()
                    .displacement(patch.rest().x(), patch.rest().z(), patch.radius(), place)
                    .add(patch.rest());
            stamps.add(place.x, place.z, patch.radius(), patch.radius(), patch.density(wake), 0, 0, 0);
        }
        scene.applyTo(foam.use());
        stamps.flush();
    }

    private void stampShadow(Scene scene, PlacedShip ship, ShadowMap shadows) {
        Vector3dc toSun = scene.light().daylight().sunDirection();
        Vector3d origin = ship.origin();
        double reach = ship.radius() * Math.min(LONGEST_SHADOW_RADII, 2 / Math.max(1e-3, toSun.y()));
        Program program = scene.applyTo(shade.use());
        shadows.applyTo(program, ship, origin);
        program.set("origin", origin);
        stampAlong(origin, toSun.mul(-reach, new Vector3d()), ship.radius());
    }

    /** The waves by a hull cost far more than the arms of its wake, and cover far less. */
    private void stampHull(Scene scene, PlacedShip ship, String map) {
        double length = ship.vessel().design().length();
        Vector3d aft = ship.placement()
                .transformDirection(new Vector3d(0, 0, 1))
                .mul(1, 0, 1)
                .add(0, 0, 1e-9)
                .normalize();
        Vector3d bow = ship.origin().fma(-0.4 * length, aft);

        applyHull(hull.use(map, "HULL"), scene, ship, aft);
        stampAlong(bow, aft.mul(0.95 * length, new Vector3d()), HULL_MARGIN * length);

        double lengths = WAKE_LENGTHS * Math.min(1, 2 * ship.vessel().wash().way());
        applyHull(hull.use(map, "ARMS"), scene, ship, aft);
        stampAlong(ship.origin(), aft.mul(0.7 * lengths * length, new Vector3d()), (0.5 + 0.3 * lengths) * length);
    }

    private static void applyHull(Program program, Scene scene, PlacedShip ship, Vector3dc aft) {
        Design design = ship.vessel().design();
        Wash wash = ship.vessel().wash();
        Wake wake = scene.world().preset().get(Preset.WAKE);
        Vector3d origin = ship.origin();
        scene.applyTo(program).set("berth", origin.x, origin.z, aft.x(), aft.z());
        program.set("hull", design.length(), design.beam(), design.transom(), design.bluffness());
        program.set("motion", Math.min(1.2, wash.way()), wash.slam(), wake.get(Wake.BOW_WAVE), wake.get(Wake.DENSITY));
        List<Probe> probes = wash.probes();
        for (int i = 0; i < probes.size(); i += 2) {
            Probe port = probes.get(i);
            Probe starboard = probes.get(i + 1);
            program.set(
                    "probes[" + i / 2 + "]",
                    port.waterline().z() / design.length(),
                    port.climb(),
                    starboard.climb(),
                    (port.depth() + starboard.depth()) / 2 / design.draught());
        }
    }

    /** Covers a line, and a margin around it. */
    private void stampAlong(Vector3dc from, Vector3dc line, double margin) {
        stamps.add(
                from.x() + line.x() / 2,
                from.z() + line.z() / 2,
                Math.abs(line.x()) / 2 + margin,
                Math.abs(line.z()) / 2 + margin,
                1,
                0,
                0,
                0);
        stamps.flush();
    }

    @Override
    public void close() {
        owner.close();
    }
}
