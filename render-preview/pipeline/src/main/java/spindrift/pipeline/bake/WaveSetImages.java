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

/** The pictures of one set: its frames, their normals, and the atlases of both. */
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

    /** The frames that the settings ask for. */
    List<OutputFile> frames() {
        List<OutputFile> outputs = new ArrayList<>();
        IntStream.range(0, bakedFrames.frames()).filter(settings::includes).forEach(frame -> {
            outputs.add(new OutputFile(
                    entry.file(frame), frameBytes(), () -> displacement(frame).toFile()));
            entry.normals()
                    .ifPresent(files -> outputs.add(new OutputFile(
                            Manifest.numbered(files, frame),
                            normalBytes(),
                            () -> normals(frame).toFile())));
        });
        return outputs;
    }

    /** The pages of the atlases whose first frames the settings ask for. */
    List<OutputFile> pages() {
        List<OutputFile> outputs = new ArrayList<>();
        entry.atlas().ifPresent(atlas -> {
            outputs.addAll(pages(atlas, atlas.files(), frameBytes(), this::displacement));
            atlas.normals().ifPresent(files -> outputs.addAll(pages(atlas, files, normalBytes(), this::normals)));
        });
        return outputs;
    }

    private List<OutputFile> pages(
            Manifest.Atlas atlas, String files, long bytesEach, IntFunction<TexelImage> picture) {
        int cells = atlas.columns() * atlas.rows();
        return IntStream.range(0, atlas.pages())
                .filter(page -> settings.includes(page * cells))
                .mapToObj(page -> {
                    int count = Math.min(cells, bakedFrames.frames() - page * cells);
                    return new OutputFile(
                            Manifest.numbered(files, page),
                            count * bytesEach,
                            () -> page(atlas, count, cell -> picture.apply(page * cells + cell))
                                    .toFile());
                })
                .toList();
    }

    private TexelImage page(Manifest.Atlas atlas, int count, IntFunction<TexelImage> picture)
            throws InterruptedException {
        int pitch = size + 2 * atlas.gutter();
        TexelImage page = picture.apply(0).blank(atlas.columns() * pitch, atlas.rows() * pitch);
        for (int cell = 0; cell < count; cell++) {
            Threads.throwIfInterrupted();
            page.place(
                    picture.apply(cell),
                    cell % atlas.columns() * pitch,
                    cell / atlas.columns() * pitch,
                    atlas.gutter());
        }
        return page;
    }

    private TexelImage displacement(int frame) {
        float[] texels = bakedFrames.frame().apply(frame);
        Matrix3d toEngine = engine.matrix();
        Vector3d moved = new Vector3d();
        return new TexelImage(format, size, size, 4).fill((column, row, channel) -> {
            int at = 4 * (row * size + column);
            if (channel == 3) {
                return texels[at + 3];
            }
            toEngine.transform(texels[at], texels[at + 1], texels[at + 2], moved);
            return (moved.get(channel) - entry.offset().get(channel))
                    / entry.scale().get(channel);
        });
    }

    /** In tangent space, of the surface that this set alone would make. */
    private TexelImage normals(int frame) {
        float[] texels = bakedFrames.frame().apply(frame);
        double twoTexels = 2 * bakedFrames.band().tileSize() / size;
        double green = engine.axes().normalGreen().equals("up") ? -1 : 1;
        return new TexelImage(format.ofNormals(), size, size, 3).fill((column, row, channel) -> {
            Vector3d alongX = moved(texels, column + 1, row)
                    .sub(moved(texels, column - 1, row))
                    .add(twoTexels, 0, 0);
            Vector3d alongZ = moved(texels, column, row + 1)
                    .sub(moved(texels, column, row - 1))
                    .add(0, 0, twoTexels);
            Vector3d normal = alongZ.cross(alongX).normalize();
            // Where a crest folds over, its underside would point down.
            double part =
                    switch (channel) {
                        case 0 -> normal.x;
                        case 1 -> green * normal.z;
                        default -> Math.abs(normal.y);
                    };
            return 0.5 + 0.5 * part;
        });
    }

    private Vector3d moved(float[] texels, int column, int row) {
        int at = 4 * ((row & (size - 1)) * size + (column & (size - 1)));
        return new Vector3d(texels[at], texels[at + 1], texels[at + 2]);
    }

    private long frameBytes() {
        return bytes(format, 4);
    }

    private long normalBytes() {
        return bytes(format.ofNormals(), 3);
    }

    private long bytes(ImageFormat stored, int channels) {
        return bakedFrames.heightVariance() == 0 ? 0 : Math.round(channels * stored.usualBytes() * size * size);
    }
}
