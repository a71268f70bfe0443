package spindrift.renderer.camera;

import org.joml.Vector3d;
import spindrift.presets.Preset;
import spindrift.presets.wind.Listener;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.preview.Quality;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sound.ListenerPose;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;

/**
 * Attaches a world's listener to a camera, if its preset asks for that. The wind that is heard is the wind that blows, so
 * the viewport and every export must do this alike.
 */
public final class CameraListener {
    private CameraListener() {}

    /** Creates the world at a time, as it is when it has been heard from a camera all along. */
    public static World createWorld(
            Preset preset, WorldAssets assets, Quality quality, double time, SeekMode mode, Camera camera) {
        World world = World.unsimulated(preset, assets, quality, time);
        attach(world, camera);
        world.seek(preset, time, mode);
        return world;
    }

    /** Makes the listener follow a camera from the next step. */
    public static void attach(World world, Camera camera) {
        world.sound().setCamera(() -> {
            CameraPose pose = CameraPose.ignoringWater(camera, world);
            return new ListenerPose(pose.position(), pose.orientation().transform(new Vector3d(0, 0, -1)));
        });
    }

    public static boolean isUsedBy(Preset preset) {
        return preset.get(Preset.WIND).get(Wind.SOUND).get(WindSound.LISTENER) == Listener.CAMERA;
    }
}
