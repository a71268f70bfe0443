package spindrift.preview.ship;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import spindrift.presets.Ship;
import spindrift.presets.form.Pair;
import spindrift.preview.sea.DeepWater;
import spindrift.preview.sea.Waves;

/** A ship afloat on its buoyancy spheres, moored loosely at the place and heading that the preset gives it. */
public final class Vessel {
    /** Of the critical damping in heave. Roll and pitch get theirs from the same spheres. */
    private static final double DAMPING_RATIO = 0.4;

    /** The natural frequency of the moorings, rad/s. */
    private static final double MOORING = 0.5;

    /** Keeps the boat, whose heave takes a second, stable at the world's step. */
    private static final int SUBSTEPS = 4;

    private final Design design;
    private final RigidBody body;
    private final Sphere[] spheres;
    private final double heaveDamping;
    private final Pose before = new Pose();
    private final Pose berth = new Pose();
    private final Pose rest = new Pose();
    private final Vector3d sway = new Vector3d();

    private final Vector3d arm = new Vector3d();
    private final Vector3d force = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final Quaterniond turn = new Quaterniond();

    /** Lays a ship on the waves as they are. */
    public Vessel(Ship ship, Waves waves) {
        design = Design.of(ship.get(Ship.HULL));
        body = new RigidBody(design.mass(), design.inertia());
        double radius = design.sphereRadius();
        spheres = design.spheres().stream()
                .map(centre -> new Sphere(centre.add(0, design.ballastDepth(), 0, new Vector3d()), radius))
                .toArray(Sphere[]::new);
        // Half-immersed spheres heave at ω² = 3g / 2r.
        heaveDamping = 2 * DAMPING_RATIO * Math.sqrt(1.5 * DeepWater.GRAVITY / radius);
        body.pose.position.y = -design.ballastDepth();
        before.set(body.pose);
        carryTo(ship, waves);
    }

    public Design design() {
        return design;
    }

    /**
     * Follows an edit of the ship or the sea. The ship moves as its place of rest does and keeps its own motion, so
     * that no edit, however sudden, drops or drowns it.
     */
    public void carryTo(Ship ship, Waves waves) {
        carry(restingPose(ship, waves));
        feel(waves);
    }

    /** Notes where the ship would rest on the waves as they are. Call it before an edit changes them. */
    public void markRest(Ship ship, Waves waves) {
        rest.set(restingPose(ship, waves));
    }

    private void carry(Pose newRest) {
        Quaterniond change = rest.orientation.conjugate(new Quaterniond()).premul(newRest.orientation);
        for (Pose pose : List.of(body.pose, before)) {
            change.transform(pose.position.sub(rest.position)).add(newRest.position);
            pose.orientation.premul(change).normalize();
        }
        change.transform(body.velocity);
        change.transform(body.spin);
        rest.set(newRest);
    }

    /** The pose of the plane that best fits the water under the spheres, were the ship at its berth. */
    private Pose restingPose(Ship ship, Waves waves) {
        Pair position = ship.get(Ship.POSITION);
        berth.position.set(position.first(), 0, position.second());
        berth.orientation.rotationY(-Math.toRadians(ship.get(Ship.HEADING)));
        Pose resting = new Pose();
        waves.displacement(berth.position.x, berth.position.z, resting.position).add(berth.position).y = 0;

        double level = 0;
        Vector3d moments = new Vector3d();
        Vector3d squares = new Vector3d();
        for (Sphere sphere : spheres) {
            Vector3d place =
                    berth.orientation.transform(sphere.centre, new Vector3d()).add(resting.position);
            double water = waves.height(place.x, place.z);
            level += water / spheres.length;
            moments.fma(water, sphere.centre);
            squares.fma(sphere.centre, sphere.centre);
        }
        resting.position.y = level;
        resting.orientation
                .set(berth.orientation)
                .rotateX(-Math.atan2(moments.z, squares.z))
                .rotateZ(Math.atan2(moments.x, squares.x));
        return resting;
    }

    /** Moves on by some seconds, to the time that the waves have just been moved to. */
    public void step(Waves waves, double seconds) {
        before.set(body.pose);
        waves.displacement(berth.position.x, berth.position.z, sway);
        for (Sphere sphere : spheres) {
            double water = waterAt(sphere, waves);
            sphere.waterRise = (water - sphere.water) / seconds;
        }
        for (int i = 0; i < SUBSTEPS; i++) {
            for (Sphere sphere : spheres) {
                sphere.water += sphere.waterRise * seconds / SUBSTEPS;
                buoy(sphere);
            }
            moor(-1);
            moor(1);
            body.step(seconds / SUBSTEPS);
        }
    }

    /**
     * The transform from the ship's frame, whose origin is on the waterline amidships, to the world's.
     *
     * @param progress from 0, before the last step, to 1, after it
     */
    public Matrix4d placement(double progress, Matrix4d dest) {
        before.position.lerp(body.pose.position, progress, scratch);
        before.orientation.slerp(body.pose.orientation, progress, turn);
        return dest.translation(scratch).rotate(turn).translate(0, design.ballastDepth(), 0);
    }

    /** The mass of the water that the spheres displace, kg. */
    public double displacedMass() {
        double volume = 0;
        for (Sphere sphere : spheres) {
            volume += sphere.immersedVolume(body.pose.position.y + armOf(sphere).y);
        }
        return volume * Design.SEA_WATER_DENSITY;
    }

    private void feel(Waves waves) {
        for (Sphere sphere : spheres) {
            sphere.water = waterAt(sphere, waves);
        }
    }

    private double waterAt(Sphere sphere, Waves waves) {
        Vector3d place = armOf(sphere).add(body.pose.position);
        return waves.height(place.x, place.z);
    }

    private Vector3d armOf(Sphere sphere) {
        return body.pose.orientation.transform(sphere.centre, arm);
    }

    private void buoy(Sphere sphere) {
        armOf(sphere);
        double displaced = Design.SEA_WATER_DENSITY * sphere.immersedVolume(body.pose.position.y + arm.y);
        double sinking = sphere.waterRise - body.velocityAt(arm, scratch).y;
        // Water can slow a rising sphere, but cannot pull it down.
        double lift = displaced * Math.max(0, DeepWater.GRAVITY + heaveDamping * sinking);
        body.push(force.set(0, lift, 0), arm);
    }

    /** Draws the bow (−1) or the stern (1) towards its berth, which sways with the water. */
    private void moor(int end) {
        double reach = end * design.length() / 4;
        berth.orientation.transform(force.set(0, 0, reach)).add(berth.position).add(sway);
        body.pose.orientation.transform(arm.set(0, 0, reach));
        force.sub(body.pose.position).sub(arm).mul(MOORING * MOORING);
        force.fma(-2 * MOORING, body.velocityAt(arm, scratch)).mul(design.mass() / 2).y = 0;
        body.push(force, arm);
    }
}
