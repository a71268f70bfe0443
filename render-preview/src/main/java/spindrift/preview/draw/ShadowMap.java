package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Variants;
import spindrift.preview.ship.Vessel;

/** Each ship as the sun sees it, side by side in one depth texture. */
final class ShadowMap implements GlObject {
    /** The pixels across the whole, for a moving picture and for a still. */
    private static final int QUICK_SIZE = 512;

    private static final int FINE_SIZE = 2048;

    private final Owner owner = new Owner();
    private final Variants shaders = owner.own(new Variants("shadow.vert", "shadow.frag"));
    private final Target atlas = owner.own(Target.depthOnly());
    private final Map<Vessel, Cell> cells = new HashMap<>();
    private int across = 1;

    /** {@code view} takes a position from the ship's centre to the cell's clip space. */
    private record Cell(int index, Matrix4dc view) {}

    void draw(Scene scene, Meshes meshes) {
        cells.clear();
        across = (int) Math.max(1, Math.ceil(Math.sqrt(scene.ships().size())));
        int quick = scene.lens().shot().height() > QUICK_SIZE ? QUICK_SIZE : QUICK_SIZE / 2;
        int size = scene.hurried() ? quick * Math.min(2, across) : FINE_SIZE;
        atlas.clear(size, size);
        Vector3dc toSun = scene.light().daylight().sunDirection();

        for (PlacedShip ship : scene.ships()) {
            double reach = ship.radius();
            Cell cell = new Cell(
                    cells.size(),
                    new Matrix4d()
                            .orthoSymmetric(2 * reach, 2 * reach, -reach, reach)
                            .lookAlong(toSun.negate(new Vector3d()), new Vector3d(0.01, 1, 0.02)));
            cells.put(ship.vessel(), cell);
            glViewport(
                    cell.index % across * size / across,
                    cell.index / across * size / across,
                    size / across,
                    size / across);
            Program program = scene.applyTo(shaders.use(ship.paintMacro()));
            ship.applyTo(program, ship.centre());
            program.set("sunView", cell.view);
            ship.draw(scene, meshes, program, 1);
        }
    }

    /** Sets the uniforms of {@code shadow.glsl}, for one ship and for positions from a point. */
    void applyTo(Program reader, PlacedShip ship, Vector3dc from) {
        Cell cell = Objects.requireNonNull(cells.get(ship.vessel()));
        reader.set("shadowMap", atlas.texture());
        reader.set("sunView", cell.view.translate(from.sub(ship.centre(), new Vector3d()), new Matrix4d()));
        double texelMetres = 2 * ship.radius() * across / atlas.texture().width();
        reader.set("shadowCell", cell.index % across, Math.floorDiv(cell.index, across), across, texelMetres);
    }

    /** For things that no ship shades. */
    void applyNone(Program reader) {
        reader.set("shadowMap", atlas.texture());
        reader.set("sunView", new Matrix4d().translation(9, 9, 0).scale(0));
    }

    @Override
    public void close() {
        owner.close();
    }
}
