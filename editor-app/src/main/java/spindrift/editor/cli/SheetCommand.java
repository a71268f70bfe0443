package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.pipeline.pictures.ContactSheet;
import spindrift.pipeline.pictures.PictureRequest;
import spindrift.presets.file.Opened;
import spindrift.presets.form.ValueType;
import spindrift.presets.io.AtomicFile;
import spindrift.preview.Quality;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.io.image.ArgbImage;

@Command(name = "sheet", description = "Renders forces 0 to 12 on one labelled contact sheet.")
final class SheetCommand extends PresetCommand {
    private static final int MAX_CELL_PIXELS = 2048;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "F.png",
            description = "The picture to write.")
    private Path output = Path.of("");

    @Option(names = "--camera", paramLabel = "NAME", description = "The camera, as for render.")
    private CameraMode cameraMode = CameraMode.ORBIT;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = PictureSize.Parser.class,
            description = "The size of each picture on the sheet. Default: 480x270.")
    private PictureSize size = new PictureSize(480, 270);

    @Option(names = "--quality", paramLabel = "NAME", description = "draft, normal (the default) or high.")
    private Quality quality = Quality.NORMAL;

    @Mixin
    private final TimeOption time = new TimeOption();

    @Override
    void run(Opened opened, Console console) throws BadInputException, NoGlException, InterruptedException {
        OptionParsers.requireOutput(output, "png");
        if (Math.max(size.width(), size.height()) > MAX_CELL_PIXELS) {
            throw new BadInputException(
                    "--size is that of each picture on the sheet, and each side may be at most " + MAX_CELL_PIXELS);
        }
        FrameSettings settings = FrameSettings.plain(cameraMode.camera(), size.width(), size.height());
        ArgbImage sheet = ContactSheet.of(
                new PictureRequest(opened.preset(), console.assets(opened.preset()), quality, time.seconds(), settings),
                console.progress());
        try {
            AtomicFile.write(output, sheet.toPng());
        } catch (IOException e) {
            throw BadInputException.notWritten(output, e);
        }
        if (wantsJson()) {
            console.json(ValueType.JSON
                    .objectNode()
                    .put("file", output.toString())
                    .put("width", sheet.width())
                    .put("height", sheet.height()));
        }
    }
}
