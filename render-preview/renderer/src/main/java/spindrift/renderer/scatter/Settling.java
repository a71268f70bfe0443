package spindrift.renderer.scatter;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.joml.Vector3d;
import spindrift.presets.coast.SettledPiece;
import spindrift.simulation.coast.Terrain;

/**
 * Drops a spawner's pieces, and steps them until they lie still. Equal inputs always give equal pieces.
 *
 * @param obstacles the scatters of earlier spawners, on which the pieces can land
 */
public record Settling(Drop drop, PieceShapes shapes, Terrain terrain, List<Scatter> obstacles) {
    /** After the last piece can have landed, those that still move are stopped within this many steps. */
    private static final int MAX_STEPS_ON_GROUND = 1500;

    /** Heights are rounded to this, m, so that raising the whole terrain gives the very same pieces. */
    private static final double HEIGHT_STEP = 0x1p-14;

    /** The obstacles within this distance of the spawner's rim count, m. */
    private static final double OBSTACLE_REACH = 30;

    /** Is told of each step. It may throw to stop the work. */
    @FunctionalInterface
    public interface Observer {
        void onStep(double fractionSettled, Supplier<List<SettledPiece>> pieces);
    }

    /** Keeps only the earlier scatters that are near, so that an edit of one far away needs no settling. */
    public static Settling of(Drop drop, PieceShapes shapes, Terrain terrain, List<Scatter> earlier) {
        Predicate<Piece> isNear = piece -> drop.area().distanceTo(piece.position()) < OBSTACLE_REACH;
        return new Settling(
                drop,
                shapes,
                terrain,
                earlier.stream()
                        .filter(scatter -> scatter.pieces().stream().anyMatch(isNear))
                        .toList());
    }

    public List<SettledPiece> run(Observer observer) {
        double datum = terrain.height(
                drop.area().centre().first(), drop.area().centre().second());
        DoubleBinaryOperator ground = (x, z) -> rounded(terrain.height(x, z) - datum);
        List<Piece> fixed = obstacles.stream()
                .flatMap(scatter -> scatter.pieces().stream())
                .map(piece -> atHeight(piece, rounded(piece.position().y() - datum)))
                .toList();
        List<Piece> start = drop.startingPieces(shapes, ground, fixed);
        double longestFall = start.stream()
                .map(Piece::position)
                .mapToDouble(position -> position.y() - ground.applyAsDouble(position.x(), position.z()))
                .max()
                .orElse(0);
        try (PhysicsWorld world = new PhysicsWorld(ground, drop.smallestLength())) {
            fixed.forEach(world::addObstacle);
            start.forEach(world::add);
            Supplier<List<SettledPiece>> pieces = () -> world.pieces().stream()
                    .map(piece -> atHeight(piece, piece.position().y() + datum).toSettled(terrain))
                    .toList();
            int maxSteps = world.stepsToFall(longestFall) + MAX_STEPS_ON_GROUND;
            for (int step = 0; step < maxSteps && world.movingCount() > 0; step++) {
                observer.onStep(
                        Math.max(step / (double) maxSteps, 1 - world.movingCount() / (double) start.size()), pieces);
                world.step();
            }
            return pieces.get();
        }
    }

    private static double rounded(double height) {
        return HEIGHT_STEP * Math.rint(height / HEIGHT_STEP);
    }

    private static Piece atHeight(Piece piece, double y) {
        return piece.at(new Vector3d(piece.position().x(), y, piece.position().z()), piece.rotation());
    }
}
