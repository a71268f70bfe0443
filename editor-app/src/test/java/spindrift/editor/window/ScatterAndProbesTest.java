package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import spindrift.pipeline.check.FindingLocation;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Spawner;
import spindrift.presets.coast.Surf;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;

class ScatterAndProbesTest extends WindowTestBase {
    private Coast coast() {
        return preset().get(Preset.COAST).orElseThrow();
    }

    private Spawner spawner() {
        return coast().get(Coast.SPAWNERS).get(0);
    }

    @Test
    void aSpawnerAndAProbeBoxArePlacedEditedAndUndone() throws IOException {
        Path heightmap = folder.resolve("level.r16");
        Files.write(heightmap, new byte[8]);
        Coast level = Coast.FORM
                .defaults()
                .with(Coast.HEIGHTMAP, heightmap.toString())
                .with(Coast.SIZE, 200.0)
                .with(Coast.LOW, 1.0)
                .with(Coast.HIGH, 2.0);
        Preset bare = Preset.defaults().with(Preset.SHIPS, List.of()).with(Preset.COAST, Optional.of(level));
        robot.interact(() -> {
            window.document().apply("Add land", bare);
            window.view().camera().set(new Camera(CameraMode.DOWN, 0, -90, 40, 30, -20));
        });
        select("Coast");
        pixels();

        click("#add-spawner");
        click("#picture");
        assertThat(spawner().get(Spawner.POSITION).first()).isCloseTo(30, within(1.0));
        assertThat(spawner().get(Spawner.POSITION).second()).isCloseTo(-20, within(1.0));
        drag(centreOf("#picture"), 80, 0);
        assertThat(undoName()).isEqualTo("Move spawner");
        assertThat(spawner().get(Spawner.POSITION).first()).isGreaterThan(32);

        await(() -> !node("#bake-scatter").isDisabled());
        click("#bake-scatter");
        assertThat(spawner().get(Spawner.BAKED)).hasSize(60);
        Path exported = folder.resolve("scatter.glb");
        chosenFile = Optional.of(exported);
        await(() -> !node("#export-scatter").isDisabled());
        click("#export-scatter");
        await(() -> Files.exists(exported));
        click("#unbake-scatter");
        assertThat(spawner().isBaked()).isFalse();
        click("#outliner-delete");
        assertThat(coast().get(Coast.SPAWNERS)).isEmpty();

        click("#add-probe-box");
        click("#picture");
        assertThat(coast().get(Coast.PROBE_BOXES)).hasSize(1);

        IntStream.range(0, 6).forEach(step -> undo());
        assertThat(preset()).isEqualTo(bare);
    }

    @Test
    void aHeightmapInMetresShowsItsRangeAndIsNotScaled() {
        Path file = Path.of("../render-preview/renderer/src/test/resources/studio-files/terrain/int16.tif")
                .toAbsolutePath();
        Coast scaled =
                Coast.FORM.defaults().with(Coast.LOW, -5.0).update(Coast.SURF, surf -> surf.with(Surf.SAMPLES, 128.0));
        robot.interact(() -> {
            window.document().apply("Add coast", window.document().get().with(Preset.COAST, Optional.of(scaled)));
            window.show(FindingLocation.of("coast.heightmap"));
        });

        drop(file, "#coast-land-heightmap .file-button");

        await(() -> ((Label) node("#heightmap-range")).getText().matches("The file runs from .80 m to 300 m."));
        assertThat(preset().get(Preset.COAST).orElseThrow().hasOwnRange()).isFalse();
        assertThat(undoName()).isEqualTo("Change heightmap");
    }
}
