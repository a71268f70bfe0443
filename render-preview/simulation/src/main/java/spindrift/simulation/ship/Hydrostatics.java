package spindrift.simulation.ship;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.SpherePair;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.ship.hull.HullDimensions;

/**
 * A hull's mass and buoyancy spheres, and how it floats in a calm. Positions are in the ship's frame.
 *
 * @param mass in kilograms
 * @param damping a fraction of the critical damping in heave. Roll and pitch get theirs from the same spheres
 */
public record Hydrostatics(
        HullDimensions dimensions, double mass, Vector3dc centreOfMass, List<Sphere> spheres, double damping) {
    /** In kg/m³. */
    static final double SEA_WATER_DENSITY = 1025;

    /** Typical radii of gyration, as fractions of the length and of the beam. */
    private static final double PITCH_RADIUS = 0.26;

    private static final double ROLL_RADIUS = 0.42;

    /** The default depth of the centre of mass below the waterline, as a fraction of the beam. */
    private static final double BALLAST = 0.045;

    public record Sphere(Vector3dc centre, double radius) {
        /** Returns the submerged volume, m³, when the water stands this far above the centre. */
        double immersed(double waterOverCentre) {
            double depth = Math.max(0, Math.min(2 * radius, waterOverCentre + radius));
            return Math.PI * depth * depth * (radius - depth / 3);
        }

        /** Returns the area in which that water cuts the sphere, m². */
        double waterplane(double waterOverCentre) {
            return Math.PI * Math.max(0, radius * radius - waterOverCentre * waterOverCentre);
        }
    }

    public static Hydrostatics of(HullDimensions dimensions, Buoyancy settings) {
        List<SpherePair> pairs = settings.get(Buoyancy.SPHERES);
        Pair moved = settings.get(Buoyancy.CENTRE_OF_MASS);
        return new Hydrostatics(
                dimensions,
                settings.get(Buoyancy.MASS) * SEA_WATER_DENSITY * displacedVolume(dimensions, settings),
                new Vector3d(0, moved.second() - BALLAST * dimensions.beam(), -moved.first()),
                (pairs.isEmpty() ? fittedSpheres(dimensions, settings) : pairs)
                        .stream().flatMap(Hydrostatics::bothSides).toList(),
                settings.get(Buoyancy.DAMPING));
    }

    /** Returns the volume of water that the ship displaces at its waterline, m³. */
    static double displacedVolume(HullDimensions dimensions, Buoyancy settings) {
        double tonnes = settings.get(Buoyancy.DISPLACEMENT);
        return tonnes > 0 ? 1000 * tonnes / SEA_WATER_DENSITY : dimensions.volume();
    }

    /** Returns two even rows of spheres on the waterline, which carry the displacement when they are half submerged. */
    public static List<SpherePair> fittedSpheres(HullDimensions dimensions, Buoyancy settings) {
        int count = dimensions.length() < 9 ? 2 : dimensions.length() < 20 ? 3 : 4;
        double radius = Math.cbrt(displacedVolume(dimensions, settings) / count * 3 / (4 * Math.PI));
        return IntStream.range(0, count)
                .mapToDouble(i -> 0.85 * (0.5 - (i + 0.5) / count))
                .mapToObj(forward -> SpherePair.FORM
                        .defaults()
                        .with(SpherePair.FORWARD, millimetres(forward * dimensions.length()))
                        .with(SpherePair.OUT, millimetres(Math.min(100, 0.46 * dimensions.halfBreadth(0.5 + forward))))
                        .with(SpherePair.RADIUS, millimetres(new Range(0.05, 100).clamp(radius))))
                .toList();
    }

    private static double millimetres(double metres) {
        return Decimals.round(metres, 3);
    }

    private static Stream<Sphere> bothSides(SpherePair pair) {
        return Stream.of(-1, 1)
                .map(side -> new Sphere(
                        new Vector3d(
                                side * pair.get(SpherePair.OUT),
                                pair.get(SpherePair.UP),
                                -pair.get(SpherePair.FORWARD)),
                        pair.get(SpherePair.RADIUS)));
    }

    /** Returns the moments of inertia about x, y and z. */
    Vector3d inertia() {
        double pitch = PITCH_RADIUS * dimensions.length();
        double roll = ROLL_RADIUS * dimensions.beam();
        return new Vector3d(pitch * pitch, pitch * pitch, roll * roll).mul(mass);
    }

    /** Returns whether the spheres can carry the mass at all. */
    public boolean canFloat() {
        return capacity() > mass;
    }

    /** Returns whether the spheres can carry the mass where it lies along the ship. If not, the ship stands on end. */
    public boolean isBalanced() {
        double towards = Math.signum(centreOfMass.z());
        double carried = 0;
        double moment = 0;
        // The buoyancy lies furthest towards the heavy end when the spheres there go under first.
        for (Sphere sphere : spheres.stream()
                .sorted(Comparator.comparingDouble(each -> -towards * each.centre.z()))
                .toList()) {
            double lift = Math.min(mass - carried, SEA_WATER_DENSITY * sphere.immersed(sphere.radius));
            carried += lift;
            moment += lift * towards * sphere.centre.z();
        }
        return moment >= carried * Math.abs(centreOfMass.z());
    }

    /** Returns the maximum mass that they can carry, kg. */
    public double capacity() {
        return displacedAt(Double.MAX_VALUE);
    }

    /** Returns how far calm water stands above the design waterline when the ship floats level, m. */
    public double sinkage() {
        Range bounds = new Range(-dimensions.length(), canFloat() ? dimensions.length() : dimensions.freeboard());
        while (bounds.length() > 1e-9) {
            double middle = bounds.lerp(0.5);
            bounds = displacedAt(middle) < mass ? new Range(middle, bounds.high()) : new Range(bounds.low(), middle);
        }
        return bounds.low();
    }

    private double displacedAt(double level) {
        return SEA_WATER_DENSITY
                * spheres.stream()
                        .mapToDouble(sphere -> sphere.immersed(level - sphere.centre.y()))
                        .sum();
    }

    /** Returns the natural period of heave, s. */
    public double heavePeriod() {
        double level = sinkage();
        double area = spheres.stream()
                .mapToDouble(sphere -> sphere.waterplane(level - sphere.centre.y()))
                .sum();
        return 2 * Math.PI * Math.sqrt(mass / (SEA_WATER_DENSITY * DeepWater.GRAVITY * area));
    }

    /** Returns GM, m. The ship stays upright while this is positive. */
    public double metacentricHeight() {
        double level = sinkage();
        double moment = 0;
        for (Sphere sphere : spheres) {
            double waterOverCentre = level - sphere.centre.y();
            moment += sphere.waterplane(waterOverCentre) * sphere.centre.x() * sphere.centre.x();
            moment += sphere.immersed(waterOverCentre) * (sphere.centre.y() - centreOfMass.y());
        }
        return SEA_WATER_DENSITY * moment / mass;
    }

    /** Returns the natural period of roll, s. */
    public double rollPeriod() {
        return 2 * Math.PI * ROLL_RADIUS * dimensions.beam() / Math.sqrt(DeepWater.GRAVITY * metacentricHeight());
    }
}
