package spindrift.pipeline.bake;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.simulation.sea.BakedFrames;
import spindrift.simulation.sea.LoopingCascade;
import spindrift.simulation.threads.Threads;

/** The images of one wave set: its displacement frames, its normal maps, and the atlases of both. */
final class WaveSetImages {
    private final BakeSettings settings;
    private final BakedFrames bakedFrames;
    private final int size;
    private final ImageFormat format;
    private final TargetEngine engine;
    private final Manifest.WaveSet entry;

    /** {@code folder} is empty or ends in a slash. */
    WaveSetImages(LoopingCascade loop, String folder, BakeSettings settings) {
        this.settings = settings;
        bakedFrames = loop.bakedFrames();
        size = settings.size();
        format = settings.get(BakeSettings.FORMAT);
        engine = settings.get(BakeSettings.ENGINE);
        entry = new WaveSetLayout(loop, folder, settings).toManifest();
    }

    Manifest.WaveSet entry() {
        return entry;
    }

    /** Returns the frames in the requested range. */
    List<OutputFile> frames() {
        List<OutputFile> outputs = new ArrayList<>();
        IntStream.range(0, bakedFrames.frames()).filter(settings::includes).forEach(frame -> {
            outputs.add(new OutputFile(
                    entry.file(frame), frameBytes(), () -> displacement(frame).encode()));
            entry.normals()
                    .ifPresent(files -> outputs.add(new OutputFile(
                            Manifest.numbered(files, frame),
                            normalBytes(),
                            () -> normals(frame).encode())));
        });
        return outputs;
    }

    /** Returns the atlas pages whose first frame is in the requested range. */
    List<OutputFile> pages() {
        List<OutputFile> outputs = new ArrayList<>();
        entry.atlas().ifPresent(atlas -> {
            outputs.addAll(pages(atlas, atlas.files(), frameBytes(), this::displacement));
            atlas.normals().ifPresent(files -> outputs.addAll(pages(atlas, files, normalBytes(), this::normals)));
        });
        return outputs;
    }

    private List<OutputFile> pages(Manifest.Atlas atlas, String files, long bytesEach, IntFunction<TexelImage> image) {
        int cells = atlas.columns() * atlas.rows();
        return IntStream.range(0, atlas.pages())
                .filter(page -> settings.includes(page * cells))
                .mapToObj(page -> {
                    int count = Math.min(cells, bakedFrames.frames() - page * cells);
                    return new OutputFile(
                            Manifest.numbered(files, page),
                            count * bytesEach,
                            () -> page(atlas, count, cell -> image.apply(page * cells + cell))
                                    .encode());
                })
                .toList();
    }

    private TexelImage page(Manifest.Atlas atlas, int count, IntFunction<TexelImage> image)
            throws InterruptedException {
        int pitch = size + 2 * atlas.gutter();
        TexelImage page = image.apply(0).blank(atlas.columns() * pitch, atlas.rows() * pitch);
        for (int cell = 0; cell < count; cell++) {
            Threads.throwIfInterrupted();
            page.copyTile(
                    image.apply(cell), cell % atlas.columns() * pitch, cell / atlas.columns() * pitch, atlas.gutter());
        }
        return page;
    }

    private TexelImage displacement(int frame) {
        float[] texels = bakedFrames.frame().apply(frame);
        Matrix3d toEngine = engine.matrix();
        Vector3d offset = new Vector3d();
        return new TexelImage(format, size, size, 4).fill((column, row, channel) -> {
            int at = 4 * (row * size + column);
            if (channel == 3) {
                return texels[at + 3];
            }
            toEngine.transform(texels[at], texels[at + 1], texels[at + 2], offset);
            return (offset.get(channel) - entry.offset().get(channel))
                    / entry.scale().get(channel);
        });
    }

    /** Returns the tangent-space normal map of this set alone. */
    private TexelImage normals(int frame) {
        float[] texels = bakedFrames.frame().apply(frame);
        double twoTexels = 2 * bakedFrames.band().tileSize() / size;
        double green = engine.axes().normalGreen().equals("up") ? -1 : 1;
        return new TexelImage(format.normalMapFormat(), size, size, 3).fill((column, row, channel) -> {
            Vector3d alongX = offset(texels, column + 1, row)
                    .sub(offset(texels, column - 1, row))
                    .add(twoTexels, 0, 0);
            Vector3d alongZ = offset(texels, column, row + 1)
                    .sub(offset(texels, column, row - 1))
                    .add(0, 0, twoTexels);
            Vector3d normal = alongZ.cross(alongX).normalize();
            // Where a crest folds over, its underside would point down.
            double component =
                    switch (channel) {
                        case 0 -> normal.x;
                        case 1 -> green * normal.z;
                        default -> Math.abs(normal.y);
                    };
            return 0.5 + 0.5 * component;
        });
    }

    private Vector3d offset(float[] texels, int column, int row) {
        int at = 4 * ((row & (size - 1)) * size + (column & (size - 1)));
        return new Vector3d(texels[at], texels[at + 1], texels[at + 2]);
    }

    private long frameBytes() {
        return bytes(format, 4);
    }

    private long normalBytes() {
        return bytes(format.normalMapFormat(), 3);
    }

    private long bytes(ImageFormat stored, int channels) {
        return bakedFrames.heightVariance() == 0 ? 0 : Math.round(channels * stored.typicalBytes() * size * size);
    }
}
