package spindrift.preview.bake;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import spindrift.preview.Threads;
import spindrift.preview.flipbook.Engine;
import spindrift.preview.flipbook.Manifest;
import spindrift.preview.sea.Loop;
import spindrift.preview.sea.Reel;

/** The pictures of one set: its frames, their normals, and the atlases of both. */
final class SetPictures {
    private final BakeSettings settings;
    private final Reel reel;
    private final int size;
    private final PictureFormat format;
    private final Engine engine;
    private final Manifest.WaveSet entry;

    /** {@code folder} is empty or ends in a slash. */
    SetPictures(Loop loop, String folder, BakeSettings settings) {
        this.settings = settings;
        reel = loop.reel();
        size = settings.size();
        format = settings.get(BakeSettings.FORMAT);
        engine = settings.get(BakeSettings.ENGINE);
        entry = new SetEntry(loop, folder, settings).toManifest();
    }

    Manifest.WaveSet entry() {
        return entry;
    }

    /** The frames that the settings ask for. */
    List<Output> frames() {
        List<Output> outputs = new ArrayList<>();
        IntStream.range(0, reel.frames()).filter(settings::includes).forEach(frame -> {
            outputs.add(new Output(
                    entry.file(frame), frameBytes(), () -> displacement(frame).toFile()));
            entry.normals()
                    .ifPresent(files -> outputs.add(new Output(
                            Manifest.numbered(files, frame),
                            normalBytes(),
                            () -> normals(frame).toFile())));
        });
        return outputs;
    }

    /** The pages of the atlases whose first frames the settings ask for. */
    List<Output> pages() {
        List<Output> outputs = new ArrayList<>();
        entry.atlas().ifPresent(atlas -> {
            outputs.addAll(pages(atlas, atlas.files(), frameBytes(), this::displacement));
            atlas.normals().ifPresent(files -> outputs.addAll(pages(atlas, files, normalBytes(), this::normals)));
        });
        return outputs;
    }

    private List<Output> pages(Manifest.Atlas atlas, String files, long bytesEach, IntFunction<Texels> picture) {
        int cells = atlas.columns() * atlas.rows();
        return IntStream.range(0, atlas.pages())
                .filter(page -> settings.includes(page * cells))
                .mapToObj(page -> {
                    int count = Math.min(cells, reel.frames() - page * cells);
                    return new Output(
                            Manifest.numbered(files, page),
                            count * bytesEach,
                            () -> page(atlas, count, cell -> picture.apply(page * cells + cell))
                                    .toFile());
                })
                .toList();
    }

    private Texels page(Manifest.Atlas atlas, int count, IntFunction<Texels> picture) throws InterruptedException {
        int pitch = size + 2 * atlas.gutter();
        Texels page = picture.apply(0).blank(atlas.columns() * pitch, atlas.rows() * pitch);
        for (int cell = 0; cell < count; cell++) {
            Threads.giveUpIfInterrupted();
            page.place(
                    picture.apply(cell),
                    cell % atlas.columns() * pitch,
                    cell / atlas.columns() * pitch,
                    atlas.gutter());
        }
        return page;
    }

    private Texels displacement(int frame) {
        float[] texels = reel.frame().apply(frame);
        Matrix3d toEngine = engine.matrix();
        Vector3d moved = new Vector3d();
        return new Texels(format, size, size, 4).fill((column, row, channel) -> {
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
    private Texels normals(int frame) {
        float[] texels = reel.frame().apply(frame);
        double twoTexels = 2 * reel.band().tile() / size;
        double green = engine.axes().normalGreen().equals("up") ? -1 : 1;
        return new Texels(format.ofNormals(), size, size, 3).fill((column, row, channel) -> {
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

    private long bytes(PictureFormat stored, int channels) {
        return reel.heightVariance() == 0 ? 0 : Math.round(channels * stored.usualBytes() * size * size);
    }
}
