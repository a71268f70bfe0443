package spindrift.renderer.ships;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Ship;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.Projection;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.ships.mesh.ShipMeshes;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.ship.ShipSnapshot;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.world.WorldSnapshot;

/**
 * A ship as one frame shows it.
 *
 * @param index its place in the preset's list
 * @param centre of a sphere around all of it
 */
public record VisibleShip(
        int index, ShipSnapshot snapshot, Mesh mesh, Vector3dc centre, double radius, Vector3dc wind) {
    /** In a moving picture, a ship whose radius is under this has fewer triangles. */
    private static final double LOW_DETAIL_PIXELS = 190;

    /** A ship's shadow, reflection and waves lie within this many times its own radius. */
    private static final double WAKE_RADII = 4;

    /** Returns the ships of which anything may be in the picture. */
    public static List<VisibleShip> cull(WorldSnapshot world, Projection projection) {
        return IntStream.range(0, world.fleet().ships().size())
                .mapToObj(index -> of(index, world))
                .filter(ship -> projection.isVisible(ship.centre, WAKE_RADII * ship.radius))
                .toList();
    }

    private static VisibleShip of(int index, WorldSnapshot world) {
        ShipSnapshot ship = world.fleet().ships().get(index);
        Mesh mesh = ShipMeshes.ship(ship.shape(), ship.sails());
        Matrix4d toWorld = ship.placement().mul(ship.shape().meshToShip(), new Matrix4d());
        Vector3d boundsMin = toWorld.transformPosition(mesh.boundsMin(), new Vector3d());
        Vector3d boundsMax = toWorld.transformPosition(mesh.boundsMax(), new Vector3d());
        Vector3d centre = boundsMin.lerp(boundsMax, 0.5, new Vector3d());
        double radius = boundsMin.distance(boundsMax) / 2;
        return new VisibleShip(index, ship, mesh, centre, radius, world.wind().at(centre, new Vector3d()));
    }

    /** From the ship's frame to the world's. */
    public Matrix4dc placement() {
        return snapshot.placement();
    }

    /** Tells {@code model-material.glsl} whether there are textures to read. */
    String materialMacro() {
        return mesh.lowDetailTriangles().length == 0 ? "IMPORTED_MESH" : "BUILT_IN_MESH";
    }

    /** {@code shrink} is how many times smaller than the picture it is being drawn. */
    void draw(FrameContext frame, MeshCache meshes, ShaderProgram program, double shrink) {
        double pixels = radius
                / (centre.distance(frame.projection().position())
                        * frame.projection().pixelAngle()
                        * shrink);
        if (frame.isFastFrame() && pixels < LOW_DETAIL_PIXELS && mesh.lowDetailTriangles().length > 0) {
            meshes.drawLowDetail(mesh, program);
        } else {
            meshes.drawSolids(mesh, program);
        }
    }

    public Vector3d origin() {
        return placement().getTranslation(new Vector3d());
    }

    /** Sets the uniforms of {@code ship-vertex.glsl}, which gives positions from a point near by, where a float is still exact. */
    void applyTo(ShaderProgram program, Vector3dc from) {
        HullDimensions dimensions = snapshot.dimensions();
        program.set(
                "modelMatrix",
                placement()
                        .translateLocal(from.negate(new Vector3d()), new Matrix4d())
                        .mul(snapshot.shape().meshToShip()));
        program.set(
                "meshLength",
                dimensions.length() / snapshot.shape().meshToShip().getScale(new Vector3d()).x);
        program.set("shipWind", wind.x(), wind.z());
        program.set("trim", snapshot.trim());
        if (program.includes("ships/built-in-materials.glsl")) {
            program.set(
                    "gunPorts", snapshot.shape().guns() > 1 ? snapshot.shape().guns() : 0);
        }
        if (program.includes("ships/ship.frag")) {
            program.set("burning", snapshot.settings().get(Ship.BURNING) ? 1 : 0);
        }
    }
}
