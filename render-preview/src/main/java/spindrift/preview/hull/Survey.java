package spindrift.preview.hull;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import spindrift.presets.form.Span;
import spindrift.presets.ship.Forward;
import spindrift.presets.ship.ShipModel;
import spindrift.preview.noise.Smooth;

/** Finds the hull in the artist's model, among its masts, yards and bowsprit, by cutting it at several heights. */
final class Survey {
    private static final int SLICES = 4;

    /** The usual draught, as a part of the whole model's length. */
    private static final double USUAL_DRAUGHT = 0.07;

    /** Bounds on a hull's measurements as parts of its length, which keep even a teapot afloat. */
    private static final Span BEAMS = new Span(0.08, 1);

    private static final Span DRAUGHTS = new Span(0.01, 0.4);

    private final Mesh mesh;
    private final Matrix4dc turn;
    private final Vector3d least = new Vector3d();
    private final Vector3d greatest = new Vector3d();

    /** The waterline that the model suggests, and its outline there. */
    private final double ownLevel;

    private final Section ownWaterline;

    private Survey(Mesh mesh, Forward forward) {
        this.mesh = mesh;
        turn = turn(forward);
        turn.transformAab(mesh.least(), mesh.greatest(), least, greatest);
        double height = greatest.y - least.y;
        double length = greatest.z - least.z;
        // Modellers put the origin on the waterline, at the keel or in the middle.
        boolean drawnAfloat = new Span(0.015 * length, Math.min(0.2 * length, 0.7 * height)).contains(-least.y);
        ownLevel = drawnAfloat ? 0 : least.y + Math.min(USUAL_DRAUGHT * length, 0.45 * height);
        ownWaterline = Section.of(mesh, turn, ownLevel);
    }

    /** {@code length} turns the hull's length in the file's units into the one that is wanted, m. */
    static Build fit(Mesh mesh, ShipModel settings, DoubleUnaryOperator length) {
        Forward forward = settings.get(ShipModel.FORWARD);
        Survey survey = new Survey(mesh, forward == Forward.AUTO ? guessForward(mesh) : forward);
        double own = survey.lengthAt(survey.ownWaterline);
        double scale = length.applyAsDouble(own) / own;
        double draught = settings.get(ShipModel.WATERLINE) / scale;
        double highest = Smooth.mix(survey.least.y, survey.greatest.y, 0.95);
        return survey.buildAt(draught > 0 ? Math.min(highest, survey.least.y + draught) : survey.ownLevel)
                .scaled(scale);
    }

    /** A ship is longer than it is wide, and its bow overhangs more and is finer than its stern. */
    private static Forward guessForward(Mesh mesh) {
        Vector3d size = mesh.greatest().sub(mesh.least(), new Vector3d());
        boolean alongX = size.x > size.z;
        Survey trial = new Survey(mesh, alongX ? Forward.PLUS_X : Forward.PLUS_Z);
        Section line = trial.ownWaterline;
        double overhang = (line.along().low()
                        - trial.least.z
                        - (trial.greatest.z - line.along().high()))
                / trial.lengthAt(line);
        double fineness = line.fullness(0.85) - line.fullness(0.15);
        if (overhang + 0.2 * fineness > -0.005) {
            return alongX ? Forward.PLUS_X : Forward.PLUS_Z;
        }
        return alongX ? Forward.MINUS_X : Forward.MINUS_Z;
    }

    private static Matrix4d turn(Forward forward) {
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
    private double lengthAt(Section line) {
        return Math.max(line.along().length(), 0.5 * Math.max(greatest.z - least.z, 0.1 * greatest.distance(least)));
    }

    private Build buildAt(double level) {
        Section line = Section.of(mesh, turn, level);
        double length = lengthAt(line);
        double beam = length * BEAMS.clamp(line.across().length() / length);
        double draught = length * DRAUGHTS.clamp((level - least.y) / length);
        double area = IntStream.range(0, SLICES)
                .mapToDouble(slice -> Section.of(mesh, turn, level - draught * (slice + 0.5) / SLICES)
                        .area())
                .average()
                .orElseThrow();
        double volume = draught * Math.max(area, 0.2 * length * beam);
        // Design.halfBreadth, solved at a tenth of the length from the bow.
        double bluffness =
                Math.log(1 - Math.pow(new Span(0.3, 0.95).clamp(line.fullness(0.1)), 1 / 0.7)) / Math.log(0.8);
        Design design = new Design(
                length,
                beam,
                draught,
                freeboard(line, level, beam),
                volume,
                Math.min(1, line.fullness(0.96)),
                bluffness);

        Matrix4d toShip = new Matrix4d()
                .translation(-line.across().at(0.5), -level, -line.along().at(0.5))
                .mul(turn);
        Matrix4d toModel = toShip.invertAffine(new Matrix4d());
        Mesh lid = Model.of(model -> model.sheet(
                Finish.DECK,
                1,
                20,
                (u, v) -> toModel.transformPosition(
                        design.waterline(v, 0.94 * (2 * u - 1)).add(0, 0.95 * design.freeboard(), 0))));
        return new Build(design, sails -> mesh, lid, toShip, 4);
    }

    /** The sides end where most of the waist has become narrow: shrouds go on, but are thin. */
    private double freeboard(Section line, double level, double beam) {
        double step = beam / 16;
        double height = step;
        while (height < beam && isWide(Section.of(mesh, turn, level + height + step / 2), line)) {
            height += step;
        }
        return height;
    }

    private static boolean isWide(Section section, Section line) {
        return IntStream.rangeClosed(10, 29)
                        .mapToDouble(station -> line.along().at((station + 0.5) / 40))
                        .filter(z -> section.halfBreadth(z) > 0.55 * line.halfBreadth(z))
                        .count()
                > 17;
    }
}
