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
    /** The pixels across the whole, for a moving picture and for a still. */
    private static final int QUICK_SIZE = 512;

    private static final int FINE_SIZE = 2048;

    private final GlResources resources = new GlResources();
    private final ShaderVariants shaders =
            resources.add(new ShaderVariants("ships/shadow-map.vert", "ships/shadow-map.frag"));
    private final FrameBuffer atlas = resources.add(FrameBuffer.depthOnly());
    private final Map<Integer, Cell> cells = new HashMap<>();
    private int across = 1;

    /** {@code view} takes a position from the ship's centre to the cell's clip space. */
    private record Cell(int index, Matrix4dc view) {}

    void draw(FrameContext frame, List<VisibleShip> ships, MeshCache meshes) {
        cells.clear();
        across = (int) Math.max(1, Math.ceil(Math.sqrt(ships.size())));
        int quick = frame.settings().height() > QUICK_SIZE ? QUICK_SIZE : QUICK_SIZE / 2;
        int size = frame.isFastFrame() ? quick * Math.min(2, across) : FINE_SIZE;
        atlas.clear(size, size);
        Vector3dc toSun = frame.lighting().daylight().sunDirection();

        for (VisibleShip ship : ships) {
            double reach = ship.radius();
            Cell cell = new Cell(
                    cells.size(),
                    new Matrix4d()
                            .orthoSymmetric(2 * reach, 2 * reach, -reach, reach)
                            .lookAlong(toSun.negate(new Vector3d()), new Vector3d(0.01, 1, 0.02)));
            cells.put(ship.index(), cell);
            glViewport(
                    cell.index % across * size / across,
                    cell.index / across * size / across,
                    size / across,
                    size / across);
            ShaderProgram program = frame.applyTo(shaders.use(ship.materialMacro()));
            ship.applyTo(program, ship.centre());
            program.set("shadowMatrix", cell.view);
            ship.draw(frame, meshes, program, 1);
        }
    }

    /** Sets the uniforms of {@code shadow.glsl}, for one ship and for positions from a point. */
    void applyTo(ShaderProgram reader, VisibleShip ship, Vector3dc from) {
        if (!reader.includes("ships/shadow.glsl")) {
            return;
        }
        Cell cell = Objects.requireNonNull(cells.get(ship.index()));
        reader.set("shadowAtlas", atlas.texture());
        reader.set("shadowMatrix", cell.view.translate(from.sub(ship.centre(), new Vector3d()), new Matrix4d()));
        reader.set("shadowCell", cell.index % across, Math.floorDiv(cell.index, across));
        reader.set("shadowCellsAcross", across);
        reader.set(
                "shadowTexelSize", 2 * ship.radius() * across / atlas.texture().width());
    }

    /** For things that no ship shades. */
    void applyNone(ShaderProgram reader) {
        reader.set("shadowAtlas", atlas.texture());
        // This matrix puts every position outside the cell.
        reader.set("shadowMatrix", new Matrix4d().translation(9, 9, 0).scale(0));
        reader.set("shadowCell", 0, 0);
        reader.set("shadowCellsAcross", across);
        reader.set("shadowTexelSize", 0);
    }

    @Override
    public void close() {
        resources.close();
    }
}
