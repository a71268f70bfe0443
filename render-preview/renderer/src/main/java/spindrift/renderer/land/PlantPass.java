package spindrift.renderer.land;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Plants;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.Projection;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.VertexArray;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.wind.WindField;

/** Draws the trees and the grass, each in the wind that blows where it stands. */
public final class PlantPass implements GlObject {
    /** The heights on screen, in pixels, from which a tree is drawn at all and in full detail. */
    private static final double MIN_PIXELS = 2.5;

    private static final double DETAIL_PIXELS = 34;

    /** The per-instance attributes of {@code plant.vert}: foot relative to the camera, height, wind and seed. */
    private static final List<Integer> INSTANCE_LAYOUT = List.of(3, 1, 2, 1);

    private final GlResources resources = new GlResources();
    private final ShaderVariants shader = resources.add(new ShaderVariants("land/plant.vert", "land/plant.frag"));
    private final Map<PlantMesh, VertexArray> meshes = new HashMap<>();

    public void draw(FrameContext frame, LandAssets land) {
        Plants plants = land.settings().get(Coast.PLANTS);
        ShaderProgram program = frame.applyTo(shader.use(frame.skyProbesMacro(), frame.landViewMacro()));
        for (int level = 0; level < Plants.LEVELS.size(); level++) {
            Plants.Level joint = Plants.LEVELS.get(level);
            program.set("joints[" + level + "].range", Math.toRadians(plants.get(joint.range())));
            program.set("joints[" + level + "].elasticity", plants.get(joint.elasticity()));
        }
        program.set("flutter", plants.get(Plants.FLUTTER));

        Projection projection = frame.projection();
        Vector3dc camera = projection.position();
        ToDoubleFunction<PlantInstance> pixels =
                instance -> instance.height() / (instance.foot().distance(camera) * projection.pixelAngle());
        Map<Boolean, List<PlantInstance>> trees = land.trees().stream()
                .filter(instance -> pixels.applyAsDouble(instance) > MIN_PIXELS)
                .collect(Collectors.partitioningBy(instance -> pixels.applyAsDouble(instance) > DETAIL_PIXELS));
        trees.forEach((near, candidates) -> draw(frame, near ? PlantMesh.TREE : PlantMesh.FAR_TREE, candidates));
        Terrain terrain = land.shore().terrain();
        if (land.shore().distance(camera.x(), camera.z()) < PlantScatter.GRASS_DISTANCE
                && camera.y() < terrain.height(camera.x(), camera.z()) + PlantScatter.GRASS_DISTANCE) {
            draw(frame, PlantMesh.TUFT, PlantScatter.grass(terrain, plants.get(Plants.GRASS), camera));
        }
    }

    private void draw(FrameContext frame, PlantMesh plant, List<PlantInstance> candidates) {
        WindField field = frame.world().wind();
        Vector3dc camera = frame.projection().position();
        FloatBuffer instances = FloatBuffer.allocate(7 * candidates.size());
        Vector3d wind = new Vector3d();
        int count = 0;
        for (PlantInstance instance : candidates) {
            Vector3dc foot = instance.foot();
            if (frame.projection().isVisible(foot, 1.2 * instance.height())) {
                field.at(foot, wind);
                instances
                        .put((float) (foot.x() - camera.x()))
                        .put((float) (foot.y() - camera.y()))
                        .put((float) (foot.z() - camera.z()))
                        .put((float) instance.height());
                instances.put((float) wind.x).put((float) wind.z).put((float) instance.seed());
                count++;
            }
        }
        if (count > 0) {
            meshes.computeIfAbsent(
                            plant,
                            unused -> resources.add(VertexArray.of(
                                            PlantMesh.LAYOUT, plant.vertices(), VertexArray.quadIndices(plant.quads()))
                                    .withInstances(INSTANCE_LAYOUT)))
                    .drawInstances(6 * plant.quads(), instances.array(), count);
        }
    }

    @Override
    public void close() {
        resources.close();
    }
}
