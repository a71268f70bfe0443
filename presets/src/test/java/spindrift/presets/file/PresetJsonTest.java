package spindrift.presets.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spindrift.presets.file.Samples.example;
import static spindrift.presets.file.Samples.read;
import static spindrift.presets.file.Samples.with;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Pair;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Ship;
import spindrift.presets.water.Ramps;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;

class PresetJsonTest {
    @Test
    void everySectionIsRead() throws PresetException {
        Opened opened = read(example());
        Preset preset = opened.preset();
        assertThat(opened.warnings()).isEmpty();
        assertThat(preset.get(Preset.NAME)).isEqualTo("Côte sauvage");
        assertThat(preset.seaState().get(SeaKey.HEIGHT)).isEqualTo(4.55);
        assertThat(preset.get(Preset.RAMPS).get(Ramps.TINT).at(0)).isEqualTo(Rgb.of(0xa0e0d0));
        assertThat(preset.get(Preset.COAST).orElseThrow().get(Coast.LOW)).isEqualTo(-40);
        assertThat(preset.get(Preset.SHIPS).get(0).get(Ship.POSITION)).isEqualTo(new Pair(25, -10));
        assertThat(preset.get(Preset.WIND).get(Wind.EMITTERS).get(0).get(Emitter.TABLE))
                .hasSize(2);
    }

    @Test
    void aFileWithOnlyAHeaderEqualsTheReleasedDefaults() throws PresetException {
        Path released = Path.of("src/test/resources/version-1/defaults.json");
        Preset opened = Samples.read(Samples.version1("'force': 7")).preset();

        assertThat(opened).isEqualTo(PresetFiles.open(released).preset());
        assertThat(read(with("")).preset()).isEqualTo(Preset.defaults());
        // Only the default emitters differ between the format's versions.
        assertThat(opened.update(Preset.WIND, wind -> wind.with(Wind.EMITTERS, Wind.EMITTERS.defaultValue(wind))))
                .isEqualTo(Preset.defaults());
    }

    @Test
    void aKeyThatOmitsAValueUsesTheDefaultCurve() throws PresetException {
        Preset preset =
                read(with("'sea': {'keys': [{'force': 7, 'height': 2}]}")).preset();
        assertThat(preset.seaState().get(SeaKey.SURFACE_SCALE)).isEqualTo(105);
    }

    static Stream<Arguments> encodingAndSyntaxVariants() {
        String clean = example();
        return Stream.of(
                Arguments.of("BOM", ("\uFEFF" + clean).getBytes(StandardCharsets.UTF_8)),
                Arguments.of("UTF-16 with a mark", clean.getBytes(StandardCharsets.UTF_16)),
                Arguments.of("UTF-16LE with a mark", ("\uFEFF" + clean).getBytes(StandardCharsets.UTF_16LE)),
                Arguments.of("UTF-16LE", clean.getBytes(StandardCharsets.UTF_16LE)),
                Arguments.of("Windows-1252", clean.getBytes(Charset.forName("windows-1252"))),
                changed("CRLF", "\n", "\r\n"),
                changed("comments", "\"seed\"", "// lucky\n /* number */ \"seed\""),
                changed("trailing commas", "45}]", "45,},],"),
                changed("upper-case hex", "#a0e0d0", "#A0E0D0"),
                changed("backslashes", "maps/", "maps\\\\"),
                changed("exponents", "3000", "3.0e3"),
                changed(
                        "stops out of order",
                        "{\"at\": 0, \"value\": 0.2}, {\"at\": 0.6, \"value\": 1}",
                        "{\"at\": 0.6, \"value\": 1}, {\"at\": 0, \"value\": 0.2}"));
    }

