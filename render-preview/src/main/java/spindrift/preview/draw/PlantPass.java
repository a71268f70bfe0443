package spindrift.preview.draw;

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
import spindrift.preview.coast.Terrain;
import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Variants;
import spindrift.preview.plant.Plant;
import spindrift.preview.plant.Planting;
import spindrift.preview.plant.Stand;
import spindrift.preview.scenery.Land;
import spindrift.preview.wind.WindField;

/** Draws the trees and the grass, each in the wind that blows where it stands. */
final class PlantPass implements GlObject {
    /** A tree is drawn from this height on the screen, and with all its twigs from the second, in pixels. */
    private static final double FEWEST_PIXELS = 2.5;

    private static final double DETAIL_PIXELS = 34;

    /** A plant's foot from the eye and its height; the wind along x and z, and its random number. */
    private static final List<Integer> INSTANCE = List.of(4, 3);

    private final Owner owner = new Owner();
    private final Variants shader = owner.own(new Variants("plant.vert", "plant.frag"));
    private final Map<Plant, Geometry> shapes = new HashMap<>();

    void draw(Scene scene) {
        scene.world().scenery().land().ifPresent(land -> draw(scene, land));
    }

    private void draw(Scene scene, Land land) {
        Plants plants = land.coast().get(Coast.PLANTS);
        Program program = scene.applyTo(shader.use());
        for (int level = 0; level < Plants.LEVELS.size(); level++) {
            Plants.Level joint = Plants.LEVELS.get(level);
            program.set(
                    "joints[" + level + "]", Math.toRadians(plants.get(joint.range())), plants.get(joint.elasticity()));
        }
        program.set("flutter", plants.get(Plants.FLUTTER));

        Lens lens = scene.lens();
        Vector3dc eye = lens.position();
        ToDoubleFunction<Stand> pixels = stand -> stand.height() / (stand.foot().distance(eye) * lens.pixelAngle());
        Map<Boolean, List<Stand>> trees = land.trees().stream()
                .filter(stand -> pixels.applyAsDouble(stand) > FEWEST_PIXELS)
                .collect(Collectors.partitioningBy(stand -> pixels.applyAsDouble(stand) > DETAIL_PIXELS));
        trees.forEach((near, stands) -> draw(scene, near ? Plant.TREE : Plant.FAR_TREE, stands));
        Terrain terrain = land.shore().terrain();
        if (land.shore().distance(eye.x(), eye.z()) < Planting.GRASS_REACH
                && eye.y() < terrain.height(eye.x(), eye.z()) + Planting.GRASS_REACH) {
            draw(scene, Plant.TUFT, Planting.grass(terrain, plants.get(Plants.GRASS), eye));
        }
    }

    private void draw(Scene scene, Plant plant, List<Stand> stands) {
        WindField field = scene.world().fleet().air().field();
        Vector3dc eye = scene.lens().position();
        FloatBuffer instances = FloatBuffer.allocate(7 * stands.size());
        Vector3d wind = new Vector3d();
        int count = 0;
        for (Stand stand : stands) {
            Vector3dc foot = stand.foot();
            if (scene.lens().sees(foot, 1.2 * stand.height())) {
                field.at(foot, wind);
                instances
                        .put((float) (foot.x() - eye.x()))
                        .put((float) (foot.y() - eye.y()))
                        .put((float) (foot.z() - eye.z()))
                        .put((float) stand.height());
                instances.put((float) wind.x).put((float) wind.z).put((float) stand.seed());
                count++;
            }
        }
        if (count > 0) {
            shapes.computeIfAbsent(
                            plant,
                            unused -> owner.own(
                                    Geometry.of(Plant.LAYOUT, plant.vertices(), Geometry.quadIndices(plant.quads()))
                                            .withInstances(INSTANCE)))
                    .drawInstances(6 * plant.quads(), instances.array(), count);
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
