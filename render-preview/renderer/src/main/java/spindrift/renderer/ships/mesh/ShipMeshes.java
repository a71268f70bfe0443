package spindrift.renderer.ships.mesh;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix4d;
import spindrift.presets.ship.Hull;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.ship.hull.HullShape;

/** Builds the meshes that a {@link HullShape} is drawn with, each once. */
public final class ShipMeshes {
    private static final int MASK_SEGMENTS = 20;

    /** Ambient occlusion is computed with this many voxels along the hull. */
    private static final double VOXELS_PER_LENGTH = 300;

    private static final Map<BuiltInKey, Mesh> BUILT_IN = new ConcurrentHashMap<>();
    private static final Map<Hull, Mesh> BUILT_IN_MASKS = new ConcurrentHashMap<>();
    private static final Map<HullShape.FittedModel, Mesh> MODEL_MASKS =
            Collections.synchronizedMap(new WeakHashMap<>());

    private record BuiltInKey(Hull hull, boolean detailed) {}

    private ShipMeshes() {}

    /** Returns the imported model if there is one, or else the built-in ship. */
    public static Mesh ship(HullShape shape) {
        return mesh(shape, false);
    }

    /** Returns the same for a close view: a built-in ship then has all its fittings, and ambient occlusion. */
    public static Mesh detailedShip(HullShape shape) {
        return mesh(shape, true);
    }

    private static Mesh mesh(HullShape shape, boolean detailed) {
        return shape.model()
                .map(HullShape.FittedModel::mesh)
                .orElseGet(
                        () -> BUILT_IN.computeIfAbsent(new BuiltInKey(shape.builtIn(), detailed), ShipMeshes::build));
    }

    /** Returns a surface that closes the hull at the rail. It is drawn to depth only, to hide the sea inside the hull. */
    public static Mesh waterMask(HullShape shape) {
        return shape.model()
                .map(model -> MODEL_MASKS.computeIfAbsent(model, ShipMeshes::modelMask))
                .orElseGet(() -> BUILT_IN_MASKS.computeIfAbsent(shape.builtIn(), ShipMeshes::builtInMask));
    }

    private static Mesh build(BuiltInKey key) {
        HullCurves curves = new HullCurves(key.hull);
        Mesh mesh = MeshAssembler.of(
                key.detailed,
                builder -> {
                    new HullMeshBuilder(builder, curves).build();
                    new DeckMeshBuilder(builder, curves).build();
                    new GunMeshBuilder(builder, curves).build();
                    new RiggingMeshBuilder(builder, curves).build();
                },
                (builder, trim, furled) -> new SailMeshBuilder(builder, curves, trim, furled).build());
        if (key.detailed) {
            AmbientOcclusion.bake(mesh, curves.dimensions().length() / VOXELS_PER_LENGTH);
        }
        return mesh;
    }

    private static Mesh builtInMask(Hull hull) {
        HullCurves curves = new HullCurves(hull);
        return mask((u, v) -> curves.planking(v, 0.97, 2 * u - 1));
    }

    private static Mesh modelMask(HullShape.FittedModel model) {
        HullDimensions hull = model.dimensions();
        Matrix4d shipToMesh = model.meshToShip().invertAffine(new Matrix4d());
        return mask((u, v) -> shipToMesh.transformPosition(
                hull.waterline(v, 0.94 * (2 * u - 1)).add(0, 0.95 * hull.freeboard(), 0)));
    }

    private static Mesh mask(MeshBuilder.ParametricSurface surface) {
        return MeshAssembler.of(builder -> builder.surface(ShipMaterial.DECK, 1, MASK_SEGMENTS, surface));
    }
}
