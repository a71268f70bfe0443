package spindrift.pipeline.bake;

import java.io.IOException;
import java.nio.file.Path;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;

/** Small bakes for tests. */
public final class TestBakes {
    public static final BakeSettings SMALL = BakeSettings.FORM
            .defaults()
            .with(BakeSettings.QUALITY, Quality.DRAFT)
            .with(BakeSettings.LOOP, 0.5);

    private TestBakes() {}

    public static BakeExport plan(Preset preset, BakeSettings settings) {
        return new BakeExport(preset, SceneAssets.of(preset), settings);
    }

    public static Manifest write(Preset preset, BakeSettings settings, Path folder)
            throws IOException, InterruptedException {
        BakeExport bake = plan(preset, settings);
        bake.write(folder, done -> {});
        return bake.manifest();
    }
}
