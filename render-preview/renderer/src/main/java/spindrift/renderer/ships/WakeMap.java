package spindrift.renderer.ships;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.ship.Wake;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.SpriteBatch;
import spindrift.renderer.gl.Texture;
import spindrift.simulation.particles.ParticlesSnapshot;
import spindrift.simulation.ship.ShipSnapshot;
import spindrift.simulation.ship.hull.HullDimensions;

/**
 * What ships do to the water, seen from above: foam, shadow, slope and height. The map covers the whole sea, and is
 * finest around the point that the camera looks at.
 */
public final class WakeMap implements GlObject {
    /** The arms of a wake, with their outer slopes, spread this far to each side for each length astern. */
    private static final double ARM_SPREAD = 0.4;

    /** A hull's own waves and foam stay within this many lengths of its keel. */
    private static final double HULL_MARGIN = 0.45;

    private static final double MAX_SHADOW_RADII = 10;

    /** The waves stop growing at this multiple of the hull speed. */
    private static final double MAX_SPEED_RATIO = 1.2;

    /** The attributes of {@code wake.vert}: centre, half size and strength. */
    private static final List<Integer> STAMP_LAYOUT = List.of(2, 2, 1);

    private final GlResources resources = new GlResources();
    private final FrameBuffer surface =
            resources.add(FrameBuffer.withoutDepth(Texture.Format.RGBA32F, Texture.Sampling.CLAMP));
    private final FrameBuffer heights =
            resources.add(FrameBuffer.withoutDepth(Texture.Format.R32F, Texture.Sampling.CLAMP));
    private final ShaderVariants foamShader =
            resources.add(new ShaderVariants("ships/wake.vert", "ships/wake-foam.frag"));
    private final ShaderVariants shadowShader =
            resources.add(new ShaderVariants("ships/wake.vert", "ships/wake-shadow.frag"));
    private final ShaderVariants hullShader =
            resources.add(new ShaderVariants("ships/wake.vert", "ships/wake-hull.frag"));
    private final SpriteBatch stamps = resources.add(new SpriteBatch(STAMP_LAYOUT));

    private Vector3dc centre = new Vector3d();
    private double radius = 1;
    private int size = 1;

    public void draw(FrameContext frame, List<VisibleShip> ships, ShipShadowMap shadows) {
        int width = (int) Math.round(frame.settings().squarePixelWidth());
        boolean empty = ships.isEmpty() && frame.world().particles().foam().isEmpty();
        size = empty ? 1 : Math.min(1024, frame.isFastFrame() ? 64 * (3 + width / 250) : 128 * (2 + width / 200));
        CameraPose camera = frame.projection().cameraPose();
        centre = camera.focus();
        radius = camera.detailRadius();
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        surface.clear(size, size);
        stampFoam(frame);
        ships.forEach(ship -> stampShadow(frame, ship, shadows));
        ships.forEach(ship -> stampHull(frame, ship, "SURFACE_MAP"));
        heights.clear(size / 2 + 1, size / 2 + 1);
        ships.forEach(ship -> stampHull(frame, ship, "HEIGHT_MAP"));
        glDisable(GL_BLEND);
    }

    /** Sets the uniforms of {@code wake-map.glsl}. */
    public void applyTo(ShaderProgram program) {
        if (program.includes("ships/wake-map.glsl")) {
            program.set("wakeMap", surface.texture());
            program.set("wakeHeightMap", heights.texture());
            program.set("wakeMapCentre", centre.x(), centre.z());
            program.set("wakeMapRadius", radius);
            program.set("wakeMapSize", size);
        }
    }

    private void stampFoam(FrameContext frame) {
        for (ParticlesSnapshot.Foam patch : frame.world().particles().foam()) {
            stamps.add(patch.x(), patch.z(), patch.radius(), patch.radius(), patch.density());
        }
        frame.applyTo(foamShader.use());
        stamps.flush();
    }

