package spindrift.renderer.ships;

import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;

/** Each ship as the sun sees it, side by side in one depth texture. */
final class ShipShadowMap implements GlObject {
    /** The width of the atlas in pixels, for a fast frame and for a still. */
    private static final int FAST_SIZE = 512;

    private static final int STILL_SIZE = 2048;

    private final GlResources resources = new GlResources();
    private final ShaderVariants shaders =
            resources.add(new ShaderVariants("ships/shadow-map.vert", "ships/shadow-map.frag"));
    private final FrameBuffer atlas = resources.add(FrameBuffer.depthOnly());
    private final Map<Integer, Cell> cells = new HashMap<>();
    private int cellsAcross = 1;

    /** {@code view} takes a position from the ship's centre to the cell's clip space. */
    private record Cell(int index, Matrix4dc view) {}

    void draw(FrameContext frame, List<VisibleShip> ships, MeshCache meshes) {
        cells.clear();
        cellsAcross = (int) Math.max(1, Math.ceil(Math.sqrt(ships.size())));
        int fastSize = frame.settings().squarePixelHeight() > FAST_SIZE ? FAST_SIZE : FAST_SIZE / 2;
        int size = frame.isFastFrame() ? fastSize * Math.min(2, cellsAcross) : STILL_SIZE;
        atlas.clear(size, size);
        Vector3dc toSun = frame.lighting().daylight().sunDirection();

        for (VisibleShip ship : ships) {
            double radius = ship.radius();
            Cell cell = new Cell(
                    cells.size(),
                    new Matrix4d()
                            .orthoSymmetric(2 * radius, 2 * radius, -radius, radius)
                            .lookAlong(toSun.negate(new Vector3d()), new Vector3d(0.01, 1, 0.02)));
            cells.put(ship.index(), cell);
            glViewport(
                    cell.index % cellsAcross * size / cellsAcross,
                    cell.index / cellsAcross * size / cellsAcross,
                    size / cellsAcross,
                    size / cellsAcross);
            ShaderProgram program = frame.applyTo(shaders.use(ship.materialMacro()));
            ship.applyTo(program, ship.centre());
            program.set("shadowMatrix", cell.view);
            if (frame.isFastFrame()) {
                ship.drawWithoutFittings(frame, meshes, program, 1);
            } else {
                ship.draw(frame, meshes, program);
            }
        }
    }

    /** Sets the uniforms of {@code shadow.glsl} for one ship, and for positions relative to an origin. */
    void applyTo(ShaderProgram program, VisibleShip ship, Vector3dc origin) {
        if (!program.includes("ships/shadow.glsl")) {
            return;
        }
        Cell cell = Objects.requireNonNull(cells.get(ship.index()));
        program.set("shadowAtlas", atlas.texture());
        program.set("shadowMatrix", cell.view.translate(origin.sub(ship.centre(), new Vector3d()), new Matrix4d()));
        program.set("shadowCell", cell.index % cellsAcross, Math.floorDiv(cell.index, cellsAcross));
        program.set("shadowCellsAcross", cellsAcross);
        program.set(
                "shadowTexelSize",
                2 * ship.radius() * cellsAcross / atlas.texture().width());
    }

    /** Sets the uniforms of {@code shadow.glsl} so that nothing is in shadow. */
    void applyNoShadow(ShaderProgram program) {
        program.set("shadowAtlas", atlas.texture());
        // This matrix puts every position outside the cell.
        program.set("shadowMatrix", new Matrix4d().translation(9, 9, 0).scale(0));
        program.set("shadowCell", 0, 0);
        program.set("shadowCellsAcross", cellsAcross);
        program.set("shadowTexelSize", 0);
    }

    @Override
    public void close() {
        resources.close();
    }
}
