package spindrift.pipeline.csv;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.form.ListType;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.sea.SeaKey;

/** The column indices of a design sheet, with −1 for a missing column. A range of forces uses one column or two. */
record DesignColumns(int preset, int from, int to, int height, int ships) {
    private static final String DASH = "(?i) *(?:-|–|—|to|\\.\\.|…) *";

    /** Matches the words in a header that mark the upper end of a range. */
    private static final String UPPER = "(max|high|great|\\bto\\b)";

    private static final String MIN_FORCE = "^(?!.*" + UPPER + ").*(force|beaufort)|^from$";
    private static final String MAX_FORCE = "^(?=.*" + UPPER + ")(?!.*height).*(force|beaufort)|^to$";

    /** Matches a number with an optional unit, which a header never contains. */
    private static final String NUMBER = "[\\d.,]+.{0,8}";

    /** Matches a range such as 3-7 that a spreadsheet has turned into a date. */
    private static final String DATE = ".*([A-Za-z]{3}|/|\\d{4}).*";

    private static final String NO_VALUE = "(?i)[-–—]?|n/a";
    private static final Quantity SHIPS =
            Quantity.of("", 0, ListType.of(Preset.SHIPS).maxSize(), 1).wholeNumbers();

    static Optional<DesignColumns> ofHeader(List<String> cells) {
        int file = CsvTable.column(cells, "preset|file");
        DesignColumns columns = new DesignColumns(
                file >= 0 ? file : CsvTable.column(cells, "name"),
                CsvTable.column(cells, MIN_FORCE),
                CsvTable.column(cells, MAX_FORCE),
                CsvTable.column(cells, "height|\\bhs\\b"),
                CsvTable.column(cells, "ship"));
        long found = IntStream.of(columns.preset, columns.from, columns.to, columns.height, columns.ships)
                .filter(column -> column >= 0)
                .distinct()
                .count();
        boolean hasNoNumbers = cells.stream().noneMatch(cell -> cell.matches(NUMBER));
        return hasNoNumbers && columns.preset >= 0 && found > 1 ? Optional.of(columns) : Optional.empty();
    }

    /** Returns the default column order, for a sheet with no header. */
    static DesignColumns withoutHeader(List<String> cells) {
        return CsvTable.cell(cells, 4).isEmpty() ? new DesignColumns(0, 1, -1, 2, 3) : new DesignColumns(0, 1, 2, 3, 4);
    }

    /**
     * Parses a row. Returns empty for a title, a note, a total or a blank row.
     *
     * @throws IllegalArgumentException with a message for the user, if a value is invalid
     */
    Optional<DesignRow> read(CsvTable.Row row) {
        List<String> cells = row.cells();
        String name = CsvTable.cell(cells, preset);
        boolean note = Stream.of(name, CsvTable.cell(cells, 0))
                .anyMatch(cell -> cell.startsWith("#") || cell.matches(EmitterColumns.TOTAL));
        if (note
                || IntStream.of(from, to, height, ships)
                        .allMatch(column -> valueText(cells, column).isEmpty())) {
            return Optional.empty();
        }
        if (name.isEmpty()) {
            throw new IllegalArgumentException("found numbers, but no preset name");
        }
        return Optional.of(new DesignRow(
                row.line(),
                name,
                forces(cells),
                valueText(cells, height).map(text -> number(text, "the height", Quantity.of(SeaKey.HEIGHT))),
                valueText(cells, ships).map(text -> (int) number(text, "the ships", SHIPS))));
    }

    private Optional<Range> forces(List<String> cells) {
        Optional<String> last = valueText(cells, to);
        return valueText(cells, from).or(() -> last.map(unused -> "0")).map(range -> {
            if (range.matches(DATE)) {
                throw new IllegalArgumentException(
                        "found \"" + range
                                + "\" for the forces, but they must be a range such as 3-7. If a spreadsheet turns that into a date, write 3 to 7");
            }
            String[] ends = range.split(DASH, 2);
            return new Pair(
                            number(ends[0], "the force", Quantity.FORCE),
                            number(last.orElse(ends[ends.length - 1]), "the force", Quantity.FORCE))
                    .toRange();
        });
    }

    /** Returns a cell without the apostrophe or equals sign that a spreadsheet puts before text. */
    private static Optional<String> valueText(List<String> cells, int column) {
        return Optional.of(CsvTable.cell(cells, column).replaceAll("^['=]|\"", ""))
                .filter(text -> !text.matches(NO_VALUE));
    }

    private static double number(String text, String what, Quantity quantity) {
        return NumberText.parse(text, quantity.unit())
                .filter(quantity::accepts)
                .orElseThrow(() -> new IllegalArgumentException(
                        "found \"" + text + "\" for " + what + ", but it must be " + quantity.allowed()));
    }
}
