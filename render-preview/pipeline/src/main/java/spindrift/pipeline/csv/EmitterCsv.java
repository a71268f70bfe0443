package spindrift.pipeline.csv;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.Decimals;
import spindrift.presets.io.AtomicFile;
import spindrift.presets.io.FileErrors;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;

/** Emitter tables as CSV, and as cells pasted from a spreadsheet. */
public final class EmitterCsv {

    /** A name that a spreadsheet would run as a formula, or that would be taken for a row of totals, gets an apostrophe. */
    private static final String FORMULA = "(?s)'*([=+\\-@\\t\\r].*|" + EmitterColumns.TOTAL + ")";

    private EmitterCsv() {}

    /** The rows that were read for one emitter. The name is empty if the text gives none. */
    public record Table(String emitter, List<EmitterRow> rows) {}

    public static String write(List<Emitter> emitters) {
        CSVFormat format = CSVFormat.DEFAULT;
        StringBuilder text = new StringBuilder("Emitter,RMS (dB),Shortest wait (s),Longest wait (s)\n");
        for (Emitter emitter : emitters) {
            String name = emitter.get(Emitter.NAME);
            for (EmitterRow row : emitter.get(Emitter.TABLE)) {
                text.append(format.format(
                                name.matches(FORMULA) ? "'" + name : name,
                                Decimals.text(row.get(EmitterRow.RMS)),
                                Decimals.text(row.waits().low()),
                                Decimals.text(row.waits().high())))
                        .append('\n');
            }
        }
        return text.toString();
    }

    /** With a byte order mark, without which Excel garbles accents. */
    public static void save(List<Emitter> emitters, Path file) throws PresetException {
        try {
            AtomicFile.write(file, ("\uFEFF" + write(emitters)).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new PresetException(file.toString(), "not saved: " + FileErrors.explain(e), e);
        }
    }

    public static List<Table> open(Path file) throws PresetException {
        return read(file.toString(), CsvTable.text(file));
    }

    /** {@code source} is what errors call the text. */
    public static List<Table> read(String source, String text) throws PresetException {
        Map<String, List<EmitterRow>> tables = new LinkedHashMap<>();
        EmitterColumns columns = EmitterColumns.UNTITLED;
        String emitter = "";
        for (CsvTable.Row row : CsvTable.rows(source, text)) {
            Optional<EmitterColumns> header = EmitterColumns.ofHeader(row.cells());
            columns = header.orElse(columns);
            try {
                Optional<EmitterRow> read = header.isPresent() ? Optional.empty() : columns.row(row.cells());
                if (read.isPresent()) {
                    // A name may stand only on its first row, as merged cells leave it.
                    emitter = columns.name(row.cells())
                            .map(name -> name.startsWith("'") && name.matches(FORMULA) ? name.substring(1) : name)
                            .orElse(emitter);
                    add(tables.computeIfAbsent(emitter, unused -> new ArrayList<>()), read.get());
                }
            } catch (IllegalArgumentException e) {
                throw new PresetException(source, "line " + row.line() + ": " + e.getMessage(), e);
            }
        }
        if (tables.isEmpty()) {
            throw new PresetException(
                    source,
                    "found no rows, but there must be some of RMS, shortest wait and longest wait, such as -6, 2, 6");
        }
        return tables.entrySet().stream()
                .map(table -> new Table(table.getKey(), table.getValue()))
                .toList();
    }

    private static void add(List<EmitterRow> rows, EmitterRow row) {
        rows.add(row);
        if (!Emitter.TABLE.type().accepts(rows)) {
            throw new IllegalArgumentException("with this row at " + Decimals.text(row.get(EmitterRow.RMS))
                    + " dB, the table is no longer " + Emitter.TABLE.type().allowed());
        }
    }

    /** Gives each table to the emitter of its name, which is added if need be; one with no name goes to {@code unnamed}. */
    public static List<Emitter> merge(List<Emitter> emitters, List<Table> tables, int unnamed) {
        List<Emitter> merged = new ArrayList<>(emitters);
        for (Table table : tables) {
            int index = table.emitter.isEmpty()
                    ? unnamed
                    : merged.stream()
                            .map(emitter -> emitter.get(Emitter.NAME))
                            .toList()
                            .indexOf(table.emitter);
            if (index < 0) {
                index = merged.size();
                merged.add(
                        table.emitter.isEmpty()
                                ? Emitter.FORM.defaults()
                                : Emitter.FORM.defaults().with(Emitter.NAME, table.emitter));
            }
            merged.set(index, merged.get(index).with(Emitter.TABLE, table.rows));
        }
        return merged;
    }
}
