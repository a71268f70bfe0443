package spindrift.pipeline.pictures;

import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.renderer.Renderer;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.CameraListener;
import spindrift.renderer.frame.FrameSettings;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;

/** What to render: a preset, a time in seconds, and how it is viewed. */
public record PictureRequest(Preset preset, SceneAssets assets, Quality quality, double time, FrameSettings settings) {
    World world() {
        return CameraListener.createWorld(preset, assets.world(), quality, time, SeekMode.NORMAL, settings.camera());
    }

    /** Renders the finished picture at its time. */
    public ArgbImage still(Renderer renderer) {
        return renderer.still(world(), assets, settings);
    }
}
