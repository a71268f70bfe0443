package spindrift.preview.draw;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.TextureStack;
import spindrift.preview.gl.Upload;
import spindrift.preview.sea.Band;
import spindrift.preview.sea.Reel;

/** The two frames of each set of a bake that {@code bake.glsl} is blending. */
final class BakedTextures implements GlObject {
    private static final int RING = 2;

    private final Owner owner = new Owner();
    private final List<TextureStack> rings = new ArrayList<>();
    private final List<Upload<Frame>> layers = new ArrayList<>();
    private List<Reel> reels = List.of();
    private double time;

    private record Frame(Reel reel, int index) {}

    void update(List<Reel> playing, double when) {
        reels = playing;
        time = when;
        for (int set = 0; set < reels.size(); set++) {
            if (set == rings.size()) {
                addRing();
            }
            Reel reel = reels.get(set);
            int first = (int) reel.frameAt(time);
            for (int index = first; index < first + RING; index++) {
                layers.get(RING * set + index % RING).require(new Frame(reel, index % reel.frames()));
            }
        }
    }

    private void addRing() {
        TextureStack ring = owner.own(new TextureStack(RING));
        rings.add(ring);
        for (int layer = 0; layer < RING; layer++) {
            layers.add(new Upload<>(frame -> ring.upload(
                    frame.index % RING,
                    frame.reel.band().size(),
                    frame.reel.frame().apply(frame.index))));
        }
    }

    void applyTo(Program program) {
        for (int slot = 0; !reels.isEmpty() && slot < Band.COUNT; slot++) {
            int set = Math.min(slot, reels.size() - 1);
            Reel reel = reels.get(set);
            String index = "[" + slot + "]";
            program.set("bakedFrames" + index, rings.get(set));
            program.set("bakedTimes" + index, reel.frameAt(time) / reel.frames() * reel.period());
            program.set("bakedSets" + index + ".tile", reel.band().tile());
            program.set("bakedSets" + index + ".period", reel.period());
            program.set("bakedSets" + index + ".frames", reel.frames());
            // A reel's frames are in metres already.
            program.set("bakedSets" + index + ".offset", new Vector3d(0));
            program.set("bakedSets" + index + ".scale", new Vector3d(1));
        }
    }

    @Override
    public void close() {
        owner.close();
    }
}
