package spindrift.editor.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import spindrift.editor.storage.UserFolders;
import spindrift.presets.form.ValueType;
import spindrift.renderer.gl.GlContext;
import spindrift.renderer.gl.NoGlException;
import spindrift.renderer.soundoutput.NoSoundException;
import spindrift.renderer.soundoutput.SoundCardPlayer;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "doctor", description = "Prints the OpenGL, sound and Java that were found, for a bug report.")
final class DoctorCommand extends JsonCommand {
    private static final String INTEGRATED_GPU_ADVICE =
            "This is an integrated GPU. If there is a faster one, open Settings > System > Display > Graphics, add Spindrift.exe and the java.exe under javaHome, and set both to High performance";

    @Override
    public Integer call() {
        String openGl = openGl();
        UserFolders folders = UserFolders.current();
        ObjectNode found = ValueType.JSON
                .objectNode()
                .put("spindrift", Main.Version.name())
                .put("system", properties("os.name", "os.version", "os.arch"))
                .put("cores", Runtime.getRuntime().availableProcessors())
                .put("locale", Locale.getDefault().toLanguageTag())
                .put("java", properties("java.runtime.version", "java.vendor"))
                .put("javaHome", properties("java.home"))
                .put("opengl", openGl)
                .put("sound", sound())
                .put("settings", folders.settings().toString())
                .put("log", folders.log().toString());
        if (System.getProperty("os.name").startsWith("Windows") && GlContext.isIntegrated(openGl)) {
            found.put("advice", INTEGRATED_GPU_ADVICE);
        }
        console().result(found, wantsJson());
        return 0;
    }

    private static String properties(String... names) {
        return Arrays.stream(names).map(System::getProperty).collect(Collectors.joining(" "));
    }

    private static String openGl() {
        try (GlContext context = GlContext.open()) {
            return context.renderer() + "; " + context.driver();
        } catch (NoGlException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private static String sound() {
        try {
            return SoundCardPlayer.describeCard();
        } catch (NoSoundException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
