package spindrift.preview.check.rules;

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
import spindrift.presets.Checks;
import spindrift.presets.Exemption;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.file.PresetJson;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Place;
import spindrift.presets.form.Span;
import spindrift.presets.sheet.Expectation;
import spindrift.presets.ship.Ship;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.audit.Audit;
import spindrift.preview.audit.Report;
import spindrift.preview.camera.Eye;
import spindrift.preview.check.Checker;
import spindrift.preview.check.Finding;
import spindrift.preview.check.Rule;
import spindrift.preview.check.Spot;
import spindrift.preview.check.Subject;
import spindrift.preview.check.Terms;
import spindrift.preview.check.Verdict;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.ship.Motion;
import spindrift.preview.world.World;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class RulesTest {
    private static final Checker CHECKER = new Checker(Rules.ALL);
    private static final Expectation ROW =
            new Expectation(2, "sea", Optional.of(new Span(0, 12)), Optional.of(14.0), Optional.of(1));

    @TempDir
    Path folder;

    static Stream<String> rules() {
        return Rules.ALL.stream().map(Rule::id);
    }

    private static Verdict check(Preset preset, Terms terms) throws InterruptedException {
        return CHECKER.check(preset, Scenery.of(preset), terms);
    }

    private static List<String> broken(Preset preset) throws InterruptedException {
        return check(preset, Terms.QUICK).findings().stream().map(Finding::rule).toList();
    }

    private Verdict fixture(String rule, boolean broken) throws Exception {
        Terms terms =
                new Terms(rule.equals("ship-capsizes"), rule.equals("design-mismatch") ? List.of(ROW) : List.of());
        return check(new Fixtures(folder, broken).of(rule), terms);
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aFixtureBreaksOnlyItsRuleAndANearMissPasses(String rule) throws Exception {
        assertThat(fixture(rule, true).findings()).extracting(Finding::rule).containsExactly(rule);
        assertThat(fixture(rule, false).findings()).isEmpty();
    }

    @Test
    void everyPresetInTheLibraryPassesWithItsTrials() throws Exception {
        Report report =
                new Audit(Library.names(), true, Optional.empty()).run(Optional.empty(), done -> {}, warning -> {});
        assertThat(report.presets()).isEqualTo(Library.names().size());
        assertThat(report.failing()).isEmpty();
    }

    @Test
    void aSeaThatIsTooSteepOnlyBetweenItsKeysIsFound() throws Exception {
        // Height rises at once and then rests, while length rises late.
        Preset preset =
                PresetJson.read("", """
                {"format": "spindrift", "version": 1, "sea": {"keys": [
                  {"force": 0, "surfaceScale": 10, "height": 0, "choppiness": 0},
                  {"force": 6, "surfaceScale": 40, "height": 5.4, "choppiness": 0},
                  {"force": 12, "surfaceScale": 900, "height": 5.4, "choppiness": 0}]}}
                """.getBytes(StandardCharsets.UTF_8)).preset();
        assertThat(check(preset, Terms.QUICK).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("too-steep");
            assertThat(finding.spot().force().orElseThrow()).isStrictlyBetween(0.0, 6.0);
        });
    }

    @Test
    void aCapsizeCanBeSeenAtItsForceTimeAndPlace() throws Exception {
        Preset preset = new Fixtures(folder, true).of("ship-capsizes");
        Spot spot = check(preset, Terms.WITH_TRIALS).findings().get(0).spot();
        World world = new World(spot.dialled(preset), Quality.DRAFT, 0);
        world.replay(spot.time().orElseThrow());
        Motion motion = world.fleet().vessels().get(0).motion();
        assertThat(Math.abs(motion.roll())).isGreaterThan(85);
        assertThat(Eye.of(spot.camera().orElseThrow(), world).focus().distance(motion.position()))
                .isLessThan(15);
    }

    @Test
    void anExemptionCoversOneObjectFromOneRuleWhereverItStandsInTheList() throws Exception {
        Ship heavy =
                new Fixtures(folder, true).of("ship-sinks").get(Preset.SHIPS).get(0);
        Ship wreck = heavy.with(Ship.NAME, "Wreck").with(Ship.POSITION, new Pair(0, 90));
        Preset preset =
                exempt(Seas.withShips(7, heavy, wreck), Exemption.of("ship-sinks", "ship Wreck", "It is scuttled"));
        for (Preset ordered : List.of(preset, preset.with(Preset.SHIPS, List.of(wreck, heavy)))) {
            Verdict verdict = check(ordered, Terms.QUICK);
            assertThat(verdict.findings()).extracting(Finding::subject).containsExactly(new Subject("ship", "Lead"));
            assertThat(verdict.excused()).hasSize(1);
        }
    }

    @Test
    void anExemptionIsStaleOnlyIfItsRuleHasRunAndFoundNothing() throws Exception {
        assertThat(broken(exempt(Seas.at(7), Exemption.of("ship-sinks", "ship Lead", "Once"))))
                .containsExactly("stale-exemption");
        assertThat(broken(exempt(Seas.at(7), Exemption.of("ship-capsizes", "ship Lead", "Not sailed"))))
                .isEmpty();
        assertThat(broken(exempt(
                        new Fixtures(folder, true).of("ship-sinks"), Exemption.of("ship-sinks", "ship Lead", " "))))
                .containsExactly("ship-sinks", "stale-exemption");
    }

    private static Preset exempt(Preset preset, Exemption exemption) {
        return preset.update(Preset.CHECKS, checks -> checks.with(Checks.EXEMPTIONS, List.of(exemption)));
    }

    @Test
    void everyFileThatAPresetCanNameIsLookedFor() throws Exception {
        ObjectNode json = Preset.FORM.write(Seas.withIsland(Seas.at(7)));
        List<String> named = new ArrayList<>();
        Preset preset = Preset.FORM.read(nameFiles(json, named), Place.root(warning -> {}));
        List<String> references = new ArrayList<>();
        Preset.FORM.mapFiles(preset, reference -> {
            references.add(reference);
            return reference;
        });
        assertThat(check(preset, Terms.QUICK).findings())
                .filteredOn(finding -> finding.rule().equals("file-missing"))
                .extracting(finding -> finding.subject().name())
                .containsExactlyInAnyOrderElementsOf(references)
                .hasSizeGreaterThan(15);
    }

    /** Gives every empty text a name of its own. */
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
        String manual = Files.readString(Path.of("../docs/guide/checks.md"));
        assertThat(Rules.ALL)
                .allSatisfy(rule -> assertThat(manual).contains("| `" + rule.id() + "` | " + rule.severity()));
    }
}
