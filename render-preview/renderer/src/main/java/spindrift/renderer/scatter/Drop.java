package spindrift.renderer.scatter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.coast.PieceKind;
import spindrift.presets.coast.SettledPiece;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Range;

/**
 * All that decides where a spawner's pieces start. An edit that leaves it equal needs no settling.
 *
 * @param height above the ground, m
 * @param kinds those with a share above 0
 */
public record Drop(SpawnArea area, double height, int count, long seed, double variation, List<Kind> kinds) {
    /** The usual lengths of the built-in kinds, m. */
    private static final double DRIFTWOOD_LENGTH = 2.4;

    private static final double STONE_LENGTH = 0.6;
    private static final double WEED_LENGTH = 1.3;

    /** The area is widened until the pieces' bounding circles cover it at most this many times. */
    private static final double MAX_LAYERS = 8;

    /** One kind's weight among the pieces, and its usual length in metres. */
    public record Kind(PieceKind kind, double share, double length) {}

    public static Drop of(Spawner spawner) {
        List<Kind> kinds = Arrays.stream(PieceKind.values())
                .filter(kind -> spawner.share(kind) > 0)
                .map(kind -> new Kind(kind, spawner.share(kind), spawner.get(Spawner.SCALE) * lengthOf(kind, spawner)))
                .toList();
        return new Drop(
                SpawnArea.of(spawner),
                spawner.get(Spawner.DROP),
                spawner.get(Spawner.COUNT).intValue(),
                spawner.get(Spawner.SEED).longValue(),
                spawner.get(Spawner.VARIATION),
                kinds);
    }

    private static double lengthOf(PieceKind kind, Spawner spawner) {
        return switch (kind) {
            case DRIFTWOOD -> DRIFTWOOD_LENGTH;
            case STONE -> STONE_LENGTH;
            case WEED -> WEED_LENGTH;
            case MODEL -> spawner.get(Spawner.MODEL_LENGTH);
        };
    }

    /** Returns the usual length of the smallest kind, m. */
    double smallestLength() {
        return kinds.stream().mapToDouble(Kind::length).min().orElse(1);
    }

    /** Returns the pieces in the air, above the obstacles, with none touching another. */
    List<Piece> startingPieces(PieceShapes shapes, DoubleBinaryOperator ground, List<Piece> obstacles) {
        if (kinds.isEmpty()) {
            return List.of();
        }
        SplittableRandom random = new SplittableRandom(seed);
        List<Piece> pieces = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            // Each piece has random numbers of its own, so a missing model changes no other piece's start.
            randomPiece(random.split(), shapes).ifPresent(pieces::add);
        }
        // Stones land first, because on a shore it is the wood that floats in and lies on top.
        pieces.sort(Comparator.comparing(piece -> piece.kind() != PieceKind.STONE));
        double squaredRadii = pieces.stream()
                .mapToDouble(piece -> piece.radius() * piece.radius())
                .sum();
        SpawnArea spread = area.atLeast(Math.PI * squaredRadii / MAX_LAYERS);
        List<Piece> placed = new ArrayList<>(obstacles);
        for (Piece piece : pieces) {
            Vector3d position = spread.place(piece.position());
            position.y = ground.applyAsDouble(position.x, position.z) + height + piece.radius();
            liftClear(position, piece.radius(), placed);
            placed.add(piece.at(position, piece.rotation()));
        }
        return placed.subList(obstacles.size(), placed.size());
    }

    /** Returns a piece that is turned at random, somewhere in a disc of radius 1. */
    private Optional<Piece> randomPiece(SplittableRandom random, PieceShapes shapes) {
        Kind kind = randomKind(random);
        int variant = random.nextInt(SettledPiece.VARIANTS);
        double length = kind.length * StrictMath.pow(2, variation * random.nextDouble(-1, 1));
        // This density falls to nothing at the rim, so that the scatter has no hard edge.
        double fromCentre = Math.sqrt(1 - Math.sqrt(random.nextDouble()));
        Vector3dc position = new Vector3d(fromCentre, 0, 0).rotateY(random.nextDouble(2 * Math.PI));
        Quaterniond rotation = new Quaterniond(
                        random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
        if (kind.kind == PieceKind.WEED) {
            rotation.rotationY(random.nextDouble(2 * Math.PI));
        }
        return shapes.has(kind.kind)
                ? Optional.of(new Piece(kind.kind, variant, shapes.get(kind.kind, variant), length, position, rotation))
                : Optional.empty();
    }

    private Kind randomKind(SplittableRandom random) {
        double left = random.nextDouble(kinds.stream().mapToDouble(Kind::share).sum());
        for (Kind kind : kinds) {
            left -= kind.share;
            if (left < 0) {
                return kind;
            }
        }
        return kinds.get(kinds.size() - 1);
    }

    /** Raises a sphere to the lowest place at which it is clear of the other pieces' spheres. */
    private static void liftClear(Vector3d position, double radius, List<Piece> others) {
        List<Range> blocked = new ArrayList<>();
        for (Piece other : others) {
            double reach = radius + other.radius();
            double squaredRise = reach * reach
                    - other.position()
                            .distanceSquared(position.x, other.position().y(), position.z);
            if (squaredRise > 0) {
                double rise = Math.sqrt(squaredRise);
                blocked.add(
                        new Range(other.position().y() - rise, other.position().y() + rise));
            }
        }
        blocked.sort(Comparator.comparingDouble(Range::low));
        for (Range heights : blocked) {
            if (heights.contains(position.y)) {
                position.y = heights.high();
            }
        }
    }
}
