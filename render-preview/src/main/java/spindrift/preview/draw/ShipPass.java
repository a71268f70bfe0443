package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.glColorMask;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Variants;
import spindrift.preview.hull.Cargo;
import spindrift.preview.ship.Fleet;
import spindrift.preview.ship.Piece;

/** Draws the ships and the debris, or their mirror images. */
final class ShipPass implements GlObject {
    private final Owner owner = new Owner();
    private final Variants shaders = owner.own(new Variants("ship.vert", "ship.frag"));
    private final Variants lids = owner.own(new Variants("ship.vert", "wire.frag"));
    private final Variants ropes = owner.own(new Variants("ship.vert", "rope.frag"));
    private final Meshes meshes = owner.own(new Meshes());
    private final ShadowMap shadows = owner.own(new ShadowMap());

    /** Starts a frame. */
    void drawShadows(Scene scene) {
        meshes.sweep();
        shadows.draw(scene, meshes);
    }

    ShadowMap shadows() {
        return shadows;
    }

    void drawSolids(Scene scene) {
        Matter.SHIP.mark(() -> forEachShip(
                scene,
                ship -> shaders.use(ship.paintMacro()),
                (ship, program) -> ship.draw(scene, meshes, program, 1)));
        drawDebris(scene.applyTo(shaders.use("BUILT_IN")), scene);

        // An unseen lid on each hull hides the sea that would show inside it.

        glColorMask(false, false, false, false);
        Matter.SHIP.within(() -> forEachShip(
                scene,
                ship -> lids.use(),
                (ship, program) -> meshes.drawSolids(ship.vessel().build().lid(), program)));
        glColorMask(true, true, true, true);
    }

    /** Draws each ship upside down in its own waterline. */
    void drawMirrored(Scene scene) {
        String detail = scene.hurried() ? "ROUGH" : "FINE";
        forEachShip(
                scene,
                ship -> shaders.use(ship.paintMacro(), "MIRRORED", detail),
                (ship, program) -> ship.draw(scene, meshes, program, 4));
    }

    /** Most ropes are thinner than a pixel, so they are blended over all else. */
    void drawRopes(Scene scene) {
        Veil.draw(() -> forEachShip(scene, ship -> ropes.use(), (ship, program) -> meshes.drawRopes(ship.mesh())));
    }

    private void forEachShip(Scene scene, Function<PlacedShip, Program> shader, BiConsumer<PlacedShip, Program> draw) {
        Vector3dc eye = scene.lens().position();
        for (PlacedShip ship : scene.ships()) {
            Program program = scene.applyTo(shader.apply(ship));
            ship.applyTo(program, eye);
            shadows.applyTo(program, ship, eye);
            program.set("waterline", ship.origin().y - eye.y());
            draw.accept(ship, program);
        }
    }

    private void drawDebris(Program program, Scene scene) {
        Fleet fleet = scene.world().fleet();
        Vector3d fromEye = scene.lens().position().negate(new Vector3d());
        Matrix4d placement = new Matrix4d();
        shadows.applyNone(program);
        program.set("meshLength", 12);
        program.set("charred", 0);
        for (Piece piece : fleet.debris().pieces()) {
            program.set("placement", piece.placement(fleet.lag(), placement).translateLocal(fromEye));
            meshes.drawSolids(
                    switch (piece.kind()) {
                        case SHOT -> Cargo.SHOT;
                        case PLANK -> Cargo.PLANK;
                        case BARREL -> Cargo.BARREL;
                    },
                    program);
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