    private void stampShadow(FrameContext frame, VisibleShip ship, ShipShadowMap shadows) {
        Vector3dc toSun = frame.lighting().daylight().sunDirection();
        Vector3d origin = ship.origin();
        double shadowLength = ship.radius() * Math.min(MAX_SHADOW_RADII, 2 / Math.max(1e-3, toSun.y()));
        ShaderProgram program = frame.applyTo(shadowShader.use());
        shadows.applyTo(program, ship, origin);
        program.set("midships", origin.x, origin.z);
        stampAlong(origin, toSun.mul(-shadowLength, new Vector3d()), ship.radius());
    }

    /** Stamps the hull's waves and the wake's arms separately, because the first cost far more and cover far less. */
    private void stampHull(FrameContext frame, VisibleShip ship, String mapMacro) {
        double length = ship.snapshot().dimensions().length();
        Vector3d aft = ship.placement()
                .transformDirection(new Vector3d(0, 0, 1))
                .mul(1, 0, 1)
                .add(0, 0, 1e-9)
                .normalize();
        Vector3d bow = ship.origin().fma(-0.4 * length, aft);

        applyHull(hullShader.use(mapMacro, "HULL_WAVES"), frame, ship, aft);
        stampAlong(bow, aft.mul(0.95 * length, new Vector3d()), HULL_MARGIN * length);

        double reach = length * frame.world().preset().get(Preset.WAKE).get(Wake.KELVIN_LENGTH);
        Vector3d end = bow.fma(reach, aft, new Vector3d());
        Vector3d spread = new Vector3d(Math.abs(aft.z), 0, Math.abs(aft.x)).mul(ARM_SPREAD * reach);
        Vector3d min = end.sub(spread, new Vector3d()).min(bow);
        Vector3d max = end.add(spread).max(bow);
        applyHull(hullShader.use(mapMacro, "KELVIN_ARMS"), frame, ship, aft);
        stampAlong(min, max.sub(min), 0.2 * length);
    }

    private static void applyHull(ShaderProgram program, FrameContext frame, VisibleShip ship, Vector3dc aft) {
        HullDimensions dimensions = ship.snapshot().dimensions();
        ShipSnapshot snapshot = ship.snapshot();
        Wake wake = frame.world().preset().get(Preset.WAKE);
        Vector3d origin = ship.origin();
        frame.applyTo(program);
        program.set("midships", origin.x, origin.z);
        program.set("aftDirection", aft.x(), aft.z());
        program.set("hull.overallLength", dimensions.length());
        program.set("hull.beam", dimensions.beam());
        program.set("hull.transom", dimensions.transom());
        program.set("hull.bluffness", dimensions.bluffness());
        program.set("speedRatio", Math.min(MAX_SPEED_RATIO, snapshot.speedRatio()));
        program.set("slam", snapshot.slam());
        program.set("waveGain", wake.get(Wake.BOW_WAVE));
        program.set("foamGain", wake.get(Wake.DENSITY));
        program.set("kelvinGain", wake.get(Wake.KELVIN_WAVES));
        program.set("kelvinLength", wake.get(Wake.KELVIN_LENGTH));
        List<ShipSnapshot.Probe> probes = snapshot.probes();
        for (int i = 0; i < probes.size(); i += 2) {
            ShipSnapshot.Probe port = probes.get(i);
            ShipSnapshot.Probe starboard = probes.get(i + 1);
            String station = "stations[" + i / 2 + "].";
            program.set(station + "y", port.waterline().z() / dimensions.length());
            program.set(station + "portClimb", port.climbSpeed());
            program.set(station + "starboardClimb", starboard.climbSpeed());
            program.set(station + "depth", (port.depth() + starboard.depth()) / 2 / dimensions.draught());
        }
    }

    /** Covers a line, and a margin around it. */
    private void stampAlong(Vector3dc from, Vector3dc line, double margin) {
        stamps.add(
                from.x() + line.x() / 2,
                from.z() + line.z() / 2,
                Math.abs(line.x()) / 2 + margin,
                Math.abs(line.z()) / 2 + margin,
                1);
        stamps.flush();
    }

    @Override
    public void close() {
        resources.close();
    }
}
