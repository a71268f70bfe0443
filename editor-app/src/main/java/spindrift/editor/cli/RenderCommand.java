package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.presets.Layer;
import spindrift.presets.Layers;
import spindrift.presets.Preset;
import spindrift.presets.Water;
import spindrift.presets.file.FileTrouble;
import spindrift.presets.file.Opened;
import spindrift.presets.file.WholeFile;
import spindrift.presets.form.Kind;
import spindrift.presets.form.Span;
import spindrift.preview.draw.Display;
import spindrift.preview.draw.Marks;
import spindrift.preview.draw.Overlay;
import spindrift.preview.draw.Renderer;
import spindrift.preview.draw.Shot;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.world.View;
import spindrift.preview.world.World;

@Command(name = "render", description = "Draws one picture, with its foam developed and its ships settled.")
final class RenderCommand extends PresetCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "F.png",
            description = "The picture to write.")
    private Path output = Path.of("");

    @Option(
            names = "--camera",
            paramLabel = "NAME",
            description = "orbit (the default), deck, chase, aerial, down or shore.")
    private View view = View.ORBIT;

    @Option(
            names = "--layer",
            paramLabel = "NAME",
            description = {
                "One layer alone: diffuse, specular, normal, reflection, tint, refraction, sss or foam.",
                "Or a debug view: grid, cascades, foam-density, depth or lod. Default: all."
            })
    private Display display = Display.ALL;

    @Option(names = "--without", paramLabel = "LAYER", split = ",", description = "Layers to switch off.")
    private List<Layer> without = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = SizeReader.class,
            description = "In pixels. Default: 1280x720.")
    private Size size = new Size(1280, 720);

    @Option(
            names = "--overlay",
            paramLabel = "NAME",
            split = ",",
            description = "Draw over the picture: physics, wind, emitters or zones.")
    private List<Overlay> overlays = new ArrayList<>();

    @Mixin
    private final SeaOptions sea = new SeaOptions();

    @Mixin
    private final TimeOption time = new TimeOption();

    private record Size(int width, int height) {}

    @Override
    void run(Opened opened, Console console) throws NoGlException, BadInputException {
        Options.requireOutput(output, "png");
        try (Renderer renderer = new Renderer()) {
            Preset preset = switchedOff(sea.applyTo(opened.preset()));
            World world = new World(preset, console.scenery(preset), sea.quality(), time.seconds());
            WholeFile.write(
                    output,
                    renderer.still(
                                    world,
                                    new Shot(
                                            view.camera(),
                                            display,
                                            new Marks(-1, Set.copyOf(overlays)),
                                            size.width,
                                            size.height))
                            .toPng());
        } catch (IOException e) {
            throw new BadInputException(output + ": not written: " + FileTrouble.explain(e));
        }
        if (wantsJson()) {
            console.json(Kind.JSON
                    .objectNode()
                    .put("file", output.toString())
                    .put("width", size.width)
                    .put("height", size.height));
        }
    }

    private Preset switchedOff(Preset preset) {
        Layers layers = preset.get(Preset.WATER).get(Water.LAYERS);
        for (Layer layer : without) {
            layers = layers.with(Layers.of(layer), false);
        }
        return preset.with(Preset.WATER, preset.get(Preset.WATER).with(Water.LAYERS, layers));
    }

    static final class SizeReader implements CommandLine.ITypeConverter<Size> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,5})[xX×](\\d{1,5})");
        private static final Span PIXELS = new Span(1, 8192);

        @Override
        public Size convert(String text) {
            Matcher sides = FORM.matcher(text);
            if (sides.matches()) {
                Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
                if (PIXELS.contains(size.width) && PIXELS.contains(size.height)) {
                    return size;
                }
            }
            throw Options.refuse(text, "WIDTHxHEIGHT, such as 1920x1080, each from 1 to 8192");
        }
    }
}
