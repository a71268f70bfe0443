package spindrift.preview.draw;

import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Variants;
import spindrift.preview.hull.Design;
import spindrift.preview.ship.Fleet;
import spindrift.preview.ship.Helm;

/** Lays the guns' red band on the sea. It is found for each pixel of water, so it follows every wave. */
final class AimPass implements GlObject {
    private final Owner owner = new Owner();
    private final Screen screen = owner.own(new Screen());
    private final Variants shader = owner.own(new Variants("screen.vert", "aim.frag"));

    void draw(Scene scene, Texture hits) {
        Fleet fleet = scene.world().fleet();
        Helm helm = fleet.helm();
        fleet.lead().filter(vessel -> helm.aiming()).ifPresent(vessel -> {
            Matrix4d ship = fleet.placement(vessel, new Matrix4d());
            Vector3d out = new Vector3d(ship.m22(), 0, -ship.m20()).normalize(helm.side());
            Design design = vessel.design();
            Program program = scene.applyTo(shader.use());
            program.set("hits", hits);
            program.set("guns", ship.m30(), ship.m32(), out.x, out.z);
            program.set("band", new Vector3d(design.beam() / 2, helm.range(), 0.36 * design.length()));
            Veil.draw(() -> Stream.of(Matter.CLEAR_WATER, Matter.OPAQUE_WATER).forEach(water -> water.shade(screen)));
        });
    }

    @Override
    public void close() {
        owner.close();
    }
}
