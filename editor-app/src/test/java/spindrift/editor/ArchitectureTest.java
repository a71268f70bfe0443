package spindrift.editor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("spindrift");

    @ParameterizedTest(name = "{0} does not use {1}")
    @CsvSource(delimiter = '|', textBlock = """
            spindrift.presets..         | spindrift.preview.. spindrift.editor.. javafx.. org.lwjgl.. org.joml..
            spindrift.preview..         | spindrift.editor.. javafx..
            spindrift.editor..          | org.lwjgl..
            spindrift.preview.sea..     | org.lwjgl.. spindrift.preview.gl.. spindrift.preview.draw..
            spindrift.preview.camera..  | org.lwjgl.. spindrift.preview.gl.. spindrift.preview.draw..
            spindrift.preview.coast..   | org.lwjgl.. spindrift.preview.gl.. spindrift.preview.draw..
            spindrift.preview.scenery.. | org.lwjgl.. spindrift.preview.gl.. spindrift.preview.draw..
            spindrift.preview.wind..    | org.lwjgl.. spindrift.preview.gl.. spindrift.preview.audio..
            spindrift.preview.ship..    | org.lwjgl.. spindrift.preview.gl.. spindrift.preview.draw..
            spindrift.preview.world..   | org.lwjgl.. spindrift.preview.gl.. spindrift.preview.draw..
            spindrift.editor.document.. | javafx.scene.. javafx.stage..
            spindrift.editor.storage..  | javafx.scene.. javafx.stage..
            """)
    void dependenciesRunOneWay(String layer, String banned) {
        noClasses()
                .that()
                .resideInAPackage(layer)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(banned.split(" "))
                .check(CODE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("spindrift.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void theSimulationReadsNoClock() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..preview.camera..",
                        "..preview.sea..",
                        "..preview.ship..",
                        "..preview.splash..",
                        "..preview.wind..",
                        "..preview.trial..",
                        "..preview.world..")
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(CODE);
    }
}
