package spindrift.renderer.land;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.math.ShaderMath;

/** The triangles of a plant of height 1. Every vertex stores the pivots that it bends about. */
public final class PlantMesh {
    /**
     * The floats in each attribute: position and material, the branch's pivot and weight, the twig's pivot and weight,
     * and the position on a leaf card with the flutter weight.
     */
    public static final List<Integer> LAYOUT = List.of(4, 4, 4, 3);

    public static final PlantMesh TREE = new PlantMesh().tree(9, 4, 0.13);
    public static final PlantMesh FAR_TREE = new PlantMesh().tree(7, 0, 0.25);
    public static final PlantMesh TUFT = new PlantMesh().tuft();

    static final int WOOD = 0;
    static final int LEAVES = 1;
    static final int BLADE = 2;
    private static final double GOLDEN_ANGLE = 2.4;

    private final List<Float> vertices = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(7);

    /** A pivot, and a vertex's weight in the bend about it. */
    private record Joint(Vector3dc pivot, double weight) {
        static final Joint NONE = new Joint(new Vector3d(), 0);
    }

    private PlantMesh() {}

    /** Returns the vertices, four for each quad. */
    public float[] vertices() {
        float[] floats = new float[vertices.size()];
        IntStream.range(0, floats.length).forEach(i -> floats[i] = vertices.get(i));
        return floats;
    }

    public int quads() {
        return vertices.size() / 4 / LAYOUT.stream().mapToInt(Integer::intValue).sum();
    }

    private PlantMesh tree(int branches, int twigs, double leafSize) {
        limb(new Vector3d(0, -0.1, 0), new Vector3d(0, 0.35, 0), 0.028, Joint.NONE, Joint.NONE);
        limb(new Vector3d(0, 0.35, 0), new Vector3d(0, 0.7, 0), 0.018, Joint.NONE, Joint.NONE);
        for (int i = 0; i < branches; i++) {
            double weight = i / (branches - 1.0);
            Vector3d fork = new Vector3d(0, ShaderMath.mix(0.28, 0.68, weight), 0);
            Vector3d tip = new Vector3d(ShaderMath.mix(0.32, 0.07, weight * weight), 0.17, 0)
                    .rotateY(GOLDEN_ANGLE * i)
                    .add(fork);
            Joint branch = new Joint(fork, 1);
            if (twigs == 0) {
                leaves(tip, leafSize, branch, Joint.NONE);
                continue;
            }
            limb(fork, tip, 0.011, branch, Joint.NONE);
            for (int j = 0; j < twigs; j++) {
                Joint twig = new Joint(fork.lerp(tip, ShaderMath.mix(0.55, 1, j / (twigs - 1.0)), new Vector3d()), 1);
                Vector3d end = randomDirection().mul(0.11).add(0, 0.03, 0).add(twig.pivot);
                leaves(end, leafSize, branch, twig);
            }
        }
        return this;
    }

    private PlantMesh tuft() {
        for (int blade = 0; blade < 7; blade++) {
            Vector3d out = randomDirection().mul(0.5, 0, 0.5);
            Vector3d across = new Vector3d(out.z, 0, -out.x).normalize(0.035);
            double height = random.nextDouble(0.6, 1);
            for (int corner = 0; corner < 4; corner++) {
                int up = corner >> 1;
                Vector3d position = out.mul(1 + 0.6 * up, new Vector3d())
                        .add(0, up * height - 0.05, 0)
                        .fma((2 * (corner & 1) - 1) * (1 - 0.8 * up), across);
                vertex(position, BLADE, Joint.NONE, new Joint(out, up), new Vector3d(0, up, up));
            }
        }
        return this;
    }

    /** Adds two crossed strips, which narrow towards the end. */
    private void limb(Vector3dc from, Vector3dc to, double radius, Joint branch, Joint twig) {
        Vector3d along = to.sub(from, new Vector3d());
        Vector3d first = along.cross(0.3, 0.1, 1, new Vector3d()).normalize(radius);
        for (Vector3d across : List.of(first, along.cross(first, new Vector3d()).normalize(radius))) {
            for (int corner = 0; corner < 4; corner++) {
                int side = 2 * (corner & 1) - 1;
                vertex(
                        from.fma(corner >> 1, along, new Vector3d()).fma(side * (corner < 2 ? 1 : 0.65), across),
                        WOOD,
                        branch,
                        twig,
                        new Vector3d(side, 0, 0));
            }
        }
    }

    /** Adds two crossed leaf cards. The corners furthest from the trunk flutter most. */
    private void leaves(Vector3dc centre, double size, Joint branch, Joint twig) {
        Vector3d spine = randomDirection().add(0, 0.7, 0).normalize();
        Vector3d first = spine.cross(randomDirection(), new Vector3d()).normalize();
        for (Vector3d across : List.of(first, spine.cross(first, new Vector3d()))) {
            for (int corner = 0; corner < 4; corner++) {
                int u = 2 * (corner & 1) - 1;
                int v = (corner & 2) - 1;
                Vector3d position = centre.fma(size * u, across, new Vector3d()).fma(size * v, spine);
                vertex(
                        position,
                        LEAVES,
                        branch,
                        twig,
                        new Vector3d(u, v, ShaderMath.smoothstep(0.05, 0.45, Math.hypot(position.x, position.z))));
            }
        }
    }

    private Vector3d randomDirection() {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
    }

    private void vertex(Vector3dc position, int material, Joint branch, Joint twig, Vector3dc leaf) {
        DoubleStream.of(
                        position.x(),
                        position.y(),
                        position.z(),
                        material,
                        branch.pivot.x(),
                        branch.pivot.y(),
                        branch.pivot.z(),
                        branch.weight,
                        twig.pivot.x(),
                        twig.pivot.y(),
                        twig.pivot.z(),
                        twig.weight,
                        leaf.x(),
                        leaf.y(),
                        leaf.z())
                .forEach(number -> vertices.add((float) number));
    }
}
