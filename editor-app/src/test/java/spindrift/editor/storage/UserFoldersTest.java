package spindrift.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFoldersTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, roaming/Spindrift, home/AppData/Local/Spindrift/Logs",
        "Mac OS X, home/Library/Application Support/Spindrift, home/Library/Logs/Spindrift",
        "Linux, home/.config/spindrift, state/spindrift"
    })
    void eachSystemHasItsUsualFolders(String system, Path settings, Path logs) {
        Map<String, String> environment =
                Map.of("APPDATA", "roaming", "XDG_STATE_HOME", "state", "XDG_CONFIG_HOME", "");
        assertThat(UserFolders.of(system, Path.of("home"), environment)).isEqualTo(new UserFolders(settings, logs));
    }
}
