package spindrift.pipeline.csv;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;

/** What a game's designers expect of its presets, read from CSV. */
public record DesignSheet(Path file, List<DesignRow> rows) {
    public static DesignSheet open(Path file) throws PresetException {
        List<CsvTable.Row> all = CsvTable.rows(file);
        boolean hasHeader =
                all.stream().anyMatch(row -> DesignColumns.ofHeader(row.cells()).isPresent());
        Optional<DesignColumns> columns = Optional.empty();
        List<DesignRow> rows = new ArrayList<>();
        for (CsvTable.Row row : all) {
            Optional<DesignColumns> header = DesignColumns.ofHeader(row.cells());
            if (header.isPresent()) {
                columns = header;
                continue;
            }
            try {
                (hasHeader ? columns : Optional.of(DesignColumns.withoutHeader(row.cells())))
                        .flatMap(found -> found.read(row))
                        .ifPresent(rows::add);
            } catch (IllegalArgumentException e) {
                throw new PresetException(file.toString(), "line " + row.line() + ": " + e.getMessage(), e);
            }
        }
        if (rows.isEmpty()) {
            throw new PresetException(
                    file.toString(),
                    "found no rows. Each row must have a preset, forces, maximum height and ships, such as harbour, 0-4, 1.5, 3");
        }
        return new DesignSheet(file, List.copyOf(rows));
    }

    /** Returns the rows that match a preset's path or name. */
    public List<DesignRow> rowsFor(String path, Optional<Preset> preset) {
        return rows.stream()
                .filter(row -> row.namesFile(path)
                        || preset.filter(read -> read.get(Preset.NAME).equalsIgnoreCase(row.preset()))
                                .isPresent())
                .toList();
    }
}
