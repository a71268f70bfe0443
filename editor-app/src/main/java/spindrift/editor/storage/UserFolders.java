package spindrift.editor.storage;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The folders in which this operating system stores a user's settings and logs. */
public record UserFolders(Path settings, Path logs) {
    public static UserFolders current() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static UserFolders of(String system, Path home, Map<String, String> environment) {
        BiFunction<String, String, Path> fromEnvironment =
                (variable, fallback) -> Optional.ofNullable(environment.get(variable))
                        .filter(text -> !text.isBlank())
                        .map(Path::of)
                        .orElse(home.resolve(fallback));
        if (system.startsWith("Windows")) {
            return new UserFolders(
                    fromEnvironment.apply("APPDATA", "AppData/Roaming").resolve("Spindrift"),
                    fromEnvironment.apply("LOCALAPPDATA", "AppData/Local").resolve("Spindrift/Logs"));
        }
        if (system.startsWith("Mac")) {
            return new UserFolders(
                    home.resolve("Library/Application Support/Spindrift"), home.resolve("Library/Logs/Spindrift"));
        }
        return new UserFolders(
                fromEnvironment.apply("XDG_CONFIG_HOME", ".config").resolve("spindrift"),
                fromEnvironment.apply("XDG_STATE_HOME", ".local/state").resolve("spindrift"));
    }

    public Path log() {
        return logs.resolve("editor.log");
    }
}
