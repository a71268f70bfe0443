package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import spindrift.editor.scene.SceneItem;
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.Visibility;
import spindrift.editor.tool.Tool;
import spindrift.presets.Preset;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.presets.wind.Guide;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.renderer.camera.CameraMode;

class EmittersTest extends WindowTestBase {
    @BeforeEach
    void showEmitters() {
        pixels();
        open(Tool.EMITTERS);
    }

    /** Returns the selected emitter's table: −42 dB gives 14 to 26 s, and −22 dB gives 5 to 11 s. */
    private List<EmitterRow> table() {
        return preset().get(Preset.WIND).get(Wind.EMITTERS).get(0).get(Emitter.TABLE);
    }

    @Test
    void aTableIsEditedByTypingAndByDragging() {
        type("#line-0 .number-field", "−45,5");
        assertThat(table().get(0)).isEqualTo(EmitterRow.of(-45.5, 14, 26));

        Point2D handle = centreOf(".row-handle", 3);
        boolean upper = handle.getY() < centreOf(".row-handle", 2).getY();
        drag(upper ? handle : centreOf(".row-handle", 2), 0, -14);
        assertThat(table().get(1).waits().low()).isEqualTo(5);
        assertThat(table().get(1).waits().high()).isBetween(14.0, 24.0);
        assertThat(undoName()).isEqualTo("Move row");

        drag(centreOf(".row-handle", 2).midpoint(centreOf(".row-handle", 3)).add(60, 0), 0, 16);
        assertThat(undoName()).isEqualTo("Move band");
        assertThat(table().get(0).waits().high()).isLessThan(20);
        IntStream.range(0, 3).forEach(step -> undo());
        assertThat(preset()).isEqualTo(Preset.defaults());
    }

    @Test
    void cellsArePastedFromASpreadsheetAndTablesGoThroughCsv() throws IOException {
        robot.interact(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, "RMS\tMin\tMax\n−6 dB\t2\t6,5\n-40\t20\t30\n")));
        click("#paste-table");
        await(() -> window.document().dirty().getValue());
        assertThat(table()).containsExactly(EmitterRow.of(-40, 20, 30), EmitterRow.of(-6, 2, 6.5));

        chosenFile = Optional.of(folder.resolve("tables.csv"));
        click("#export-tables");
        await(() -> Files.exists(folder.resolve("tables.csv")));
        Preset pasted = preset();
        undo();
        click("#import-tables");
        await(() -> window.document().get().equals(pasted));
    }

    @Test
    void aSoloSilencesTheOthersWithoutAnEditAndARehearsalReportsItsVoices() {
        robot.interact(() -> window.view()
                .visibility()
                .set(Visibility.ALL.toggleHidden(List.of(new SceneItem(SceneKind.EMITTER, 3)))));
        assertThat(read(window.viewport().sound()::silencedEmitters)).containsExactly(3);
        click(centreOf("#emitter-list .solo"));
        assertThat(read(window.viewport().sound()::silencedEmitters)).hasSize(6);
        assertThat(undoName()).isEmpty();

        open(Tool.REHEARSAL);
        await(() -> ((Label) node("#rehearsal-summary")).getText().contains("voices at the peak"));
    }

    @Test
    void aZoneIsAddedAndDraggedInTheViewportAndATargetPicked() {
        robot.interact(() -> window.view().setCameraMode(CameraMode.DOWN));
        select("Wind");
        int[] before = pixels();
        click("#add-shelter");
        assertThat(changedFraction(before, pixels())).isGreaterThan(0.1);
        double start = preset().get(Preset.WIND)
                .get(Wind.ZONES)
                .get(0)
                .get(Zone.POSITION)
                .first();
        drag(centreOf("#viewport"), 100, 0);
        assertThat(preset().get(Preset.WIND)
                                .get(Wind.ZONES)
                                .get(0)
                                .get(Zone.POSITION)
                                .first()
                        - start)
                .isBetween(40.0, 65.0);

        select("Wind");
        click("#pick-target");
        click(centreOf("#viewport").add(0, 120));
        assertThat(preset().get(Preset.WIND).get(Wind.GUIDE).get(Guide.TARGET).second())
                .isBetween(45.0, 80.0);
    }

    @Test
    void aRowStaysOnItsLineWhileItIsTypedIn() {
        List<EmitterRow> before = emitter().get(Emitter.TABLE);

        click("#add-row");
        robot.write("-5", 0)
                .push(KeyCode.TAB)
                .write("0.3", 0)
                .push(KeyCode.TAB)
                .write("0.6", 0)
                .push(KeyCode.ENTER);

        assertThat(emitter().get(Emitter.TABLE))
                .containsAll(before)
                .hasSize(before.size() + 1)
                .endsWith(EmitterRow.of(-5, 0.3, 0.6));
        await(() -> ((TextField) node("#line-" + before.size() + " .number-field"))
                .getText()
                .matches(".5 dB"));
    }

    @Test
    void anAttenuationCurveIsDrawnAndReset() {
        open(Tool.ATTENUATION);
        drag(centreOf("#attenuation-curve-keys .key-handle", 2), 0, 30);

        assertThat(emitter().get(Emitter.ATTENUATION).orElseThrow().curve().at(80))
                .isLessThan(-18);
        click("#reset-attenuation");
        assertThat(emitter().get(Emitter.ATTENUATION)).isEmpty();
    }

    private Emitter emitter() {
        return preset().get(Preset.WIND).get(Wind.EMITTERS).get(0);
    }
}
