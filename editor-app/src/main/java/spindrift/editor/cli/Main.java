package spindrift.editor.cli;

import java.io.PrintStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import spindrift.editor.storage.UserFolders;
import spindrift.editor.window.Editor;
import spindrift.presets.file.PresetException;
import spindrift.presets.water.Layer;
import spindrift.preview.Quality;
import spindrift.preview.audio.NoSoundException;
import spindrift.preview.audit.ReportFormat;
import spindrift.preview.bake.PictureFormat;
import spindrift.preview.camera.View;
import spindrift.preview.draw.Display;
import spindrift.preview.draw.Overlay;
import spindrift.preview.export.Movie;
import spindrift.preview.flipbook.Engine;
import spindrift.preview.gl.NoGlException;

/** {@code spindrift}: opens the editor, or runs one of the commands. */
@Command(
        name = "spindrift",
        description = "Tune an ocean. With no command, opens the editor.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        usageHelpWidth = 100,
        subcommands = {
            FmtCommand.class,
            RenderCommand.class,
            ProbeCommand.class,
            MeasureCommand.class,
            TrialCommand.class,
            MeterCommand.class,
            RehearseCommand.class,
            TablesCommand.class,
            SheetCommand.class,
            DiffCommand.class,
            CheckCommand.class,
            BakeCommand.class,
            BenchCommand.class,
            DoctorCommand.class,
            SchemaCommand.class
        },
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:done",
            "1:check found errors, or diff a difference",
            "2:bad input",
            "3:the machine lacks something"
        })
public final class Main implements Callable<Integer> {
    private static final int BAD_INPUT = 2;
    private static final int MACHINE_LACKS = 3;

    /** The code that sysexits.h gives to a fault in the program itself. */
    private static final int OUR_FAULT = 70;

    private final Console console;

    @Parameters(arity = "0..1", paramLabel = "PRESET", description = PresetCommand.PRESET_HELP)
    private String preset = "open-sea";

    @Mixin
    private final SpotOptions spot = new SpotOptions();

    private Main(Console console) {
        this.console = console;
    }

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        PrintStream err =
                opensTheEditor(arguments) ? LogFile.start(UserFolders.here().log()) : System.err;
        System.exit(run(new Console(Console.standardInput(), System.out, err), arguments));
    }

    private static boolean opensTheEditor(String[] arguments) {
        return arguments.length == 0
                || (!arguments[0].matches("-[hV]|--help|--version")
                        && Arrays.stream(Main.class.getAnnotation(Command.class).subcommands())
                                .noneMatch(command -> command.getAnnotation(Command.class)
                                        .name()
                                        .equals(arguments[0])));
    }

    static int run(Console console, String... arguments) {
        CommandLine line = new CommandLine(new Main(console))
                .setOut(console.out())
                .setErr(console.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Quality.class, Options.oneOf(Quality.class))
                .registerConverter(View.class, Options.oneOf(View.class))
                .registerConverter(Display.class, Options.oneOf(Display.class))
                .registerConverter(Overlay.class, Options.oneOf(Overlay.class))
                .registerConverter(ReportFormat.class, Options.oneOf(ReportFormat.class))
                .registerConverter(Engine.class, Options.oneOf(Engine.class))
                .registerConverter(PictureFormat.class, Options.oneOf(PictureFormat.class))
                .registerConverter(BenchCommand.Part.class, Options.oneOf(BenchCommand.Part.class))
                .registerConverter(Layer.class, Options.oneOf(Layer.class))
                .setParameterExceptionHandler((e, unused) -> refuse(console, e))
                .setExecutionExceptionHandler((e, unused, parsed) -> report(console, e));
        int code = line.execute(arguments);
        console.flush();
        return code;
    }

    @Override
    public Integer call() throws PresetException, Editor.NoDisplayException, InterruptedException {
        Editor.run(console.open(preset), spot.spot());
        return 0;
    }

    Console console() {
        return console;
    }

    private static int refuse(Console console, ParameterException e) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        console.error(e.getMessage() + "\nSee: " + command + " --help");
        return BAD_INPUT;
    }

    private static int report(Console console, Exception e) {
        if (e instanceof PresetException || e instanceof BadInputException) {
            console.error(String.valueOf(e.getMessage()));
            return BAD_INPUT;
        }
        if (e instanceof NoGlException
                || e instanceof NoSoundException
                || e instanceof Movie.NoFfmpegException
                || e instanceof Editor.NoDisplayException) {
            console.error(String.valueOf(e.getMessage()));
            return MACHINE_LACKS;
        }
        console.error("this is a fault in Spindrift. Please report it, with what follows.");
        e.printStackTrace(console.err());
        return OUR_FAULT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {name()};
        }

        static String name() {
            return "Spindrift "
                    + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)");
        }
    }
}
