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
 * @param index its index in the preset's list
 * @param centre of its bounding sphere
 */
public record VisibleShip(
        int index, ShipSnapshot snapshot, Mesh mesh, Vector3dc centre, double radius, Vector3dc wind) {
    /** In a fast frame, a ship whose radius on screen is under this uses the low-detail mesh. */
    private static final double LOW_DETAIL_PIXELS = 190;

    /** A ship's shadow, reflection and waves lie within this many times its own radius. */
    private static final double WAKE_RADII = 4;

    /** Returns the ships that may be visible, or whose shadow, reflection or wake may be. */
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

    /** Returns the transform from the ship's frame to the world's. */
    public Matrix4dc placement() {
        return snapshot.placement();
    }

    /** Returns the macro that tells {@code model-material.glsl} whether there are textures to read. */
    String materialMacro() {
        return mesh.lowDetailTriangles().length == 0 ? "IMPORTED_MESH" : "BUILT_IN_MESH";
    }

    /** Draws the ship with the detail that a picture {@code detailDivisor} times smaller would need. */
    void draw(FrameContext frame, MeshCache meshes, ShaderProgram program, double detailDivisor) {
        double pixels = radius
                / (centre.distance(frame.projection().position())
                        * frame.projection().pixelAngle()
                        * detailDivisor);
        if (frame.isFastFrame() && pixels < LOW_DETAIL_PIXELS && mesh.lowDetailTriangles().length > 0) {
            meshes.drawLowDetail(mesh, program);
        } else {
            meshes.drawSolids(mesh, program);
        }
    }

    public Vector3d origin() {
        return placement().getTranslation(new Vector3d());
    }

    /** Sets this ship's uniforms. Positions are relative to a nearby origin, which keeps floats precise. */
    void applyTo(ShaderProgram program, Vector3dc origin) {
        HullDimensions dimensions = snapshot.dimensions();
        program.set(
                "modelMatrix",
                placement()
                        .translateLocal(origin.negate(new Vector3d()), new Matrix4d())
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
