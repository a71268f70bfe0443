package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.pipeline.bake.playback.LoadedBake;
import spindrift.pipeline.pictures.FrameSequence;
import spindrift.pipeline.pictures.Mp4Writer;
import spindrift.pipeline.pictures.PictureFormat;
import spindrift.pipeline.pictures.PictureRequest;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.form.ValueType;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Layers;
import spindrift.presets.water.Water;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.io.AssetException;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "render", description = "Renders one picture or a sequence, after letting the foam and ships settle.")
final class RenderCommand extends PresetCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "F.png",
            description =
                    "The picture to write, a .png or a linear .exr; with --seconds, the base name of the frames, or an .mp4.")
    private Path output = Path.of("");

    @Option(
            names = "--camera",
            paramLabel = "NAME",
            description = "orbit (the default), deck, chase, aerial, down, shore, fixed, underwater or waterline.")
    private CameraMode cameraMode = CameraMode.ORBIT;

    @Option(
            names = "--layer",
            paramLabel = "NAME",
            description = {
                "A single layer: diffuse, specular, normal, reflection, tint, refraction, sss or foam.",
                "Or a debug view: grid, cascades, foam-density, depth, lod, wavefronts or sky-occlusion. Default: all."
            })
    private DisplayMode displayMode = DisplayMode.ALL;

    @Option(
            names = "--without",
            paramLabel = "LAYER",
            split = ",",
            description = "Layers to switch off, separated by commas.")
    private List<Layer> without = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = PictureSize.Parser.class,
            description = "The size in pixels. Default: 1280x720.")
    private PictureSize size = new PictureSize(1280, 720);

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Seconds.class,
            description = "Render a sequence of this length, starting at --time.")
    private double seconds;

    @Option(names = "--fps", paramLabel = "N", converter = Rate.class, description = "Frames per second. Default: 30.")
    private double rate = 30;

    @Option(
            names = "--overlay",
            paramLabel = "NAME",
            split = ",",
            description =
                    "Overlays to draw, separated by commas: physics, wind, emitters, zones, spawners or probe-boxes.")
    private List<Overlay> overlays = new ArrayList<>();

    @Option(names = "--bake", paramLabel = "DIR", description = "Play this bake instead of the live sea.")
    private Optional<Path> bake = Optional.empty();

    @Mixin
    private final SeaOptions sea = new SeaOptions();

    @Mixin
    private final TimeOption time = new TimeOption();

    @Override
    void run(Opened opened, Console console)
            throws NoGlException, BadInputException, Mp4Writer.NoFfmpegException, InterruptedException {
        PictureFormat format = PictureFormat.of(output);
        OptionParsers.requireOutput(output, seconds > 0 && FrameSequence.isMovie(output) ? "mp4" : format.extension());
        if (format == PictureFormat.EXR && !overlays.isEmpty()) {
            throw new BadInputException(output + ": an EXR holds only the scene's light. Write a .png for --overlay");
        }
        Preset preset = switchedOff(sea.applyTo(opened.preset()));
        FrameSettings settings = new FrameSettings(
                cameraMode.camera(),
                displayMode,
                new OverlaySettings(-1, -1, Set.copyOf(overlays), Set.of()),
                size.width(),
                size.height());
        FrameSequence sequence = new FrameSequence(
                new PictureRequest(preset, assets(preset, console), sea.quality(), time.seconds(), settings),
                seconds,
                rate);
        CameraPose camera;
        try {
            camera = sequence.write(output, seconds > 0 ? console.progress() : done -> {});
        } catch (Mp4Writer.NoFfmpegException e) {
            throw e;
        } catch (IOException e) {
            throw BadInputException.notWritten(output, e);
        }
        if (wantsJson()) {
            console.json(ValueType.JSON
                    .objectNode()
                    .put("file", output.toString())
                    .put("width", size.width())
                    .put("height", size.height())
                    .put("frames", sequence.frames())
                    .set("camera", json(camera)));
        }
    }

    private static ObjectNode json(CameraPose camera) {
        ObjectNode json = ValueType.JSON.objectNode();
        Vector3dc position = camera.position();
        Quaterniondc rotation = camera.orientation();
        json.putArray("position").add(position.x()).add(position.y()).add(position.z());
        json.putArray("rotation")
                .add(rotation.x())
                .add(rotation.y())
                .add(rotation.z())
                .add(rotation.w());
        return json.put("fieldOfView", Math.toDegrees(camera.fieldOfView()));
    }

    private SceneAssets assets(Preset preset, Console console) throws BadInputException {
        SceneAssets assets = console.assets(preset);
        try {
            return bake.isPresent() ? assets.withBake(LoadedBake.open(bake.get())) : assets;
        } catch (AssetException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    private Preset switchedOff(Preset preset) {
        Layers layers = preset.get(Preset.WATER).get(Water.LAYERS);
        for (Layer layer : without) {
            layers = layers.with(Layers.of(layer), false);
        }
        return preset.with(Preset.WATER, preset.get(Preset.WATER).with(Water.LAYERS, layers));
    }

    static final class Seconds implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return OptionParsers.number(text, FrameSequence.SECONDS);
        }
    }

    static final class Rate implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return OptionParsers.number(text, FrameSequence.FRAMES_PER_SECOND);
        }
    }
}
