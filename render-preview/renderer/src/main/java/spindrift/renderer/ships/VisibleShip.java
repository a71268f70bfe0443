package spindrift.renderer.ships;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.ship.Ship;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.Projection;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.ships.mesh.SailPlan;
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
 * @param reefingForce the Beaufort force that its sails are shortened for
 * @param closeUp whether it is drawn with its fittings and weathering
 */
public record VisibleShip(
        int index,
        ShipSnapshot snapshot,
        Mesh mesh,
        Vector3dc centre,
        double radius,
        Vector3dc wind,
        double reefingForce,
        boolean closeUp) {
    /** In a fast frame, a ship whose radius on screen is under this uses the low-detail mesh. */
    private static final double LOW_DETAIL_PIXELS = 190;

    /** A ship whose radius on screen is over this is a close-up, in a fast frame and in any other. */
    private static final double FAST_CLOSE_UP_PIXELS = 300;

    private static final double CLOSE_UP_PIXELS = 70;

    /** A ship's shadow, reflection and waves lie within this many times its own radius. */
    private static final double WAKE_RADII = 4;

    /**
     * Returns the ships that may be visible, or whose shadow, reflection or wake may be. A close-up doubles the time that
     * a software driver takes, so its fast frames have none.
     */
    public static List<VisibleShip> cull(WorldSnapshot world, Projection projection, boolean softwareDriver) {
        double fastPixels = softwareDriver ? Double.POSITIVE_INFINITY : FAST_CLOSE_UP_PIXELS;
        double closeUpPixels = projection.settings().isFast(world.quality()) ? fastPixels : CLOSE_UP_PIXELS;
        return IntStream.range(0, world.fleet().ships().size())
                .filter(index ->
                        !projection.settings().overlaySettings().hiddenShips().contains(index))
                .mapToObj(index -> of(index, world, projection, closeUpPixels))
                .filter(ship -> projection.isVisible(ship.centre, WAKE_RADII * ship.radius))
                .toList();
    }

    private static VisibleShip of(int index, WorldSnapshot world, Projection projection, double closeUpPixels) {
        ShipSnapshot ship = world.fleet().ships().get(index);
        Mesh mesh = ShipMeshes.ship(ship.shape());
        Matrix4d toWorld = ship.placement().mul(ship.shape().meshToShip(), new Matrix4d());
        Vector3d boundsMin = toWorld.transformPosition(mesh.boundsMin(), new Vector3d());
        Vector3d boundsMax = toWorld.transformPosition(mesh.boundsMax(), new Vector3d());
        Vector3d centre = boundsMin.lerp(boundsMax, 0.5, new Vector3d());
        double radius = boundsMin.distance(boundsMax) / 2;
        double reefingForce = SailPlan.reefingForce(
                ship.settings(), ship.sails(), world.preset().get(Preset.FORCE));
        return new VisibleShip(
                index,
                ship,
                mesh,
                centre,
                radius,
                world.wind().at(centre, new Vector3d()),
                reefingForce,
                pixels(centre, radius, projection) > closeUpPixels);
    }

    /** Returns the transform from the ship's frame to the world's. */
    public Matrix4dc placement() {
        return snapshot.placement();
    }

    /** Returns the macro that tells {@code model-material.glsl} whether there are textures to read. */
    String materialMacro() {
        return mesh.lowDetailTriangles().length == 0 ? "IMPORTED_MESH" : "BUILT_IN_MESH";
    }

    /** Returns the mesh that the camera sees. */
    Mesh visibleMesh() {
        return closeUp ? ShipMeshes.detailedShip(snapshot.shape()) : mesh;
    }

    /** Draws the ship as the camera sees it. */
    void draw(FrameContext frame, MeshCache meshes, ShaderProgram program) {
        if (closeUp) {
            meshes.drawSolids(visibleMesh(), program);
        } else {
            drawWithoutFittings(frame, meshes, program, 1);
        }
    }

    /** Draws the ship with the detail that a picture {@code detailDivisor} times smaller would need. */
    void drawWithoutFittings(FrameContext frame, MeshCache meshes, ShaderProgram program, double detailDivisor) {
        if (frame.isFastFrame()
                && pixels(centre, radius, frame.projection()) / detailDivisor < LOW_DETAIL_PIXELS
                && mesh.lowDetailTriangles().length > 0) {
            meshes.drawLowDetail(mesh, program);
        } else {
            meshes.drawSolids(mesh, program);
        }
    }

    /** Returns a sphere's radius on screen. */
    private static double pixels(Vector3dc centre, double radius, Projection projection) {
        return radius / (centre.distance(projection.position()) * projection.pixelAngle());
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
        program.set("reefingForce", reefingForce);
        if (program.includes("ships/built-in-materials.glsl")) {
            program.set(
                    "gunPorts", snapshot.shape().guns() > 1 ? snapshot.shape().guns() : 0);
        }
        if (program.includes("ships/ship.frag")) {
            program.set("burning", snapshot.settings().get(Ship.BURNING) ? 1 : 0);
        }
    }
}
