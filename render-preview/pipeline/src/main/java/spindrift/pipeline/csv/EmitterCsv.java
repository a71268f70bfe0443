package spindrift.pipeline.csv;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.Decimals;
import spindrift.presets.io.AtomicFile;
import spindrift.presets.io.FileErrors;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;

/** Exports and imports emitter tables, as CSV and as cells on the clipboard. Importing an export changes nothing. */
public final class EmitterCsv {
    private static final String HEADER = "Emitter,RMS (dB),Shortest wait (s),Longest wait (s)";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private EmitterCsv() {}

    /** The rows that were read for one emitter. */
    public record Table(EmitterId emitter, List<EmitterRow> rows) {}

    /**
     * Returns four columns of CSV, and a fifth only if some emitter needs {@link EmitterId#occurrence}. If a name on
     * every row would make the file too large to import, each name is written on its first row only.
     */
    public static String write(List<Emitter> emitters) {
        List<EmitterId> ids = EmitterId.ofAll(emitters);
        boolean hasOccurrences = ids.stream().anyMatch(id -> id.occurrence().isPresent());
        String header = HEADER + (hasOccurrences ? "," + EmitterColumns.OCCURRENCE_TITLE : "") + "\n";
        String emptyOccurrence = hasOccurrences ? "," : "";
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < emitters.size(); i++) {
            String name = NameCell.write(ids.get(i));
            OptionalInt number = ids.get(i).occurrence();
            String occurrence = number.isPresent() ? "," + number.getAsInt() : emptyOccurrence;
            List<EmitterRow> rows = emitters.get(i).get(Emitter.TABLE);
            for (int row = 0; row < rows.size(); row++) {
                lines.add(new Line(name, numberCells(rows.get(row), ","), occurrence, row == 0));
            }
        }
        long bytes = utf8(BYTE_ORDER_MARK + header).length
                + lines.stream().mapToLong(line -> utf8(line.withName()).length).sum();
        boolean repeatNames = bytes <= CsvTable.MAX_BYTES;
        return lines.stream()
                .map(line -> repeatNames || line.isFirst ? line.withName() : line.withoutName())
                .collect(Collectors.joining("", header, ""));
    }

    /** One exported row. {@code occurrence} includes its comma, and is empty if there is no such column. */
    private record Line(String name, String numbers, String occurrence, boolean isFirst) {
        String withName() {
            return name + "," + numbers + occurrence + "\n";
        }

        String withoutName() {
            return "," + numbers + (occurrence.isEmpty() ? "" : ",") + "\n";
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Returns one emitter's rows with no name or header, and with tabs between the cells. */
    public static String toClipboardText(Emitter emitter) {
        return emitter.get(Emitter.TABLE).stream()
                .map(row -> numberCells(row, "\t") + "\n")
                .collect(Collectors.joining());
    }

    private static String numberCells(EmitterRow row, String separator) {
        return Stream.of(row.get(EmitterRow.RMS), row.waits().low(), row.waits().high())
                .map(Decimals::text)
                .collect(Collectors.joining(separator));
    }

    /** The same for any CSV text. */
    public static void save(String csv, Path file) throws PresetException {
        byte[] bytes = utf8(BYTE_ORDER_MARK + csv);
        if (bytes.length > CsvTable.MAX_BYTES) {
            throw new PresetException(file.toString(), "not saved: it would be " + CsvTable.TOO_LARGE);
        }
        try {
            AtomicFile.write(file, bytes);
        } catch (IOException e) {
            throw new PresetException(file.toString(), "not saved: " + FileErrors.explain(e), e);
        }
    }

    public static List<Table> open(Path file) throws PresetException {
        return read(file.toString(), CsvTable.text(file));
    }

    /** Merges a file of tables or of settings into some emitters. {@code selected} is as for {@link #merge}. */
    public static List<Emitter> importInto(List<Emitter> emitters, Path file, int selected) throws PresetException {
        List<CsvTable.Row> rows = CsvTable.rows(file);
        return EmitterSettingsCsv.isSettings(rows)
                ? EmitterSettingsCsv.merge(file.toString(), emitters, rows)
                : merge(emitters, open(file), selected);
    }

    /** Parses CSV or pasted cells. Errors call the text {@code source}. */
    public static List<Table> read(String source, String text) throws PresetException {
        Map<EmitterId, List<EmitterRow>> tables = new LinkedHashMap<>();
        EmitterColumns columns = EmitterColumns.NO_HEADER;
        EmitterId emitter = EmitterId.NONE;
        List<CsvTable.Row> lines = CsvTable.rows(source, text);
        DecimalMarks marks = DecimalMarks.of(lines);
        for (CsvTable.Row line : lines) {
            Optional<EmitterColumns> header = EmitterColumns.ofHeader(line.cells());
            columns = header.orElse(columns);
            try {
                Optional<EmitterRow> row = header.isPresent() ? Optional.empty() : columns.row(line.cells(), marks);
                if (row.isPresent()) {
                    // Merged cells leave a name on its first row only.
                    emitter = columns.emitter(line).orElse(emitter);
                    addRow(tables, emitter, row.get());
                }
            } catch (IllegalArgumentException e) {
                throw new PresetException(source, "line " + line.line() + ": " + e.getMessage(), e);
            }
        }
        if (tables.isEmpty() && !isExportOfNoEmitters(text)) {
            throw new PresetException(
                    source,
                    "found no rows. Each row must have an RMS, shortest wait and longest wait, such as -6, 2, 6");
        }
        return tables.entrySet().stream()
                .map(table -> new Table(table.getKey(), table.getValue()))
                .toList();
    }

    /** Returns whether the text is only our header, with any separator and quoting. */
    private static boolean isExportOfNoEmitters(String text) {
        return text.replaceAll("\\W", "").equals(HEADER.replaceAll("\\W", ""));
    }

    private static void addRow(Map<EmitterId, List<EmitterRow>> tables, EmitterId emitter, EmitterRow row) {
        if (!tables.containsKey(emitter) && tables.keySet().stream().anyMatch(emitter::conflictsWith)) {
            throw new IllegalArgumentException("only some rows of \"" + emitter.name() + "\" have a number under \""
                    + EmitterColumns.OCCURRENCE_TITLE + "\", but all of them must");
        }
        List<EmitterRow> rows = tables.computeIfAbsent(emitter, unused -> new ArrayList<>());
        rows.add(row);
        if (!Emitter.TABLE.type().accepts(rows)) {
            throw new IllegalArgumentException("with this row at " + Decimals.text(row.get(EmitterRow.RMS))
                    + " dB, the table is no longer " + Emitter.TABLE.type().allowed());
        }
    }

    /**
     * Gives each table to its emitter, which is added if there is none.
     *
     * @param selected the index of the emitter that takes a table with no name, or −1 to add one
     */
    public static List<Emitter> merge(List<Emitter> emitters, List<Table> tables, int selected) {
        List<Emitter> merged = new ArrayList<>(emitters);
        Map<Integer, List<EmitterRow>> imported = new HashMap<>();
        for (Table table : tables) {
            boolean unnamed = table.emitter.equals(EmitterId.NONE);
            // An occurrence counts only the emitters that were there before the import.
            List<Emitter> candidates = table.emitter.occurrence().isPresent() ? emitters : merged;
            int index = unnamed ? selected : table.emitter.indexIn(candidates);
            // Two spellings of a name can match one emitter, which then takes the rows of both if they fit.
            List<EmitterRow> rows = new ArrayList<>(imported.getOrDefault(index, List.of()));
            rows.addAll(table.rows);
            if (index >= 0 && Emitter.TABLE.type().accepts(rows)) {
                merged.set(index, withRows(merged.get(index), rows));
                imported.put(index, rows);
            } else {
                Emitter added = Emitter.FORM.defaults().with(Emitter.TABLE, table.rows);
                imported.put(merged.size(), table.rows);
                merged.add(unnamed ? added : added.with(Emitter.NAME, table.emitter.name()));
            }
        }
        return merged;
    }

    /** Keeps the rows that have not changed, because CSV holds neither unknown fields nor the order of the waits. */
    private static Emitter withRows(Emitter emitter, List<EmitterRow> imported) {
        Map<Double, EmitterRow> existing = emitter.get(Emitter.TABLE).stream()
                .collect(Collectors.toMap(row -> row.get(EmitterRow.RMS), row -> row));
        List<EmitterRow> rows = new ArrayList<>();
        for (EmitterRow row : imported) {
            EmitterRow old = existing.getOrDefault(row.get(EmitterRow.RMS), row);
            rows.add(
                    old.waits().equals(row.waits())
                            ? old
                            : old.with(EmitterRow.INTERVAL, row.get(EmitterRow.INTERVAL)));
        }
        return emitter.with(Emitter.TABLE, rows);
    }
}
