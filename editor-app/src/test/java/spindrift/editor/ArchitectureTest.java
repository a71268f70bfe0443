package spindrift.editor;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.sea.CascadeTexels;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.wind.WindField;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("spindrift");

    /** The supported Java API in {@code spindrift.preview} is part of the simulation. */
    private static final String[] SIMULATION = {"spindrift.simulation..", "spindrift.preview.."};

    private static final String[] PASSES = Stream.of(
                    "water",
                    "sky",
                    "land",
                    "scatter",
                    "occlusion",
                    "ships",
                    "effects",
                    "overlays",
                    "post",
                    "frame",
                    "lighting")
            .map(subject -> "spindrift.renderer." + subject + "..")
            .toArray(String[]::new);

    @Test
    void dependenciesRunOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("presets")
                .definedBy("spindrift.presets..")
                .layer("simulation")
                .definedBy(SIMULATION)
                .layer("renderer")
                .definedBy("spindrift.renderer..")
                .layer("pipeline")
                .definedBy("spindrift.pipeline..")
                .layer("editor")
                .definedBy("spindrift.editor..")
                .whereLayer("editor")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("pipeline")
                .mayOnlyBeAccessedByLayers("editor")
                .whereLayer("renderer")
                .mayOnlyBeAccessedByLayers("pipeline", "editor")
                .whereLayer("simulation")
                .mayOnlyBeAccessedByLayers("renderer", "pipeline", "editor")
                .ensureAllClassesAreContainedInArchitecture()
                .check(CODE);
    }

    @Test
    void aGameNeedsNoLibraryButJomlAndJackson() {
        classes()
                .that()
                .resideInAnyPackage(SIMULATION)
                .or()
                .resideInAPackage("spindrift.presets..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "spindrift..",
                        "java..",
                        "javax.imageio..",
                        "javax.sound..",
                        "org.joml..",
                        "tools.jackson..",
                        "org.jspecify..")
                .check(CODE);
    }

    @ParameterizedTest(name = "{0} does not use {1}")
    @CsvSource(delimiter = '|', textBlock = """
            spindrift.presets..         | org.joml..
            spindrift.renderer..        | javafx.. org.openjdk.jmh.. org.jtransforms..
            spindrift.pipeline..        | javafx.. org.openjdk.jmh.. org.jtransforms.. org.lwjgl..
            spindrift.editor..          | org.lwjgl..
            spindrift.editor.document.. | javafx.scene.. javafx.stage..
            spindrift.editor.storage..  | javafx.scene.. javafx.stage..
            """)
    void eachLibraryStaysInItsPart(String part, String banned) {
        noClasses()
                .that()
                .resideInAPackage(part)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(banned.split(" "))
                .check(CODE);
    }

    @Test
    void aPassSeesOnlyReadOnlyPartsOfTheWorld() {
        DescribedPredicate<JavaClass> stateful = resideInAnyPackage(
                "..simulation.world",
                "..simulation.sea",
                "..simulation.ship",
                "..simulation.wind",
                "..simulation.sound",
                "..simulation.particles");
        DescribedPredicate<JavaClass> readOnly = DescribedPredicate.<JavaClass>describe(
                        "are records or enums", type -> type.isRecord() || type.isEnum())
                .or(belongToAnyOf(
                        WindField.class, WeatherZones.class, CascadeTexels.class, SeaBed.class, DeepWater.class));
        noClasses()
                .that()
                .resideInAnyPackage(PASSES)
                .should()
                .dependOnClassesThat(stateful.and(DescribedPredicate.not(readOnly)))
                .check(CODE);
    }

    @Test
    void noBindingListsItsDependenciesByHand() {
        noClasses()
                .should()
                .callMethodWhere(target(owner(type(Bindings.class))).and(target(nameMatching("create.*Binding"))))
                .because("ComputedValue derives them from the values that it reads")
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
                .resideInAnyPackage(SIMULATION)
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(CODE);
    }
}
