package spindrift.pipeline.bake.playback;

import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;

/** Reads one wave set's frames, converts them to Spindrift's axes and metres, and caches them while memory allows. */
final class BakedFrameReader {
    private final Path folder;
    private final Manifest.WaveSet set;
    private final Matrix3d toSpindrift;
    private final Map<Integer, SoftReference<float[]>> cache = new ConcurrentHashMap<>();

    BakedFrameReader(Path folder, Manifest.WaveSet set, TargetEngine engine) {
        this.folder = folder;
        this.set = set;
        toSpindrift = engine.matrix().invert();
    }

    /** Reads every frame, so that a bake with a missing frame is rejected before playback. */
    void validateFrames() throws AssetException {
        for (int frame = 0; frame < set.frames(); frame++) {
            read(frame);
        }
    }

    float[] frame(int index) {
        SoftReference<float[]> reference = cache.get(index);
        float[] texels = reference == null ? null : reference.get();
        try {
            return texels != null ? texels : read(index);
        } catch (AssetException e) {
            throw new IllegalStateException("The bake has changed on disk: " + e.getMessage(), e);
        }
    }

    private float[] read(int index) throws AssetException {
        Path file = folder.resolve(set.file(index));
        try {
            float[] texels = decode(ImageFiles.read(file.toString(), new ImageLimits(set.size(), 4)));
            cache.put(index, new SoftReference<>(texels));
            return texels;
        } catch (AssetException e) {
            throw new AssetException(file + ": " + e.getMessage(), e);
        }
    }

    private float[] decode(FloatImage image) throws AssetException {
        if (image.width() != set.size()
                || image.height() != set.size()
                || image.channels().size() != 4) {
            throw new AssetException("it must be an RGBA image of " + set.size() + "×" + set.size());
        }
        float[] texels = new float[4 * set.size() * set.size()];
        Vector3d displacement = new Vector3d();
        for (int texel = 0; texel < texels.length / 4; texel++) {
            for (int axis = 0; axis < 3; axis++) {
                displacement.setComponent(
                        axis,
                        set.offset().get(axis)
                                + set.scale().get(axis) * image.channel(axis).values()[texel]);
            }
            if (!toSpindrift.transform(displacement).isFinite()) {
                throw new AssetException("it contains values that are not finite");
            }
            for (int axis = 0; axis < 3; axis++) {
                texels[4 * texel + axis] = (float) displacement.get(axis);
            }
            texels[4 * texel + 3] = image.channel(3).values()[texel];
        }
        return texels;
    }
}
