package spindrift.simulation.ship.hull;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Forward;
import spindrift.presets.ship.ShipModel;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.math.ShaderMath;

/** Finds the hull in the artist's model, among its masts, yards and bowsprit, by cutting it at several heights. */
final class HullFitter {
    private static final int SLICES = 4;

    /** A typical draught, as a fraction of the whole model's length. */
    private static final double TYPICAL_DRAUGHT = 0.07;

    /** Limits on a hull's dimensions as fractions of its length, which keep even a teapot afloat. */
    private static final Range BEAMS = new Range(0.08, 1);

    private static final Range DRAUGHTS = new Range(0.01, 0.4);

    private final Mesh mesh;
    private final Matrix4dc rotation;
    private final Vector3d boundsMin = new Vector3d();
    private final Vector3d boundsMax = new Vector3d();

    /** The height of the waterline that the model suggests, and the cross-section there. */
    private final double modelLevel;

    private final MeshCrossSection modelWaterline;

    private HullFitter(Mesh mesh, Forward forward) {
        this.mesh = mesh;
        rotation = rotation(forward);
        rotation.transformAab(mesh.boundsMin(), mesh.boundsMax(), boundsMin, boundsMax);
        double height = boundsMax.y - boundsMin.y;
        double length = boundsMax.z - boundsMin.z;
        // Modellers put the origin on the waterline, at the keel or in the middle.
        boolean originOnWaterline =
                new Range(0.015 * length, Math.min(0.2 * length, 0.7 * height)).contains(-boundsMin.y);
        modelLevel = originOnWaterline ? 0 : boundsMin.y + Math.min(TYPICAL_DRAUGHT * length, 0.45 * height);
        modelWaterline = MeshCrossSection.of(mesh, rotation, modelLevel);
    }

    /**
     * Returns a hull with the model fitted. {@code length} maps the hull's length in the file's units to the wanted
     * one, m.
     */
    static HullShape fit(HullShape builtIn, Mesh mesh, ShipModel settings, DoubleUnaryOperator length) {
        Forward forward = settings.get(ShipModel.FORWARD);
        HullFitter fitter = new HullFitter(mesh, forward == Forward.AUTO ? guessForward(mesh) : forward);
        double modelLength = fitter.lengthAt(fitter.modelWaterline);
        double scale = length.applyAsDouble(modelLength) / modelLength;
        double draught = settings.get(ShipModel.WATERLINE) / scale;
        double highest = ShaderMath.mix(fitter.boundsMin.y, fitter.boundsMax.y, 0.95);
        double level = draught > 0 ? Math.min(highest, fitter.boundsMin.y + draught) : fitter.modelLevel;
        return builtIn.withModel(fitter.fitAt(level)).scaled(scale);
    }

    /** A ship is longer than it is wide, and its bow overhangs more and is finer than its stern. */
    private static Forward guessForward(Mesh mesh) {
        Vector3d size = mesh.boundsMax().sub(mesh.boundsMin(), new Vector3d());
        boolean alongX = size.x > size.z;
        HullFitter candidate = new HullFitter(mesh, alongX ? Forward.PLUS_X : Forward.PLUS_Z);
        MeshCrossSection line = candidate.modelWaterline;
        double overhang = (line.along().low()
                        - candidate.boundsMin.z
                        - (candidate.boundsMax.z - line.along().high()))
                / candidate.lengthAt(line);
        double fineness = line.fullness(0.85) - line.fullness(0.15);
        if (overhang + 0.2 * fineness > -0.005) {
            return alongX ? Forward.PLUS_X : Forward.PLUS_Z;
        }
        return alongX ? Forward.MINUS_X : Forward.MINUS_Z;
    }

    private static Matrix4d rotation(Forward forward) {
        double quarter = Math.PI / 2;
        return switch (forward) {
            case AUTO, MINUS_Z -> new Matrix4d();
            case PLUS_Z -> new Matrix4d().rotateY(Math.PI);
            case PLUS_X -> new Matrix4d().rotateY(quarter);
            case MINUS_X -> new Matrix4d().rotateY(-quarter);
            case PLUS_Y -> new Matrix4d().rotateX(-quarter);
            case MINUS_Y -> new Matrix4d().rotateY(Math.PI).rotateX(-quarter);
        };
    }

    /** A cut through nothing but a fin keel or a mast is not the hull's length. */
    private double lengthAt(MeshCrossSection line) {
        return Math.max(
                line.along().length(), 0.5 * Math.max(boundsMax.z - boundsMin.z, 0.1 * boundsMax.distance(boundsMin)));
    }

    private HullShape.FittedModel fitAt(double level) {
        MeshCrossSection line = MeshCrossSection.of(mesh, rotation, level);
        double length = lengthAt(line);
        double beam = length * BEAMS.clamp(line.across().length() / length);
        double draught = length * DRAUGHTS.clamp((level - boundsMin.y) / length);
        double area = IntStream.range(0, SLICES)
                .mapToDouble(slice -> MeshCrossSection.of(mesh, rotation, level - draught * (slice + 0.5) / SLICES)
                        .area())
                .average()
                .orElseThrow();
        double volume = draught * Math.max(area, 0.2 * length * beam);
        // This solves HullDimensions.halfBreadth at a tenth of the length from the bow.
        double bluffness =
                Math.log(1 - Math.pow(new Range(0.3, 0.95).clamp(line.fullness(0.1)), 1 / 0.7)) / Math.log(0.8);
        HullDimensions dimensions = new HullDimensions(
                length,
                beam,
                draught,
                freeboard(line, level, beam),
                volume,
                Math.min(1, line.fullness(0.96)),
                bluffness);

        Matrix4d toShip = new Matrix4d()
                .translation(-line.across().lerp(0.5), -level, -line.along().lerp(0.5))
                .mul(rotation);
        return new HullShape.FittedModel(mesh, dimensions, toShip);
    }

    /** The sides end where most of the midships section has become narrow: shrouds go on, but are thin. */
    private double freeboard(MeshCrossSection line, double level, double beam) {
        double step = beam / 16;
        double height = step;
        while (height < beam && isWide(MeshCrossSection.of(mesh, rotation, level + height + step / 2), line)) {
            height += step;
        }
        return height;
    }

    private static boolean isWide(MeshCrossSection section, MeshCrossSection line) {
        return IntStream.rangeClosed(10, 29)
                        .mapToDouble(station -> line.along().lerp((station + 0.5) / 40))
                        .filter(z -> section.halfBreadth(z) > 0.55 * line.halfBreadth(z))
                        .count()
                > 17;
    }
}
