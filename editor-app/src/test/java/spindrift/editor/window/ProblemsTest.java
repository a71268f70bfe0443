package spindrift.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import spindrift.editor.tool.Tool;
import spindrift.presets.Checks;
import spindrift.presets.Exemption;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Ship;

class ProblemsTest extends WindowTestBase {
    private void edit(UnaryOperator<Preset> change) {
        robot.interact(() ->
                window.document().apply("Edit", change.apply(window.document().get())));
    }

    private List<String> titles() {
        return node("#checks").lookupAll(".finding .title").stream()
                .map(title -> ((Label) title).getText())
                .distinct()
                .toList();
    }

    @Test
    void aFindingFollowsTheEditsLeadsToItsShipAndCanBeExempted() {
        Ship heavy = Ship.FORM
                .defaults()
                .with(Ship.NAME, "Hulk")
                .with(Ship.POSITION, new Pair(400, -250))
                .update(Ship.BUOYANCY, buoyancy -> buoyancy.with(Buoyancy.MASS, 3.0));
        edit(preset -> preset.with(Preset.SHIPS, List.of(Ship.FORM.defaults(), heavy)));
        await(() -> stage.getScene().lookup("#problem-count") != null);
        open(Tool.PROBLEMS);
        await(() -> titles().contains("ship Hulk · ship-sinks"));

        click(".finding .title");
        await(() -> window.view().overlays().get().selected() == 1);
        assertThat(read(() -> node("#buoyancy-mass").getPseudoClassStates()))
                .contains(PseudoClass.getPseudoClass("found"));
        await(() -> window.viewport()
                        .frame()
                        .getValue()
                        .orElseThrow()
                        .picker()
                        .cameraPose()
                        .focus()
                        .distance(400, 0, -250)
                < 10);

        click("#exempt");
        type("#reason", "Scuttled");
        await(() -> stage.getScene().lookup("#problem-count") == null);
        assertThat(preset().get(Preset.CHECKS).get(Checks.EXEMPTIONS))
                .containsExactly(Exemption.of("ship-sinks", "ship Hulk", "Scuttled"));

        edit(preset -> preset.with(Preset.SHIPS, List.of()));
        await(() -> titles().contains("exemption ship-sinks for ship Hulk · stale-exemption"));
        robot.interact(() -> ((Button) node("#remove-exemption")).fire());
        await(() -> stage.getScene().lookup("#problem-count") == null);
    }

    @Test
    void aFindingInTheKeysSelectsItsKeyAndAFolderCanBeCheckedAndItsReportSaved() throws IOException {
        edit(preset -> preset.with(Preset.SHIPS, List.of())
                .update(
                        Preset.SEA,
                        sea -> sea.update(
                                Sea.KEYS.keys(),
                                keys -> List.of(keys.get(2), keys.get(3).with(SeaKey.HEIGHT, 3.0)))));
        open(Tool.PROBLEMS);
        await(() -> titles().contains("sea · height-falls"));
        click(".finding .title");
        await(() -> window.document().get().get(Preset.FORCE) == 12);
        assertThat(read(() -> ((TextField) node("#sea-keys #height .number-field")).getText()))
                .isEqualTo("3 m");

        // Use a subfolder, because an autosave beside the editor's own files would be checked too.
        chosenFolder = Optional.of(Files.createDirectory(folder.resolve("game")));
        saveAs("game/falls.json");
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        await(() -> robot.lookup("#choose-folder").tryQuery().isPresent());
        robot.interact(robot.lookup("#choose-folder").queryButton()::fire);
        await(() -> robot.lookup("#report").queryTextInputControl().getText().startsWith("1 preset: 1 error"));
        chosenFile = Optional.of(folder.resolve("report.xml"));
        robot.interact(robot.lookup("#save-xml").queryButton()::fire);
        await(() -> Files.exists(folder.resolve("report.xml")));
        assertThat(Files.readString(folder.resolve("report.xml"))).contains("name=\"height-falls\"><failure");
    }
}