    private static Arguments changed(String name, String from, String to) {
        assertThat(example()).contains(from);
        return Arguments.of(name, example().replace(from, to).getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("encodingAndSyntaxVariants")
    void loadsLikeACleanFile(String name, byte[] bytes) throws PresetException {
        assertThat(PresetJson.read(name, bytes).preset())
                .isEqualTo(read(example()).preset());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'force': 13                                       | force: found 13, but it must be a number from 0 to 12
            'force': '7'                                      | force: found the text "7", but it must be a number
            'force': null                                     | force: found null
            'force': NaN                                      | found NaN, but a number must be finite
            'force': 1e999                                    | force: found 1E+999
            'force': 1, 'force': 2                            | duplicate field "force"
            'force': 1 'name': 'x'                            | line 1, column 50: not valid JSON
            'sea': []                                         | sea: found [], but it must be an object
            'sea': {'seed': 1.5}                              | sea.seed: found 1.5, but it must be a whole number
            'sea': {'keys': []}                               | sea.keys: found 0 entries, but it must be a list of 1 to
            'sea': {'keys': [{'height': 1}]}                  | sea.keys[0].force: found nothing
            'sea': {'keys': [{'force': 1, 'height': -1}]}     | sea.keys[0].height: found -1, but it must be a number from 0 to 50 m
            'sea': {'keys': [{'force': 1}, {'force': 1}]}     | sea.keys[1].force: found 1 a second time
            'ramps': {'tint': {'stops': [{'at': 0, 'color': 'teal'}]}} | ramps.tint.stops[0].color: found "teal"
            'ships': [{'hull': 'canoe'}]                      | ships[0].hull: found "canoe", but it must be one of boat, sloop
            'ships': [{'position': [1]}]                      | ships[0].position: found [1], but it must be [x, z]
            """)
    void aBadValueIsRejectedWithItsPathAndTheAllowedValues(String fields, String message) {
        assertThatThrownBy(() -> read(with(fields)))
                .hasMessageStartingWith("test.json: ")
                .hasMessageContaining(message);
    }

    static Stream<Arguments> brokenFiles() {
        return Stream.of(
                Arguments.of("", "empty"),
                Arguments.of("[1]", "must be a preset"),
                Arguments.of("{\"version\": 1}", "format: found nothing"),
                Arguments.of("{\"format\": \"spindrift\"}", "version: found nothing"),
                Arguments.of(example().replace("\"version\": 1", "\"version\": 3"), "newer Spindrift"),
                Arguments.of(example().substring(0, 300), "truncated"),
                Arguments.of(example() + "{}", "more text after"),
                Arguments.of(
                        example().replace("  \"force\": 5.5", "<<<<<<< HEAD\n  \"force\": 5.5"),
                        "line 5: found a merge-conflict"),
                Arguments.of(with("'x': " + "[".repeat(100_000)), "nesting is limited"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("brokenFiles")
    void aBrokenFileIsRefusedWithTheCause(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(PresetException.class).hasMessageContaining(message);
    }

    @Property(seed = "2", tries = 400)
    void aDamagedFileIsRefusedOrSavesStably(@ForAll int place, @ForAll byte damage) throws PresetException {
        byte[] bytes = example().getBytes(StandardCharsets.UTF_8);
        bytes[Math.floorMod(place, bytes.length)] = damage;
        String saved;
        try {
            saved = PresetJson.write(PresetJson.read("test.json", bytes).preset());
        } catch (PresetException e) {
            assertThat(e.getMessage()).startsWith("test.json: ").doesNotContain("Feature", "jackson");
            return;
        }
        assertThat(PresetJson.write(read(saved).preset())).isEqualTo(saved);
    }

    @Test
    void anUnknownFieldWarnsAndStaysWithItsKeyThroughAnEditAndASave() throws PresetException {
        Opened opened = read(with("'studio': {'id': 12345678901234567890.5}, "
                + "'sea': {'keys': [{'force': 9}, {'force': 2, 'hieght': 3}]}"));
        assertThat(opened.warnings())
                .hasSize(2)
                .contains("test.json: sea.keys[1].hieght: unknown field, kept as it is. Did you mean \"height\"?");

        String saved = PresetJson.write(opened.preset().with(Preset.FORCE, 1.0));
        assertThat(saved).contains("12345678901234567890.5").containsPattern("\\{\"force\": 2, .*\"hieght\": 3}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "de-DE", "tr-TR", "ar-EG"})
    void loadThenSaveGivesTheSameBytesInAnyLocale(String tag) throws PresetException {
        String saved = PresetJson.write(read(example()).preset());
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(tag));
            assertThat(PresetJson.write(read(saved).preset()))
                    .isEqualTo(saved)
                    .endsWith("}\n")
                    .doesNotContain("\r");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void numbersAreSavedWithoutExponentsOrTrailingZeros() {
        assertThat(PresetJson.write(Preset.defaults().with(Preset.FORCE, 0.1 + 0.2)))
                .contains("\"force\": 0.3,");
        assertThat(PresetJson.write(Preset.defaults().with(Preset.FORCE, 1e-7))).contains("\"force\": 0.0000001,");
        assertThat(PresetJson.write(Preset.defaults().with(Preset.FORCE, 10.0))).contains("\"force\": 10,");
    }
}
