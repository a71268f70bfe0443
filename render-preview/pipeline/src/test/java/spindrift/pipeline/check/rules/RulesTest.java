package spindrift.pipeline.check.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.pipeline.check.CheckOptions;
import spindrift.pipeline.check.CheckResult;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetChecker;
import spindrift.pipeline.check.Rule;
import spindrift.pipeline.check.batch.BatchCheck;
import spindrift.pipeline.check.report.CheckReport;
import spindrift.pipeline.csv.DesignRow;
import spindrift.presets.Checks;
import spindrift.presets.Exemption;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.file.PresetJson;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Ship;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.CameraPose;
import spindrift.simulation.TestPresets;
import spindrift.simulation.ship.ShipState;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class RulesTest {
    private static final PresetChecker CHECKER = new PresetChecker(Rules.ALL);
    private static final DesignRow ROW =
            new DesignRow(2, "sea", Optional.of(new Range(0, 12)), Optional.of(14.0), Optional.of(1));

    @TempDir
    Path folder;

    static Stream<String> rules() {
        return Rules.ALL.stream().map(Rule::id);
    }

    private static CheckResult check(Preset preset, CheckOptions options) throws InterruptedException {
        return CHECKER.check(preset, SceneAssets.of(preset), options);
    }

    private static List<String> broken(Preset preset) throws InterruptedException {
        return check(preset, CheckOptions.QUICK).findings().stream()
                .map(Finding::rule)
                .toList();
    }

    private CheckResult fixture(String rule, boolean broken) throws Exception {
        CheckOptions options = new CheckOptions(
                rule.equals("ship-capsizes"), rule.equals("design-mismatch") ? List.of(ROW) : List.of());
        return check(new RuleFixtures(folder, broken).of(rule), options);
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aFixtureBreaksOnlyItsRuleAndANearMissPasses(String rule) throws Exception {
        assertThat(fixture(rule, true).findings()).extracting(Finding::rule).containsExactly(rule);
        assertThat(fixture(rule, false).findings()).isEmpty();
    }

    @Test
    void everyPresetInTheLibraryPassesWithItsTrials() throws Exception {
        CheckReport report = new BatchCheck(Library.names(), true, Optional.empty())
                .run(Optional.empty(), done -> {}, warning -> {});
        assertThat(report.presets()).isEqualTo(Library.names().size());
        assertThat(report.failing()).isEmpty();
    }

    @Test
    void aSeaThatIsTooSteepOnlyBetweenItsKeysIsFound() throws Exception {
        // Height rises early and then stays constant, while length rises late.
        Preset preset =
                PresetJson.read("", """
                {"format": "spindrift", "version": 1, "sea": {"keys": [
                  {"force": 0, "surfaceScale": 10, "height": 0, "choppiness": 0},
                  {"force": 6, "surfaceScale": 40, "height": 5.4, "choppiness": 0},
                  {"force": 12, "surfaceScale": 900, "height": 5.4, "choppiness": 0}]}}
                """.getBytes(StandardCharsets.UTF_8)).preset();
        assertThat(check(preset, CheckOptions.QUICK).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("too-steep");
            assertThat(finding.location().force().orElseThrow()).isStrictlyBetween(0.0, 6.0);
        });
    }

    @Test
    void aCapsizeCanBeSeenAtItsForceTimeAndPlace() throws Exception {
        Preset preset = new RuleFixtures(folder, true).of("ship-capsizes");
        FindingLocation location =
                check(preset, CheckOptions.WITH_TRIALS).findings().get(0).location();
        World world = new World(location.applyForce(preset), Quality.DRAFT, 0);
        world.seek(location.applyForce(preset), location.time().orElseThrow(), SeekMode.REPLAY);
        ShipState motion = world.fleet().ships().get(0).state();
        assertThat(Math.abs(motion.roll())).isGreaterThan(85);
        assertThat(CameraPose.of(location.camera().orElseThrow(), world).focus().distance(motion.position()))
                .isLessThan(15);
    }

    @Test
    void anExemptionCoversOneObjectFromOneRuleAtAnyListIndex() throws Exception {
        Ship heavy = new RuleFixtures(folder, true)
                .of("ship-sinks")
                .get(Preset.SHIPS)
                .get(0);
        Ship wreck = heavy.with(Ship.NAME, "Wreck").with(Ship.POSITION, new Pair(0, 90));
        Preset preset = exempt(
                TestPresets.withShips(7, heavy, wreck), Exemption.of("ship-sinks", "ship Wreck", "It is scuttled"));
        for (Preset ordered : List.of(preset, preset.with(Preset.SHIPS, List.of(wreck, heavy)))) {
            CheckResult checkResult = check(ordered, CheckOptions.QUICK);
            assertThat(checkResult.findings())
                    .extracting(Finding::subject)
                    .containsExactly(new FindingSubject("ship", "Lead"));
            assertThat(checkResult.exempted()).hasSize(1);
        }
    }

    @Test
    void anExemptionIsStaleOnlyIfItsRuleHasRunAndFoundNothing() throws Exception {
        assertThat(broken(exempt(TestPresets.at(7), Exemption.of("ship-sinks", "ship Lead", "Once"))))
                .containsExactly("stale-exemption");
        assertThat(broken(exempt(TestPresets.at(7), Exemption.of("ship-capsizes", "ship Lead", "Not sailed"))))
                .isEmpty();
        assertThat(broken(exempt(
                        new RuleFixtures(folder, true).of("ship-sinks"), Exemption.of("ship-sinks", "ship Lead", " "))))
                .containsExactly("ship-sinks", "stale-exemption");
    }

    private static Preset exempt(Preset preset, Exemption exemption) {
        return preset.update(Preset.CHECKS, checks -> checks.with(Checks.EXEMPTIONS, List.of(exemption)));
    }

    @Test
    void everyFileReferenceIsChecked() throws Exception {
        ObjectNode json = Preset.FORM.write(TestPresets.withIsland(TestPresets.at(7)));
        List<String> named = new ArrayList<>();
        Preset preset = Preset.FORM.read(nameFiles(json, named), JsonLocation.root(warning -> {}));
        List<String> references = new ArrayList<>();
        Preset.FORM.mapFiles(preset, reference -> {
            references.add(reference);
            return reference;
        });
        assertThat(check(preset, CheckOptions.QUICK).findings())
                .filteredOn(finding -> finding.rule().equals("file-missing"))
                .extracting(finding -> finding.subject().name())
                .containsExactlyInAnyOrderElementsOf(references)
                .hasSizeGreaterThan(15);
    }

    /** Replaces every empty string with a unique file name. */
    private static JsonNode nameFiles(JsonNode node, List<String> named) {
        for (Map.Entry<String, JsonNode> field : List.copyOf(node.properties())) {
            if (field.getValue().isString() && field.getValue().stringValue().isEmpty()) {
                named.add("file-" + named.size());
                ((ObjectNode) node).put(field.getKey(), named.get(named.size() - 1));
            }
        }
        node.forEach(child -> nameFiles(child, named));
        return node;
    }

    @Test
    void theManualListsEveryRuleWithItsSeverity() throws IOException {
        String manual = Files.readString(Path.of("../../docs/guide/checks.md"));
        assertThat(Rules.ALL)
                .allSatisfy(rule -> assertThat(manual).contains("| `" + rule.id() + "` | " + rule.severity()));
    }
}
