package spindrift.pipeline.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.file.PresetException;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;

class EmitterCsvTest {
    private static final List<EmitterRow> ROWS = List.of(EmitterRow.of(-40, 20, 30), EmitterRow.of(-6, 2.5, 6));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-40,20,30\n-6,2.5,6",
                "-40\t20\t30\r\n-6\t2,5\t6\r\n",
                "Rigging sounds;;\n\nRMS;Min;Max\n−40 dB;20 s;30 s\n−6\u00a0dB;2,5 s;6 s\n;;\nChecked in May",
                "sep=;\nlongest;notes;RMS (dB);shortest\n30;calm, mostly;-40;20\n6;;-6;2,5",
                "Level,Interval\n-40,20–30 s\n-6,\"2,5 to 6\"",
                "# quiet to loud\n-40 20 30\n-6 2500ms 6"
            })
    void commonSpreadsheetFormatsGiveTheSameTable(String text) throws PresetException {
        assertThat(EmitterCsv.read("t.csv", text)).containsExactly(new EmitterCsv.Table(EmitterId.NONE, ROWS));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
-40,20,30 / -6,#N/A,6   | line 2: found "#N/A" for the shortest wait
-40,20,30 / loud,2,6    | line 2: found "2" for RMS
40,20,30                | line 1: found "40" for RMS, but it must be a number from -120 to 0 dB
-6,2,6 / -6,3,7         | line 2: with this row at -6 dB
-6,2,5,6                | line 1: found more than three numbers
Notes only              | found no rows
""")
    void anInvalidRowIsRejectedWithItsLineNumber(String lines, String message) {
        assertThatThrownBy(() -> EmitterCsv.read("t.csv", lines.replace(" / ", "\n")))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bell", "=1+1", "'-6", "12", "a \"b\", c; d", "Glocke ü", "# 1", "Total"})
    void aNameIsNeverAFormulaAndSurvivesARoundTrip(String name, @TempDir Path folder) throws PresetException {
        List<Emitter> emitters =
                List.of(Emitter.FORM.defaults().with(Emitter.NAME, name).with(Emitter.TABLE, ROWS));
        EmitterCsv.save(EmitterCsv.write(emitters), folder.resolve("t.csv"));

        assertThat(EmitterCsv.write(emitters)).doesNotContain("\n=");
        assertThat(EmitterCsv.merge(List.of(), EmitterCsv.open(folder.resolve("t.csv")), -1))
                .isEqualTo(emitters);
    }

    private static Emitter emitter(String name, EmitterRow... rows) {
        return Emitter.FORM.defaults().with(Emitter.NAME, name).with(Emitter.TABLE, List.of(rows));
    }

    @Test
    void onlyEmittersThatTheirNameDoesNotIdentifyGetAnOccurrence() throws PresetException {
        Emitter bell = emitter("Bell", EmitterRow.of(-6, 2, 6));

        assertThat(EmitterCsv.write(List.of(bell))).isEqualTo("""
        Emitter,RMS (dB),Shortest wait (s),Longest wait (s)
        Bell,-6,2,6
        """);
        assertThat(EmitterCsv.write(List.of(bell, bell.with(Emitter.NAME, "Rope"), bell, bell.with(Emitter.NAME, ""))))
                .isEqualTo("""
        Emitter,RMS (dB),Shortest wait (s),Longest wait (s),Occurrence of name
        Bell,-6,2,6,1
        Rope,-6,2,6,
        Bell,-6,2,6,2
        "",-6,2,6,1
        """);
    }

    @Test
    void withoutOccurrencesRowsAreGroupedByNameAndAnEmptyNameRepeatsTheOneAbove() throws PresetException {
        String csv = """
        Emitter,RMS (dB),Shortest wait (s),Longest wait (s)
        Bell,-40,20,30
        " Rope ",-30,8,9
        ,-20,4,5
        Bell,-6,2.5,6
        """;
        Emitter bell = emitter("Bell", EmitterRow.of(-1, 1, 1));

        assertThat(EmitterCsv.merge(List.of(bell, bell), EmitterCsv.read("t.csv", csv), 1))
                .containsExactly(
                        bell.with(Emitter.TABLE, ROWS),
                        bell,
                        emitter("Rope", EmitterRow.of(-30, 8, 9), EmitterRow.of(-20, 4, 5)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Bell,-6,2,6,2 / Bell,-3,1,2,  | line 3: only some rows of "Bell" have a number
        Bell,-6,2,6,0                 | line 2: found "0" for the occurrence, but it must be a whole number from 1
        """)
    void aMissingOrInvalidOccurrenceIsRefused(String lines, String message) {
        String csv = "Emitter,RMS,Min,Max,Occurrence of name\n" + lines.replace(" / ", "\n");

        assertThatThrownBy(() -> EmitterCsv.read("t.csv", csv)).hasMessageContaining(message);
    }

    @Test
    void anExportWithLongNamesOnManyRowsIsSmallEnoughToImport(@TempDir Path folder) throws PresetException {
        EmitterRow[] rows = IntStream.range(0, 256)
                .mapToObj(i -> EmitterRow.of(-i / 4.0, 1, 2))
                .toArray(EmitterRow[]::new);
        List<Emitter> emitters = Collections.nCopies(12, emitter("鐘".repeat(1000), rows));
        EmitterCsv.save(EmitterCsv.write(emitters), folder.resolve("t.csv"));

        assertThat(EmitterCsv.merge(List.of(), EmitterCsv.open(folder.resolve("t.csv")), -1))
                .isEqualTo(emitters);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-6,2.5,\"1,200\"", "-6;2,5;1.200", "-6\t2\t1,200", "-6;2.5;12,000 ms"})
    void aPossibleThousandsSeparatorIsRejected(String row) {
        assertThatThrownBy(() -> EmitterCsv.read("t.csv", row))
                .hasMessageContainingAll("line 1", "the longest wait", "thousands separator");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-6,1,1.234", "-6;1,0;1,234", "Name,RMS,Min,Max\n\"1,5\",-6,1,1.234"})
    void threeDecimalsAfterTheTablesDecimalMarkAreRead(String row) throws PresetException {
        assertThat(EmitterCsv.read("t.csv", row).get(0).rows()).containsExactly(EmitterRow.of(-6, 1, 1.234));
    }

    @Test
    void aNameWithComposedAndDecomposedAccentsIsOneEmitter() throws PresetException {
        List<EmitterCsv.Table> tables = EmitterCsv.read("t.csv", "C\u00f4te,-40,20,30\nCo\u0302te,-6,2.5,6");
        Emitter existing = emitter("C\u00f4te", EmitterRow.of(-1, 1, 1));

        assertThat(EmitterCsv.merge(List.of(existing), tables, 0)).containsExactly(existing.with(Emitter.TABLE, ROWS));
        assertThat(EmitterCsv.merge(List.of(), tables, -1)).containsExactly(existing.with(Emitter.TABLE, ROWS));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Emitter,Shortest wait (s),Longest wait (s) | RMS",
                "Emitter,RMS (dB),Longest wait (s) | Shortest wait"
            })
    void aMissingColumnIsNamed(String header, String column) {
        assertThatThrownBy(() -> EmitterCsv.read("tables.csv", header + "\nCreak,-2,6\n"))
                .hasMessageContainingAll(column, "is missing");
    }
}
