package spindrift.renderer.overlays;

import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.StencilId;
import spindrift.renderer.gl.AlphaBlend;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.simulation.ship.FleetSnapshot;
import spindrift.simulation.ship.HelmInput;
import spindrift.simulation.ship.hull.HullDimensions;

/** Draws the guns' red aiming band on the sea. It is computed for each pixel of water, so it follows every wave. */
public final class GunAimPass implements GlObject {
    /** Half the length of the row of guns, in ship lengths. */
    private static final double BATTERY_HALF_LENGTH = 0.36;

    private final GlResources resources = new GlResources();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final ShaderVariants shader =
            resources.add(new ShaderVariants("gl/full-screen.vert", "overlays/gun-aim.frag"));

    public void draw(FrameContext frame, Texture gBuffer) {
        FleetSnapshot fleet = frame.world().fleet();
        HelmInput helm = fleet.helm();
        fleet.leadShip().filter(lead -> helm.aiming()).ifPresent(lead -> {
            Matrix4dc ship = lead.placement();
            Vector3d aimDirection = new Vector3d(ship.m22(), 0, -ship.m20()).normalize(helm.side());
            HullDimensions dimensions = lead.dimensions();
            ShaderProgram program = frame.applyTo(shader.use());
            program.set("gBuffer", gBuffer);
            program.set("aim.origin", ship.m30(), ship.m32());
            program.set("aim.direction", aimDirection.x, aimDirection.z);
            program.set("aim.start", dimensions.beam() / 2);
            program.set("aim.range", helm.range());
            program.set("aim.halfWidth", BATTERY_HALF_LENGTH * dimensions.length());
            AlphaBlend.draw(() ->
                    Stream.of(StencilId.CLEAR_WATER, StencilId.OPAQUE_WATER).forEach(water -> water.shade(screen)));
        });
    }

    @Override
    public void close() {
        resources.close();
    }
}
