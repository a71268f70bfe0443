package spindrift.preview.draw;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Ship;
import spindrift.preview.gl.Program;
import spindrift.preview.hull.Design;
import spindrift.preview.hull.Mesh;
import spindrift.preview.ship.Fleet;
import spindrift.preview.ship.Vessel;

/**
 * A ship as one frame shows it.
 *
 * @param placement from the ship's frame to the world's
 * @param centre of a sphere around all of it
 */
record PlacedShip(Vessel vessel, Mesh mesh, Matrix4dc placement, Vector3dc centre, double radius, Vector3dc wind) {
    /** In a moving picture, a ship whose radius is under this has fewer triangles. */
    private static final double OUTLINE_PIXELS = 190;

    static PlacedShip of(Vessel vessel, Fleet fleet) {
        Mesh mesh = vessel.build().looks().apply(vessel.sails());
        Matrix4d placement = fleet.placement(vessel, new Matrix4d());
        Matrix4d toWorld = placement.mul(vessel.build().toShip(), new Matrix4d());
        Vector3d least = toWorld.transformPosition(mesh.least(), new Vector3d());
        Vector3d greatest = toWorld.transformPosition(mesh.greatest(), new Vector3d());
        Vector3d centre = least.lerp(greatest, 0.5, new Vector3d());
        return new PlacedShip(
                vessel,
                mesh,
                placement,
                centre,
                least.distance(greatest) / 2,
                fleet.air().field().at(centre, new Vector3d()));
    }

    /** Tells {@code paint.glsl} whether there are textures to read. */
    String paintMacro() {
        return mesh.outline().length == 0 ? "ARTISTS_MODEL" : "BUILT_IN";
    }

    /** {@code shrink} is how many times smaller than the picture it is being drawn. */
    void draw(Scene scene, Meshes meshes, Program program, double shrink) {
        double pixels = radius
                / (centre.distance(scene.lens().position()) * scene.lens().pixelAngle() * shrink);
        if (scene.hurried() && pixels < OUTLINE_PIXELS && mesh.outline().length > 0) {
            meshes.drawOutline(mesh);
        } else {
            meshes.drawSolids(mesh, program);
        }
    }

    Vector3d origin() {
        return placement.getTranslation(new Vector3d());
    }

    /** Sets the uniforms of {@code rigged.glsl}, which gives positions from a point near by, where a float is still exact. */
    void applyTo(Program program, Vector3dc from) {
        Design design = vessel.design();
        program.set(
                "placement",
                placement
                        .translateLocal(from.negate(new Vector3d()), new Matrix4d())
                        .mul(vessel.build().toShip()));
        program.set("meshLength", design.length() / vessel.build().toShip().getScale(new Vector3d()).x);
        program.set("shipWind", wind.x(), wind.z());
        program.set("charred", vessel.ship().get(Ship.BURNING) ? 1 : 0);
        program.set("trim", vessel.trim());
        program.set("gunPorts", vessel.build().guns() > 1 ? vessel.build().guns() : 0);
    }
}
