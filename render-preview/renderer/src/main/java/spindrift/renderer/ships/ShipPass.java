package spindrift.renderer.ships;

import static org.lwjgl.opengl.GL33C.glColorMask;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.ship.Wake;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.StencilId;
import spindrift.renderer.gl.AlphaBlend;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.ships.mesh.DebrisMeshes;
import spindrift.renderer.ships.mesh.ShipMeshes;
import spindrift.simulation.ship.FleetSnapshot;

/** Draws the ships and the debris, and the ships' reflections. */
public final class ShipPass implements GlObject {
    /** Debris has the planks of a ship of this length, m. */
    private static final double DEBRIS_SHIP_LENGTH = 12;

    /** A reflection is blurred, so it needs the detail of a picture this many times smaller. */
    private static final double REFLECTION_DETAIL_DIVISOR = 4;

    private final GlResources resources = new GlResources();
    private final ShaderVariants shaders = resources.add(new ShaderVariants("ships/ship.vert", "ships/ship.frag"));
    private final ShaderVariants waterMasks =
            resources.add(new ShaderVariants("ships/ship.vert", "frame/wireframe.frag"));
    private final ShaderVariants ropes = resources.add(new ShaderVariants("ships/ship.vert", "ships/rope.frag"));
    private final MeshCache meshes = resources.add(new MeshCache());
    private final ShipShadowMap shadows = resources.add(new ShipShadowMap());

    /** Frees unused meshes, and draws the shadow atlas. */
    public void drawShadows(FrameContext frame, List<VisibleShip> ships) {
        meshes.freeUnused();
        shadows.draw(frame, ships, meshes);
    }

    public ShipShadowMap shadows() {
        return shadows;
    }

    public void drawSolids(FrameContext frame, List<VisibleShip> ships) {
        // The pixels that a nearer ship hides are then never shaded.
        List<VisibleShip> nearestFirst = ships.stream()
                .sorted(Comparator.comparingDouble(
                        ship -> ship.centre().distance(frame.projection().position())))
                .toList();
        StencilId.SHIP.write(() -> forEachShip(
                frame,
                nearestFirst,
                ship -> shaders.use(ship.materialMacro(), detailMacro(frame, ship)),
                (ship, program) -> ship.draw(frame, meshes, program)));
        drawDebris(frame.applyTo(shaders.use("BUILT_IN_MESH", "DRY")), frame);

        // A depth-only mask on each hull hides the sea that would show inside it.

        glColorMask(false, false, false, false);
        StencilId.SHIP.test(() -> forEachShip(
                frame,
                ships,
                ship -> waterMasks.use(),
                (ship, program) ->
                        meshes.drawSolids(ShipMeshes.waterMask(ship.snapshot().shape()), program)));
        glColorMask(true, true, true, true);
    }

    /** Returns the macro that selects the cheapest variant of {@code ship.frag} that will do. */
    private static String detailMacro(FrameContext frame, VisibleShip ship) {
        if (ship.closeUp()) {
            return "CLOSE_UP";
        }
        return frame.world().preset().get(Preset.WAKE).get(Wake.WETNESS) > 0 ? "WET" : "DRY";
    }

    /** Draws each ship upside down in its own waterline. */
    public void drawReflections(FrameContext frame, List<VisibleShip> ships) {
        String detail = frame.isFastFrame() ? "LOW_DETAIL" : "FULL_DETAIL";
        forEachShip(
                frame,
                ships,
                ship -> shaders.use(ship.materialMacro(), "REFLECTION", detail),
                (ship, program) -> ship.drawWithoutFittings(frame, meshes, program, REFLECTION_DETAIL_DIVISOR));
    }

    /** Draws the ropes. Most are thinner than a pixel, so they are alpha-blended. */
    public void drawRopes(FrameContext frame, List<VisibleShip> ships) {
        AlphaBlend.draw(() -> forEachShip(
                frame, ships, ship -> ropes.use(), (ship, program) -> meshes.drawRopes(ship.visibleMesh())));
    }

    private void forEachShip(
            FrameContext frame,
            List<VisibleShip> ships,
            Function<VisibleShip, ShaderProgram> shader,
            BiConsumer<VisibleShip, ShaderProgram> draw) {
        Vector3dc camera = frame.projection().position();
        for (VisibleShip ship : ships) {
            ShaderProgram program = frame.applyTo(shader.apply(ship));
            ship.applyTo(program, camera);
            shadows.applyTo(program, ship, camera);
            WetnessUniforms.apply(program, ship.snapshot(), frame.world().preset());
            program.set("waterline", ship.origin().y - camera.y());
            draw.accept(ship, program);
        }
    }

    private void drawDebris(ShaderProgram program, FrameContext frame) {

        Vector3d toCameraOrigin = frame.projection().position().negate(new Vector3d());
        Matrix4d placement = new Matrix4d();
        shadows.applyNoShadow(program);
        program.set("meshLength", DEBRIS_SHIP_LENGTH);
        program.set("burning", 0);
        program.set("trim", 0);
        program.set("reefingForce", 0);
        WetnessUniforms.applyDry(program, DEBRIS_SHIP_LENGTH);
        program.set("shipWind", 0, 0);
        program.set("gunPorts", 0);
        program.set("waterline", 0);
        for (FleetSnapshot.Piece piece : frame.world().fleet().debris()) {
            program.set("modelMatrix", piece.placement().translateLocal(toCameraOrigin, placement));
            meshes.drawSolids(
                    switch (piece.kind()) {
                        case CANNONBALL -> DebrisMeshes.CANNONBALL;
                        case PLANK -> DebrisMeshes.PLANK;
                        case BARREL -> DebrisMeshes.BARREL;
                    },
                    program);
        }
    }

    @Override
    public void close() {
        resources.close();
    }
}
