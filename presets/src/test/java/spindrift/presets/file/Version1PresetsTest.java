package spindrift.presets.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Checks;
import spindrift.presets.Exemption;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.presets.StormKey;
import spindrift.presets.coast.Coast;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Opens presets that Spindrift 0.1.0 saved. The files stand for users' files, so they must never be regenerated. */
class Version1PresetsTest {
    private static final Path FOLDER = Path.of("src/test/resources/version-1");

    @ParameterizedTest
    @ValueSource(strings = {"defaults.json", "every-section.json"})
    void everyValueIsRecognisedAndSurvivesASave(String name) throws Exception {
        Path file = FOLDER.resolve(name);

        Opened opened = PresetFiles.open(file);

        assertThat(opened.warnings()).isEmpty();
        JsonNode original = JsonMapper.shared().readTree(Files.readString(file));
        JsonNode saved = JsonMapper.shared().readTree(PresetFiles.text(opened.preset(), file));
        assertContains(saved, ((ObjectNode) original).without("version"), "");
    }

    /** Allows a later version to add fields, but not to drop or change any. */
    private static void assertContains(JsonNode saved, JsonNode original, String path) {
        if (original.isObject()) {
            original.forEachEntry((name, value) -> assertContains(saved.path(name), value, path + "." + name));
        } else if (original.isArray()) {
            assertThat(saved.size()).as(path).isEqualTo(original.size());
            for (int i = 0; i < original.size(); i++) {
                assertContains(saved.path(i), original.get(i), path + "[" + i + "]");
            }
        } else {
            assertThat(saved.toString()).as(path).isEqualTo(original.toString());
        }
    }

    @Test
    void anUnknownFieldWithTheNameOfALaterSettingHasNoEffect() throws Exception {
        String text = Files.readString(FOLDER.resolve("every-section.json"));
        Preset released = Samples.read(text).preset();
        JsonNode file = JsonMapper.shared().readTree(text);
        int added = addLaterFields(file, Preset.FORM.write(released));

        assertThat(Samples.read(file.toString()).warnings())
                .hasSizeGreaterThan(40)
                .hasSize(added)
                .allMatch(warning -> warning.contains("unknown in version 1"));
    }

    /** Adds, with a value that no setting would accept, each field that only the current version has. Returns how many. */
    private static int addLaterFields(JsonNode old, JsonNode current) {
        int added = 0;
        for (int i = 0; old.isArray() && i < old.size(); i++) {
            added += addLaterFields(old.get(i), current.get(i));
        }
        for (String name : current.propertyNames()) {
            if (old.has(name)) {
                added += addLaterFields(old.get(name), current.get(name));
            } else if (!name.equals(Coast.BYTE_ORDER.name())) {
                ((ObjectNode) old).putArray(name).add("a note");
                added++;
            }
        }
        return added;
    }

    @Test
    void aVersion1FileThatOmitsValuesGetsTheReleasedDefaults() throws PresetException {
        Preset headerOnly = Samples.read(Samples.version1("")).preset();

        assertThat(headerOnly)
                .isEqualTo(PresetFiles.open(FOLDER.resolve("defaults.json")).preset());
    }

    @Test
    void everySectionReachesItsParameters() throws Exception {
        Preset preset = PresetFiles.open(FOLDER.resolve("every-section.json")).preset();

        Wind wind = preset.get(Preset.WIND);
        assertThat(preset.get(Preset.SHIPS)).map(ship -> ship.get(Ship.NAME)).containsExactly("Pétrel", "Tender");
        assertThat(wind.get(Wind.ZONES)).map(zone -> zone.get(Zone.RADIUS)).containsExactly(112.5, 93.75);
        assertThat(wind.get(Wind.EMITTERS))
                .map(emitter -> emitter.get(Emitter.NAME))
                .containsExactly("Shrouds", "Buoy bell");
        assertThat(preset.get(Preset.COAST).orElseThrow().get(Coast.HEIGHTMAP)).endsWith("maps/côte nord.r16");
        assertThat(preset.get(Preset.STORM).orElseThrow().get(Storm.KEYS.keys()))
                .map(key -> key.get(StormKey.FORCE))
                .containsExactly(1.5, 4.5);
        assertThat(preset.get(Preset.CHECKS).get(Checks.EXEMPTIONS))
                .contains(Exemption.of("ship-aground", "ship Pétrel", "It is a wreck."));
    }
}
