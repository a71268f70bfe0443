package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import spindrift.editor.storage.EditorSettings;
import spindrift.editor.tool.Tool;
import spindrift.pipeline.engine.pack.PackageWriter;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;

class EngineExportTest extends WindowTestBase {
    private final PackageWriter writer = new PackageWriter();

    @Test
    void theWindowExportsAndRemembersItsSettings() {
        Path game = folder.resolve("game");
        chosenFolder = Optional.of(game);
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.X);
        robot.interact(((CheckBox) inOtherWindow("#engine-demo"))::fire);
        Button start = (Button) inOtherWindow("#start-engine-export");
        await(() -> !start.isDisabled());
        robot.interact(start::fire);
        Label status = (Label) inOtherWindow("#engine-exported");
        await(() -> status.getText().startsWith("Exported oceans/open-sea.spindrift"));

        assertThat(game.resolve("addons/spindrift/ocean.gd")).exists();
        assertThat(game.resolve("project.godot")).exists();
        await(() -> new EditorSettings(settingsFile(), Runnable::run)
                .text("export.folder")
                .equals(game.toString()));
        assertThat(new EditorSettings(settingsFile(), Runnable::run).flag("export.demo", false))
                .isTrue();
    }

    @Test
    void theLiveLinkFollowsADragRetriesAFailedWriteAndStopsAtAnotherPreset() throws IOException {
        Path file = folder.resolve("oceans/open-sea.spindrift");
        open(Tool.RAMPS);
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.K);
        awaitStatus("Live link: oceans/open-sea.spindrift");

        beginDrag(centreOf("#ramps-tint .stop-handle", 0), 200, 0);
        await(() -> !window.document().get().equals(Preset.defaults()));
        awaitPackageOfDocument(file);
        robot.release(MouseButton.PRIMARY);

        // A folder in the file's place makes the write fail on every system.
        Files.delete(file);
        Files.createDirectory(file);
        drag(centreOf("#ramps-tint .stop-handle", 0), 100, 0);
        awaitStatus("Live link cannot write: oceans/open-sea.spindrift");
        Files.delete(file);
        awaitPackageOfDocument(file);
        awaitStatus("Live link: ");

        saveAs("mine.json");
        drag(centreOf("#ramps-tint .stop-handle", 0), -40, 0);
        byte[] last = awaitPackageOfDocument(file);
        saveAs("other.json");
        awaitPackageOfDocument(folder.resolve("oceans/other.spindrift"));
        robot.push(KeyCode.SHORTCUT, KeyCode.N);
        awaitStatus("Live link off: another preset was opened");
        pixels();
        assertThat(file).hasBinaryContent(last);
    }

    private byte[] awaitPackageOfDocument(Path file) {
        Preset preset = preset();
        byte[] expected = writer.write(preset, SceneAssets.of(preset));
        await(() -> Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), expected));
        return expected;
    }

    private void awaitStatus(String start) {
        await(() -> ((Label) node("#live-link")).getText().startsWith(start));
    }
}
