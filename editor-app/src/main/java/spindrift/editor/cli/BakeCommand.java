package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.pipeline.bake.BakeExport;
import spindrift.pipeline.bake.BakeSettings;
import spindrift.pipeline.bake.ImageFormat;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.ValueType;
import spindrift.presets.io.FileErrors;

@Command(name = "bake", description = "Exports the sea as textures that a game engine plays with no FFT.")
final class BakeCommand extends PresetCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write. Replaces any earlier bake in the folder.")
    private Path output = Path.of("");

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description =
                    "godot, unity, unreal or blender. Default: spindrift, which keeps Spindrift's own axes and units.")
    private TargetEngine engine = TargetEngine.SPINDRIFT;

    @Option(names = "--keys", description = "Bake every key instead of one force.")
    private boolean everyKey;

    @Option(names = "--format", paramLabel = "NAME", description = "exr (the default), png16 or png8.")
    private ImageFormat format = ImageFormat.EXR;

    @Option(names = "--normals", description = "Write normal maps too.")
    private boolean normals;

    @Option(names = "--atlas", description = "Write each set as a flipbook atlas too.")
    private boolean atlas;

    @Option(names = "--sets", paramLabel = "2..4", description = "How many sets of waves. Default: 2.")
    private String sets = "2";

    @Option(names = "--tile", paramLabel = "0.5..4", description = "Multiplies the tiles' sizes.")
    private String tile = "1";

    @Option(names = "--loop", paramLabel = "0.5..8", description = "Multiplies the loops' lengths.")
    private String loop = "1";

    @Option(
            names = "--frames",
            paramLabel = "A-B",
            converter = Frames.class,
            description = "Write only frames A to B of each set, inclusive.")
    private Pair frames = BakeSettings.FORM.defaults().get(BakeSettings.FRAMES);

    @Option(names = "--estimate", description = "Print what would be written, and write nothing.")
    private boolean estimate;

    @Mixin
    private final SeaOptions sea = new SeaOptions();

    @Override
    void run(Opened opened, Console console) throws BadInputException, InterruptedException {
        BakeSettings settings = settings();
        Preset preset = sea.applyTo(opened.preset());
        BakeExport bake = new BakeExport(preset, console.assets(preset), settings);
        try {
            if (!estimate) {
                bake.write(output, console.progress());
            }
        } catch (IOException e) {
            throw new BadInputException(output + ": not baked: " + FileErrors.explain(e));
        }
        if (wantsJson()) {
            console.json(ValueType.JSON
                    .objectNode()
                    .put("folder", output.toString())
                    .put("files", bake.files())
                    .put("estimatedBytes", bake.bytes())
                    .set("manifest", bake.manifest().toJson()));
        } else {
            bake.manifest().describe().forEach(console::line);
            console.line(bake.summary());
        }
    }

    private BakeSettings settings() throws BadInputException {
        if (everyKey && sea.hasForce()) {
            throw new BadInputException("--keys bakes every key and --force one force, so give only one of them");
        }
        return BakeSettings.FORM
                .defaults()
                .with(BakeSettings.ENGINE, engine)
                .with(BakeSettings.QUALITY, sea.quality())
                .with(BakeSettings.FORMAT, format)
                .with(BakeSettings.SETS, number("--sets", sets, BakeSettings.SETS))
                .with(BakeSettings.TILE, number("--tile", tile, BakeSettings.TILE))
                .with(BakeSettings.LOOP, number("--loop", loop, BakeSettings.LOOP))
                .with(BakeSettings.FRAMES, frames)
                .with(BakeSettings.EVERY_KEY, everyKey)
                .with(BakeSettings.NORMALS, normals)
                .with(BakeSettings.ATLAS, atlas);
    }

    private static double number(String option, String text, Parameter<BakeSettings, Double> setting)
            throws BadInputException {
        try {
            return OptionParsers.number(text, Quantity.of(setting));
        } catch (CommandLine.TypeConversionException e) {
            throw new BadInputException(option + ": " + e.getMessage());
        }
    }

    static final class Frames implements CommandLine.ITypeConverter<Pair> {
        private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?:-(\\d{1,4}))?");

        @Override
        public Pair convert(String text) {
            Matcher range = RANGE.matcher(text);
            if (range.matches()) {
                int first = Integer.parseInt(range.group(1));
                int last = Integer.parseInt(Objects.requireNonNullElse(range.group(2), range.group(1)));
                if (first <= last) {
                    return new Pair(first, last);
                }
            }
            throw OptionParsers.invalidValue(text, "a first and a last frame from 0 to 9999, such as 0-49");
        }
    }
}
