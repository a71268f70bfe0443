package spindrift.editor.storage;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Where this system keeps a program's files for its user. */
public record UserFolders(Path settings, Path logs) {
    public static UserFolders here() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static UserFolders of(String system, Path home, Map<String, String> environment) {
        BiFunction<String, String, Path> named = (variable, usual) -> Optional.ofNullable(environment.get(variable))
                .filter(text -> !text.isBlank())
                .map(Path::of)
                .orElse(home.resolve(usual));
        if (system.startsWith("Windows")) {
            return new UserFolders(
                    named.apply("APPDATA", "AppData/Roaming").resolve("Spindrift"),
                    named.apply("LOCALAPPDATA", "AppData/Local").resolve("Spindrift/Logs"));
        }
        if (system.startsWith("Mac")) {
            return new UserFolders(
                    home.resolve("Library/Application Support/Spindrift"), home.resolve("Library/Logs/Spindrift"));
        }
        return new UserFolders(
                named.apply("XDG_CONFIG_HOME", ".config").resolve("spindrift"),
                named.apply("XDG_STATE_HOME", ".local/state").resolve("spindrift"));
    }

    public Path log() {
        return logs.resolve("editor.log");
    }
}
