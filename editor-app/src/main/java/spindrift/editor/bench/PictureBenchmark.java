package spindrift.editor.bench;

import java.math.BigDecimal;
import java.util.List;
import spindrift.presets.Preset;
import spindrift.presets.form.ValueType;
import spindrift.preview.Quality;
import spindrift.renderer.Renderer;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.renderer.preview.DynamicResolution;
import spindrift.renderer.preview.Upscaler;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;
import tools.jackson.databind.node.ObjectNode;

/** Measures how close the moving picture of the {@code editor} benchmark is to the finished still of the same moment. */
public final class PictureBenchmark {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;
    private static final List<Double> TIMES = List.of(10.0, 20.0, 30.0);

    private PictureBenchmark() {}

    /** Returns the PSNR, in dB: at half scale for each quality that a slow machine uses, and at the least scale. */
    public static ObjectNode measure() throws NoGlException {
        try (Renderer renderer = Renderer.open()) {
            return ValueType.JSON
                    .objectNode()
                    .put("draftPsnrDb", psnr(renderer, Quality.DRAFT, 0.5))
                    .put("normalPsnrDb", psnr(renderer, Quality.NORMAL, 0.5))
                    .put("leastScalePsnrDb", psnr(renderer, Quality.DRAFT, DynamicResolution.MIN_SCALE));
        }
    }

    private static BigDecimal psnr(Renderer renderer, Quality quality, double scale) {
        double error = TIMES.stream()
                .mapToDouble(time -> meanSquaredError(renderer, quality, scale, time))
                .average()
                .orElseThrow();
        return BenchStatistics.of(10 * Math.log10(255 * 255 / error));
    }

    private static double meanSquaredError(Renderer renderer, Quality quality, double scale, double time) {
        Preset preset = Preset.defaults().with(Preset.SHIPS, BenchPresets.ships(3));
        SceneAssets assets = SceneAssets.of(preset);
        Camera camera = CameraMode.ORBIT.camera();
        World world = new World(preset, quality, time);
        FrameSettings scaled = FrameSettings.plain(camera, WIDTH, HEIGHT).scaled(scale);
        ArgbImage drawn = new ArgbImage(scaled.width(), scaled.height());
        renderer.draw(world, assets, scaled);
        renderer.read(drawn);
        ArgbImage moving = new ArgbImage(WIDTH, HEIGHT);
        new Upscaler(drawn, moving).run();
        world.setQuality(Quality.NORMAL);
        ArgbImage still = renderer.still(world, assets, FrameSettings.plain(camera, WIDTH, HEIGHT));

        double sum = 0;
        for (int i = 0; i < still.pixels().length; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = ((moving.pixels()[i] >> shift) & 255) - ((still.pixels()[i] >> shift) & 255);
                sum += difference * difference;
            }
        }
        return sum / (3.0 * still.pixels().length);
    }
}
