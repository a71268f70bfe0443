package spindrift.editor.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.sky.Sky;
import spindrift.presets.water.Water;

/** The open file is the parent, and each test starts with a saved child of it in the document. */
class ParentTest extends StorageTestBase {
    private final Queue<Runnable> parentPolls = new ArrayDeque<>();
    private final List<String> warnings = new ArrayList<>();
    private Path childFile;

    @BeforeEach
    void openChild() {
        childFile = folder.resolve("child.json");
        actions.createChild();
        runFileTasks();
        edit(withGlow(document.get(), 3));
        dialogs.willAnswer(childFile);
        actions.save();
        runFileTasks();
        new ParentWatcher(document, queue, warnings::add, parentPolls::add);
    }

    private static Preset withGlow(Preset preset, double glow) {
        return preset.update(Preset.WATER, water -> water.with(Water.GLOW, glow));
    }

    private void pollParent() {
        parentPolls.remove().run();
        runFileTasks();
    }

    private double sunHeight() {
        return document.get().get(Preset.SKY).get(Sky.SUN_HEIGHT);
    }

    @Test
    void aChangedParentUpdatesTheChildAndIsNoEdit() throws PresetException {
        PresetFiles.save(withGlow(withSunHeight(40), 5).atForce(1), file);

        pollParent();
        poll();

        assertThat(sunHeight()).isEqualTo(40);
        assertThat(document.get().get(Preset.WATER).get(Water.GLOW)).isEqualTo(3);
        assertThat(document.get().get(Preset.FORCE)).isEqualTo(7);
        assertThat(document.dirty().getValue()).isFalse();
        document.undo();
        assertThat(sunHeight()).isEqualTo(40);
        assertThat(document.get().get(Preset.WATER).get(Water.GLOW)).isEqualTo(5);
    }

    @Test
    void applyingAnOverrideMovesItIntoTheParentsFile() throws PresetException {
        PresetFiles.save(withSunHeight(40), file);

        new ParentActions(document, queue).applyToParent("water.glow");
        runFileTasks();

        assertThat(contentOf(file)).isEqualTo(withGlow(withSunHeight(40), 3));
        assertThat(document.overrides().getValue()).containsExactly("name");
        assertThat(document.dirty().getValue()).isTrue();
    }

    @Test
    void aDeletedParentIsReportedAndItsValuesStay() throws IOException {
        Files.delete(file);

        pollParent();

        assertThat(warnings).singleElement().asString().contains("sea.json", "the file or its folder does not exist");
        assertThat(sunHeight()).isEqualTo(4);
    }

    @Test
    void aMovedParentCanBeChosenWhenTheChildIsOpened() throws IOException, PresetException {
        Path moved = Files.move(file, folder.resolve("moved.json"));

        dialogs.willAnswer(true, moved);
        actions.open(childFile);
        runFileTasks();

        assertThat(contentOf(childFile)).isEqualTo(document.get());
        assertThat(document.overrides().getValue()).containsExactly("name", "water.glow");
    }

    @Test
    void aParentCannotExtendItsChild() throws PresetException {
        document.load(PresetFiles.open(file));

        new ParentActions(document, queue).setParent(ParentActions.referenceTo(childFile));
        runFileTasks();

        assertThat(dialogs.shown()).last().asString().contains("cannot extend itself");
        assertThat(document.get()).isEqualTo(ORIGINAL);
    }

    @Test
    void anAutosaveKeepsTheParentAndOutlivesIt() throws IOException {
        Preset edits = withGlow(document.get(), 4);
        Path autosaves = crashWithEdits(document, edits);

        assertThat(Autosave.findOrphans(autosaves).get(0).preset()).isEqualTo(edits);
        Files.delete(file);
        assertThat(Autosave.findOrphans(autosaves).get(0).preset()).isEqualTo(edits.withoutParent());
    }
}
