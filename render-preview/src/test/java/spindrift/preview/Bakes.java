package spindrift.preview;

import java.io.IOException;
import java.nio.file.Path;
import spindrift.presets.Preset;
import spindrift.preview.bake.Bake;
import spindrift.preview.bake.BakeSettings;
import spindrift.preview.flipbook.Manifest;
import spindrift.preview.scenery.Scenery;

/** Small bakes for tests. */
public final class Bakes {
    public static final BakeSettings SMALL = BakeSettings.FORM
            .defaults()
            .with(BakeSettings.QUALITY, Quality.DRAFT)
            .with(BakeSettings.LOOP, 0.5);

    private Bakes() {}

    public static Bake plan(Preset preset, BakeSettings settings) {
        return new Bake(preset, Scenery.of(preset), settings);
    }

    public static Manifest write(Preset preset, BakeSettings settings, Path folder)
            throws IOException, InterruptedException {
        Bake bake = plan(preset, settings);
        bake.write(folder, done -> {});
        return bake.manifest();
    }
}
