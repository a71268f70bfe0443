package spindrift.pipeline.pictures;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import spindrift.pipeline.bake.HalfFloat;
import spindrift.renderer.Renderer;
import spindrift.renderer.codecs.TinyExrEncoder;
import spindrift.renderer.post.RadianceImage;
import spindrift.simulation.world.World;

/** The file format of a rendered picture. */
public enum PictureFormat {
    /** The finished picture in 8-bit sRGB. */
    PNG("PNG"),

    /** Linear radiance times the exposure in half floats, with no bloom, tone curve or overlays. */
    EXR("Linear EXR");

    private static final int RGBA = 4;
    private static final int ALPHA = 3;

    private final String label;

    PictureFormat(String label) {
        this.label = label;
    }

    /** Returns EXR for a file with that extension, and else PNG. */
    public static PictureFormat of(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + EXR.extension()) ? EXR : PNG;
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Renders a still of a world, and returns the bytes of its file. */
    byte[] render(Renderer renderer, World world, PictureRequest request) throws IOException {
        return switch (this) {
            case PNG ->
                renderer.still(world, request.assets(), request.settings()).toPng();
            case EXR -> toExr(renderer.linearStill(world, request.assets(), request.settings()));
        };
    }

    private static byte[] toExr(RadianceImage image) throws IOException {
        short[] halves = new short[RGBA * image.width() * image.height()];
        for (int i = 0; i < halves.length; i++) {
            int pixel = i / RGBA;
            int channel = i % RGBA;
            float value = channel == ALPHA ? 1 : image.get(pixel % image.width(), pixel / image.width(), channel);
            halves[i] = HalfFloat.of(value);
        }
        return TinyExrEncoder.rgba(halves, image.width(), image.height());
    }

    @Override
    public String toString() {
        return label;
    }
}
