package spindrift.pipeline.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.FilePathType;
import spindrift.presets.wind.Emitter;

/** Writes and reads one row for each emitter, with all of its settings but the table that {@link EmitterCsv} has. */
public final class EmitterSettingsCsv {
    private static final List<SettingColumn> COLUMNS = SettingColumn.all();

    /** The sounds come after this many columns, where version 1 of a bake has them. */
    private static final int COLUMNS_BEFORE_SOUNDS = 13;

    private EmitterSettingsCsv() {}

    /** Returns the CSV with the names of each emitter's own sound files. */
    public static String write(List<Emitter> emitters) {
        return write(
                emitters,
                emitter -> emitter.get(Emitter.SOUNDS).stream()
                        .map(FilePathType::nameOf)
                        .toList());
    }

    /** {@code sounds} returns the files that an emitter plays. */
    public static String write(List<Emitter> emitters, Function<Emitter, List<String>> sounds) {
        List<EmitterId> ids = EmitterId.ofAll(emitters);
        StringBuilder text = new StringBuilder(line("emitter", "occurrence", SettingColumn::title, "sounds"));
        for (int i = 0; i < emitters.size(); i++) {
            Emitter emitter = emitters.get(i);
            text.append(line(
                    NameCell.write(ids.get(i)),
                    String.valueOf(ids.get(i).occurrence().orElse(1)),
                    column -> column.writer().apply(emitter),
                    SettingColumn.textCell(String.join(" ", sounds.apply(emitter)))));
        }
        return text.toString();
    }

    private static String line(String name, String occurrence, Function<SettingColumn, String> cell, String sounds) {
        List<String> cells = new ArrayList<>(COLUMNS.stream().map(cell).toList());
        cells.add(COLUMNS_BEFORE_SOUNDS, sounds);
        cells.addAll(0, List.of(name, occurrence));
        return String.join(",", cells) + "\n";
    }

    /** Returns whether a file has these columns, and not those of the tables. */
    public static boolean isSettings(List<CsvTable.Row> rows) {
        return rows.stream().anyMatch(row -> isHeader(row.cells()))
                && rows.stream().noneMatch(row -> EmitterColumns.isCompleteHeader(row.cells()));
    }

    private static boolean isHeader(List<String> cells) {
        return column(cells, "emitter") >= 0 && COLUMNS.stream().anyMatch(column -> column(cells, column.title()) >= 0);
    }

    private static int column(List<String> header, String title) {
        return CsvTable.column(header, "^" + title + "$");
    }

    /** Gives each row's settings to the emitter of its name, which is added if there is none. The sounds are not read. */
    public static List<Emitter> merge(String source, List<Emitter> emitters, List<CsvTable.Row> rows)
            throws PresetException {
        List<Emitter> merged = new ArrayList<>(emitters);
        List<String> header = List.of();
        for (CsvTable.Row row : rows) {
            if (isHeader(row.cells())) {
                header = row.cells();
            } else if (!header.isEmpty()
                    && row.cells().stream().filter(cell -> !cell.isEmpty()).count() > 1) {
                try {
                    mergeRow(merged, header, row);
                } catch (IllegalArgumentException e) {
                    throw new PresetException(source, "line " + row.line() + ": " + e.getMessage(), e);
                }
            }
        }
        return merged;
    }

    private static void mergeRow(List<Emitter> emitters, List<String> header, CsvTable.Row row) {
        int nameColumn = column(header, "emitter");
        String occurrenceCell = CsvTable.cell(row.cells(), column(header, "occurrence"));
        int occurrence = occurrenceCell.isEmpty() ? 1 : EmitterColumns.readOccurrence(occurrenceCell);
        String name = NameCell.readCleaned(CsvTable.cell(row.cells(), nameColumn));
        int index = new EmitterId(
                        NameCell.readExact(CsvTable.cell(row.rawCells(), nameColumn)), OptionalInt.of(occurrence))
                .indexIn(emitters);
        if (index < 0 && occurrence == 1) {
            index = new EmitterId(name, OptionalInt.empty()).indexIn(emitters);
        }
        if (index < 0) {
            index = emitters.size();
            emitters.add(Emitter.FORM.defaults().with(Emitter.NAME, name));
        }
        for (SettingColumn column : COLUMNS) {
            int found = column(header, column.title());
            if (found >= 0) {
                emitters.set(index, column.read(emitters.get(index), CsvTable.cell(row.cells(), found)));
            }
        }
    }
}
