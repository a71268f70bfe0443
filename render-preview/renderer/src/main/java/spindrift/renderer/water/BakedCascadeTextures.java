package spindrift.renderer.water;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.TextureArray;
import spindrift.renderer.gl.UploadOnChange;
import spindrift.simulation.sea.BakedFrames;
import spindrift.simulation.sea.CascadeBand;

/** The two frames of each set of a bake that {@code bake.glsl} is blending. */
final class BakedCascadeTextures implements GlObject {
    private static final int RING = 2;

    private final GlResources resources = new GlResources();
    private final List<TextureArray> rings = new ArrayList<>();
    private final List<UploadOnChange<Frame>> layers = new ArrayList<>();
    private List<BakedFrames> bakedCascades = List.of();
    private double time;

    private record Frame(BakedFrames bakedFrames, int index) {}

    void update(List<BakedFrames> cascades, double now) {
        bakedCascades = cascades;
        time = now;
        for (int set = 0; set < bakedCascades.size(); set++) {
            if (set == rings.size()) {
                addRing();
            }
            // The weight is a uniform, so a change of it needs no upload.
            BakedFrames bakedFrames = bakedCascades.get(set).withWeight(1);
            int first = (int) bakedFrames.frameAt(time);
            for (int index = first; index < first + RING; index++) {
                layers.get(RING * set + index % RING).set(new Frame(bakedFrames, index % bakedFrames.frames()));
            }
        }
    }

    private void addRing() {
        TextureArray ring = resources.add(new TextureArray(RING));
        rings.add(ring);
        for (int layer = 0; layer < RING; layer++) {
            layers.add(new UploadOnChange<>(frame -> ring.upload(
                    frame.index % RING,
                    frame.bakedFrames.band().size(),
                    frame.bakedFrames.frame().apply(frame.index))));
        }
    }

    void applyTo(ShaderProgram program) {
        if (bakedCascades.isEmpty()) {
            program.allowUnset("bakedFrames", "bakedSets", "bakedTimes");
            return;
        }
        for (int slot = 0; slot < CascadeBand.COUNT; slot++) {
            int set = Math.min(slot, bakedCascades.size() - 1);
            BakedFrames bakedFrames = bakedCascades.get(set);
            String index = "[" + slot + "]";
            program.set("bakedFrames" + index, rings.get(set));
            program.set("bakedTimes" + index, bakedFrames.frameAt(time) / bakedFrames.frames() * bakedFrames.period());
            program.set("bakedSets" + index + ".tile", bakedFrames.band().tileSize());
            program.set("bakedSets" + index + ".period", bakedFrames.period());
            program.set("bakedSets" + index + ".frames", bakedFrames.frames());
            // Loaded frames are in metres already.
            program.set("bakedSets" + index + ".offset", new Vector3d(0));
            program.set("bakedSets" + index + ".scale", new Vector3d(bakedFrames.weight()));
        }
    }

    @Override
    public void close() {
        resources.close();
    }
}
