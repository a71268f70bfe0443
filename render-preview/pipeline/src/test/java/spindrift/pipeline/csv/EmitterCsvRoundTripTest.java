package spindrift.pipeline.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.JsonLocation;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import tools.jackson.databind.node.ObjectNode;

/** Whatever is exported or copied comes back unchanged. */
class EmitterCsvRoundTripTest {
    /** Whole names and the pieces of names, separated by slashes. */
    private static final String[] AWKWARD_TEXT = ("/ /  /\t/\n/\r/\r\n/\u00a0/\u200b/\ufeff/\0/Bell/bell/Bell 2/12/-6"
                    + "/1e3/2-6/-6 dB/Emitter/RMS (dB)/Shortest wait (s)/Total/sum:/#/# note/#REF!/sep=;/=1+1/+/-/@"
                    + "/'/\"/,/;/|/\\/?/\u00e9/e\u0301/鐘/🔔/\ud83d")
            .split("/", -1);

    @Provide
    Arbitrary<List<Emitter>> emitterLists() {
        Arbitrary<String> shortNames =
                Arbitraries.of(AWKWARD_TEXT).list().ofMaxSize(3).map(pieces -> String.join("", pieces));
        Arbitrary<String> names =
                Arbitraries.frequencyOf(Tuple.of(20, shortNames), Tuple.of(1, Arbitraries.just("=".repeat(1000))));
        // Names are drawn from a small pool, so that most lists have duplicates, both adjacent and apart.
        return names.list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .flatMap(pool -> emitters(Arbitraries.of(pool)).list().ofMaxSize(5));
    }

    @Provide
    Arbitrary<Emitter> emitters() {
        return emitters(Arbitraries.of(AWKWARD_TEXT));
    }

    private static Arbitrary<Emitter> emitters(Arbitrary<String> names) {
        Arbitrary<Double> waits = Arbitraries.doubles().between(0.01, 3600).ofScale(9);
        Arbitrary<List<EmitterRow>> tables = Combinators.combine(
                        Arbitraries.doubles().between(-120, 0).ofScale(9), waits, waits)
                .as(EmitterRow::of)
                .flatMap(row -> Arbitraries.of(row, withUnknownField(row)))
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .uniqueElements(row -> row.get(EmitterRow.RMS));
        return Combinators.combine(names, tables)
                .as((name, table) ->
                        Emitter.FORM.defaults().with(Emitter.NAME, name).with(Emitter.TABLE, table));
    }

    private static EmitterRow withUnknownField(EmitterRow row) {
        ObjectNode json = EmitterRow.FORM.write(row).put("$comment", "tuned by ear");
        return EmitterRow.FORM.read(json, JsonLocation.root(warning -> {}));
    }

    /** Returns the CSV as it is after being stored in a file. */
    private static String export(List<Emitter> emitters) throws PresetException {
        return new String(EmitterCsv.write(emitters).getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    }

    private static List<CSVRecord> parse(String csv) throws IOException {
        return CSVFormat.RFC4180.parse(new StringReader(csv)).getRecords();
    }

    @Property(seed = "1", tries = 500)
    void importingAnExportChangesNothing(@ForAll("emitterLists") List<Emitter> emitters) throws PresetException {
        List<EmitterCsv.Table> tables = EmitterCsv.read("t.csv", export(emitters));

        assertThat(EmitterCsv.merge(emitters, tables, emitters.size() - 1)).isEqualTo(emitters);
    }

    @Property(seed = "2", tries = 300)
    void everyTableReachesItsEmitterAfterASpreadsheetHasSortedAndTrimmedTheRows(
            @ForAll("emitterLists") List<Emitter> emitters, @ForAll long order) throws Exception {
        List<CSVRecord> records = new ArrayList<>(parse(export(emitters)));
        Collections.shuffle(records.subList(1, records.size()), new Random(order));
        StringBuilder saved = new StringBuilder();
        CSVFormat spreadsheet = CSVFormat.EXCEL
                .builder()
                .setDelimiter(';')
                .setQuoteMode(QuoteMode.ALL)
                .get();
        for (CSVRecord record : records) {
            spreadsheet.printRecord(saved, record.stream().map(String::strip).toArray());
        }
        List<Emitter> reset = emitters.stream()
                .map(emitter -> emitter.with(Emitter.TABLE, Emitter.TABLE.defaultValue(emitter)))
                .toList();

        List<Emitter> imported = EmitterCsv.merge(reset, EmitterCsv.read("t.csv", saved.toString()), 0);

        assertThat(EmitterCsv.write(imported)).isEqualTo(EmitterCsv.write(emitters));
    }

    @Property(seed = "3", tries = 300)
    void importingIntoAnEmptyPresetCreatesTheSameNamesAndTables(@ForAll("emitterLists") List<Emitter> emitters)
            throws PresetException {
        String csv = EmitterCsv.write(emitters);

        List<Emitter> imported = EmitterCsv.merge(List.of(), EmitterCsv.read("t.csv", csv), -1);

        assertThat(imported)
                .map(emitter -> emitter.get(Emitter.NAME))
                .isEqualTo(emitters.stream()
                        .map(emitter -> emitter.get(Emitter.NAME))
                        .toList());
        assertThat(EmitterCsv.write(imported)).isEqualTo(csv);
    }

    @Property(seed = "4", tries = 300)
    void aScriptFindsTheNameAndThreeNumbersInTheFirstFourColumnsAndNoFormula(
            @ForAll("emitterLists") List<Emitter> emitters) throws Exception {
        List<CSVRecord> records = parse(EmitterCsv.write(emitters));

        assertThat(records.get(0)).startsWith("Emitter", "RMS (dB)", "Shortest wait (s)", "Longest wait (s)");
        int line = 1;
        for (Emitter emitter : emitters) {
            String name = emitter.get(Emitter.NAME);
            for (EmitterRow row : emitter.get(Emitter.TABLE)) {
                CSVRecord record = records.get(line++);
                assertThat(record.get(0)).isIn(name, "'" + name).doesNotMatch("(?s)\\s*[=+\\-@].*");
                assertThat(record.toList().subList(1, 4))
                        .map(Double::valueOf)
                        .containsExactly(
                                row.get(EmitterRow.RMS),
                                row.waits().low(),
                                row.waits().high());
            }
        }
        assertThat(records).hasSize(line);
    }

    @Property(seed = "5", tries = 100)
    void pastingACopiedTableChangesNothing(@ForAll("emitters") Emitter emitter) throws PresetException {
        List<Emitter> emitters = List.of(Emitter.FORM.defaults(), emitter);

        List<EmitterCsv.Table> pasted = EmitterCsv.read("The clipboard", EmitterCsv.toClipboardText(emitter));

        assertThat(EmitterCsv.merge(emitters, pasted, 1)).isEqualTo(emitters);
    }
}
