package spindrift.preview.draw;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.ship.Design;
import spindrift.preview.ship.Model;
import spindrift.preview.ship.Vessel;
import spindrift.preview.world.World;

/** Draws the ships, or their mirror images. */
final class ShipPass implements GlObject {
    private final Owner owner = new Owner();
    private final Program direct = owner.own(new Program("ship.vert", "ship.frag"));
    private final Program mirrored = owner.own(new Program("ship.vert", "ship.frag", "MIRRORED"));
    private final Map<Design, Parts> parts = new HashMap<>();
    private final Matrix4d placement = new Matrix4d();

    private record Parts(Model.Mesh mesh, Geometry solids, Geometry ropes) {}

    void drawSolids(Scene scene) {
        forEachShip(direct, scene, ship -> ship.solids.drawTriangles(ship.mesh.triangles.length));
    }

    /** Draws each ship upside down in its own waterline. */
    void drawMirrored(Scene scene) {
        forEachShip(mirrored, scene, ship -> ship.solids.drawTriangles(ship.mesh.triangles.length));
    }

    /** Most ropes are thinner than a pixel, so they are blended over all else. */
    void drawRopes(Scene scene) {
        Veil.draw(() -> forEachShip(direct, scene, ship -> ship.ropes.drawLines(ship.mesh.ropes.length)));
    }

    private void forEachShip(Program program, Scene scene, Consumer<Parts> draw) {
        World world = scene.world();
        scene.applyTo(program.use());
        for (Vessel vessel : world.fleet().vessels()) {
            program.set("placement", world.fleet().placement(vessel, placement));
            program.set("shipLength", vessel.design().length());
            program.set("gunDeck", vessel.design().masts() > 1 ? 1 : 0);
            draw.accept(parts.computeIfAbsent(vessel.design(), this::build));
        }
    }

    private Parts build(Design design) {
        Model.Mesh mesh = Model.of(design);
        return new Parts(
                mesh,
                owner.own(Geometry.of(Model.LAYOUT, mesh.vertices, mesh.triangles)),
                owner.own(Geometry.of(Model.LAYOUT, mesh.vertices, mesh.ropes)));
    }

    @Override
    public void close() {
        owner.close();
    }
}
