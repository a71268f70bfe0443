package spindrift.editor.cli;

import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import spindrift.editor.storage.UserFolders;
import spindrift.editor.window.EditorApplication;
import spindrift.pipeline.bake.ImageFormat;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.pipeline.check.report.ReportFormat;
import spindrift.pipeline.engine.GameEngine;
import spindrift.pipeline.pictures.Mp4Writer;
import spindrift.presets.file.PresetException;
import spindrift.presets.water.Layer;
import spindrift.preview.Quality;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.Overlay;
import spindrift.renderer.gl.NoGlException;
import spindrift.renderer.soundoutput.NoSoundException;

/** {@code spindrift}: opens the editor, or runs one of the commands. */
@Command(
        name = "spindrift",
        description = "Tune an ocean. With no command, opens the editor.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        usageHelpWidth = 100,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:done",
            "1:check found errors, or diff found a difference",
            "2:bad input",
            "3:something is missing, such as OpenGL, a display or ffmpeg",
            "70:a bug in Spindrift"
        })
public final class Main implements Callable<Integer> {
    static final List<Class<? extends Subcommand>> COMMANDS = List.of(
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
            ExportCommand.class,
            BenchCommand.class,
            DoctorCommand.class,
            SchemaCommand.class);

    private static final int BAD_INPUT = 2;
    private static final int MISSING_DEPENDENCY = 3;

    /** The exit code that sysexits.h defines for an internal error. */
    private static final int INTERNAL_ERROR = 70;

    private final Console console;

    @Parameters(arity = "0..1", paramLabel = "PRESET", description = PresetCommand.PRESET_HELP)
    private @Nullable String preset;

    @Mixin
    private final OpenAtOptions location = new OpenAtOptions();

    private Main(Console console) {
        this.console = console;
    }

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        NativeLibraries.locate();
        PrintStream err =
                opensTheEditor(arguments) ? LogFile.start(UserFolders.current().log()) : System.err;
        System.exit(run(new Console(Console.standardInput(), System.out, err), arguments));
    }

    private static boolean opensTheEditor(String[] arguments) {
        return arguments.length == 0
                || (!arguments[0].matches("-[hV]|--help|--version")
                        && commandNamed(arguments[0]).isEmpty());
    }

    private static Optional<Class<? extends Subcommand>> commandNamed(String name) {
        return COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(name))
                .findFirst();
    }

    static int run(Console console, String... arguments) {
        CommandLine line = new CommandLine(new Main(console));
        // Reading the options of commands that cannot be needed would slow every start.
        if (arguments.length > 0) {
            commandNamed(arguments[0])
                    .ifPresentOrElse(line::addSubcommand, () -> COMMANDS.forEach(line::addSubcommand));
        }
        line.setOut(console.out())
                .setErr(console.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Quality.class, OptionParsers.oneOf(Quality.class))
                .registerConverter(CameraMode.class, OptionParsers.oneOf(CameraMode.class))
                .registerConverter(DisplayMode.class, OptionParsers.oneOf(DisplayMode.class))
                .registerConverter(Overlay.class, OptionParsers.oneOf(Overlay.class))
                .registerConverter(ReportFormat.class, OptionParsers.oneOf(ReportFormat.class))
                .registerConverter(TargetEngine.class, OptionParsers.oneOf(TargetEngine.class))
                .registerConverter(GameEngine.class, OptionParsers.oneOf(GameEngine.class))
                .registerConverter(ImageFormat.class, OptionParsers.oneOf(ImageFormat.class))
                .registerConverter(BenchCommand.Part.class, OptionParsers.oneOf(BenchCommand.Part.class))
                .registerConverter(Layer.class, OptionParsers.oneOf(Layer.class))
                .setParameterExceptionHandler((e, unused) -> reportBadArguments(console, e))
                .setExecutionExceptionHandler((e, unused, parsed) -> report(console, e));
        int code = line.execute(arguments);
        console.flush();
        return code;
    }

    @Override
    public Integer call() throws PresetException, EditorApplication.NoDisplayException, InterruptedException {
        EditorApplication.run(
                console.open(Objects.requireNonNullElse(preset, "open-sea")), preset == null, location.location());
        return 0;
    }

    Console console() {
        return console;
    }

    private static int reportBadArguments(Console console, ParameterException e) {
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
                || e instanceof Mp4Writer.NoFfmpegException
                || e instanceof EditorApplication.NoDisplayException) {
            console.error(String.valueOf(e.getMessage()));
            return MISSING_DEPENDENCY;
        }
        console.error("this is a bug in Spindrift. Please report it with the stack trace below.");
        e.printStackTrace(console.err());
        return INTERNAL_ERROR;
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
