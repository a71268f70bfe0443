package spindrift.presets.file;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.SeaKey;
import spindrift.presets.curve.KeyForm;
import spindrift.presets.form.ListOf;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Span;

/** Which of a design sheet's columns hold what; −1 for one that it lacks. A range of forces takes one or two. */
record DesignColumns(int preset, int from, int to, int height, int ships) {
    private static final String DASH = "(?i) *(?:-|–|—|to|\\.\\.|…) *";
    private static final Quantity SHIPS =
            Quantity.of("", 0, ListOf.of(Preset.SHIPS).most(), 1).wholeNumbers();

    static Optional<DesignColumns> ofHeader(List<String> cells) {
        int exact = Sheet.column(cells, "preset|file");
        int from = Sheet.column(cells, "^(?!.*(max|high|great|\\bto\\b)).*(force|beaufort)|^from$");
        DesignColumns columns = new DesignColumns(
                exact >= 0 ? exact : Sheet.column(cells, "name"),
                from,
                Sheet.column(cells, "^(?=.*(max|high|great|\\bto\\b))(?!.*height).*(force|beaufort)|^to$"),
                Sheet.column(cells, "height|\\bhs\\b"),
                Sheet.column(cells, "ship"));
        long found = IntStream.of(columns.preset, from, columns.to, columns.height, columns.ships)
                .filter(column -> column >= 0)
                .distinct()
                .count();
        boolean titles = cells.stream().noneMatch(cell -> cell.matches("[\\d.,]+.{0,8}"));
        return titles && columns.preset >= 0 && found > 1 ? Optional.of(columns) : Optional.empty();
    }

    /** With no header, the columns are in their usual order. */
    static DesignColumns untitled(List<String> cells) {
        return Sheet.cell(cells, 4).isEmpty() ? new DesignColumns(0, 1, -1, 2, 3) : new DesignColumns(0, 1, 2, 3, 4);
    }

    /**
     * Empty for a title, a note, a total or a blank row.
     *
     * @throws IllegalArgumentException with a message for the designer, if it has figures that will not do
     */
    Optional<Expectation> read(Sheet.Row row) {
        List<String> cells = row.cells();
        String name = Sheet.cell(cells, preset);
        boolean note = Stream.of(name, Sheet.cell(cells, 0))
                .anyMatch(cell -> cell.startsWith("#") || cell.matches(TableColumns.TOTAL));
        if (note
                || IntStream.of(from, to, height, ships)
                        .allMatch(column -> figure(cells, column).isEmpty())) {
            return Optional.empty();
        }
        if (name.isEmpty()) {
            throw new IllegalArgumentException("found figures, but no preset that they are for");
        }
        return Optional.of(new Expectation(
                row.line(),
                name,
                forces(cells),
                figure(cells, height).map(text -> number(text, "the height", Quantity.of(SeaKey.HEIGHT))),
                figure(cells, ships).map(text -> (int) number(text, "the ships", SHIPS))));
    }

    private Optional<Span> forces(List<String> cells) {
        Optional<String> last = figure(cells, to);
        return figure(cells, from).or(() -> last.map(unused -> "0")).map(range -> {
            if (range.matches(".*([A-Za-z]{3}|/|\\d{4}).*")) {
                throw new IllegalArgumentException(
                        "found \"" + range
                                + "\" for the forces, but they must be such as 3-7. If a spreadsheet made a date of that, write 3 to 7");
            }
            String[] ends = range.split(DASH, 2);
            return new Pair(
                            number(ends[0], "the force", KeyForm.FORCE),
                            number(last.orElse(ends[ends.length - 1]), "the force", KeyForm.FORCE))
                    .span();
        });
    }

    /** Without the mark that a spreadsheet puts before text. */
    private static Optional<String> figure(List<String> cells, int column) {
        return Optional.of(Sheet.cell(cells, column).replaceAll("^['=]|\"", ""))
                .filter(text -> !text.matches("(?i)[-–—]?|n/a"));
    }

    private static double number(String text, String what, Quantity quantity) {
        return NumberText.parse(text, quantity.unit())
                .filter(quantity::accepts)
                .orElseThrow(() -> new IllegalArgumentException(
                        "found \"" + text + "\" for " + what + ", but it must be " + quantity.allowed()));
    }
}
