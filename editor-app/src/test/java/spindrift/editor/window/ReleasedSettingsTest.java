package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;

class ReleasedSettingsTest extends WindowTestBase {
    private static final Path FIXTURE = Path.of("src/test/resources/release-0.1.0/editor.properties");

    @Override
    void prepareSettings(Path file) throws IOException {
        Files.copy(FIXTURE, file);
    }

    @Test
    void theWindowUsesEverySettingAndSavesThemUnderTheSameKeys() throws IOException {
        await(() -> stage.getWidth() == 1300 && stage.getHeight() == 700);
        assertThat(read(() -> node("#library").isVisible())).isTrue();
        assertThat(read(() -> stage.getScene().lookup("#tools"))).isNull();
        assertThat(read(this::recentFiles))
                .map(title -> title.replaceAll("  —.*", ""))
                .containsExactly("Große See.json", "gale.json");

        robot.push(KeyCode.ALT, KeyCode.DIGIT1);
        assertThat(read(window.view().camera()::get)).isEqualTo(new Camera(CameraMode.ORBIT, 40, -12.5, 120, 5, -8));
        robot.push(KeyCode.ALT, KeyCode.DIGIT2);
        assertThat(read(window.view().camera()::get)).isEqualTo(new Camera(CameraMode.AERIAL, 200, -30, 400, 0, 0));

        robot.push(KeyCode.F3);
        for (String ramp : List.of("#ramps-foam", "#ramps-tint", "#ramps-opacity")) {
            click(ramp + " .ramp-name");
            assertThat(read(() -> itemsOf((MenuButton) node(ramp + "-menu"))))
                    .as(ramp)
                    .contains("Yours 1");
        }

        robot.interact(stage::close);
        await(() -> load(settingsFile()).getProperty("tools.shown").equals("true"));
        assertThat(load(settingsFile()).stringPropertyNames())
                .containsAll(load(FIXTURE).stringPropertyNames());
    }

    private List<String> recentFiles() {
        Menu fileMenu = ((MenuBar) node(".menu-bar")).getMenus().get(0);
        return fileMenu.getItems().stream()
                .filter(item -> "Open _Recent".equals(item.getText()))
                .flatMap(item -> ((Menu) item).getItems().stream())
                .map(MenuItem::getText)
                .toList();
    }

    private static List<String> itemsOf(MenuButton button) {
        button.show();
        List<String> titles = button.getItems().stream().map(MenuItem::getText).toList();
        button.hide();
        return titles;
    }

    private static Properties load(Path file) throws IOException {
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            properties.load(in);
        }
        return properties;
    }
}
