package spindrift.pipeline.csv;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spindrift.presets.form.ListType;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;
import spindrift.presets.wind.Decibels;
import spindrift.presets.wind.EmitterRow;
import spindrift.presets.wind.Wind;

/** The column indices of an emitter table, with −1 for a missing column. */
record EmitterColumns(int name, int rms, int shortest, int longest, int occurrence) {
    /** The columns of a table with no header: an optional name, then the three numbers in the default order. */
    static final EmitterColumns NO_HEADER = new EmitterColumns(-1, -1, -1, -1, -1);

    /** The title of the column that holds {@link EmitterId#occurrence}. */
    static final String OCCURRENCE_TITLE = "Occurrence of name";

    private static final Quantity OCCURRENCE =
            Quantity.of("", 1, ListType.of(Wind.EMITTERS).maxSize(), 1).wholeNumbers();

    static final String TOTAL = "(?i:(grand )?total|sum|average):?";

    /** Matches a cell that starts with #, but is not a spreadsheet error such as #N/A. */
    private static final String COMMENT = "#(?![A-Z/0]+[!?]?$).*";

    /** Matches both waits in one cell, such as "2–6 s" or "2 to 6". */
    private static final Pattern RANGE = Pattern.compile("(?i)([\\d.,]+) *s? *(?:-|–|—|to|\\.\\.|…) *([\\d.,]+.*)");

    /** Matches a number, with an optional spreadsheet text prefix and an optional unit. */
    private static final Pattern NUMBER =
            Pattern.compile("(?i)['=]?\"?([-+−–]?) ?([\\d.,]+(?:e[-+]?\\d+)?) ?(dbfs|db|ms|s|secs?|seconds?)?\"?");

    static Optional<EmitterColumns> ofHeader(List<String> cells) {
        if (cells.stream().anyMatch(EmitterColumns::isNumber)) {
            return Optional.empty();
        }
        int name = CsvTable.column(cells, "emitter|(?<!occurrence of )name");
        int rms = CsvTable.column(cells, "rms|db|level|loudness");
        int shortest = CsvTable.column(cells, "short|min|from");
        int longest = CsvTable.column(cells, "long|max|\\bto\\b");
        int occurrence = CsvTable.column(cells, OCCURRENCE_TITLE);
        if (shortest < 0 && longest < 0) {
            shortest = CsvTable.column(cells, "interval|wait|second|range");
        }
        boolean hasWaits = shortest >= 0 || longest >= 0;
        // A title may use any of these words, but has them all in one cell.
        long titled = IntStream.of(name, rms, shortest, longest)
                .filter(column -> column >= 0)
                .distinct()
                .count();
        if (rms >= 0 && shortest >= 0 && rms != shortest) {
            return Optional.of(new EmitterColumns(name, rms, shortest, longest == shortest ? -1 : longest, occurrence));
        }
        return titled >= 2 && (rms >= 0 || hasWaits)
                ? Optional.of(new EmitterColumns(name, rms, shortest == rms ? -1 : shortest, longest, occurrence))
                : Optional.empty();
    }

    static boolean isCompleteHeader(List<String> cells) {
        return CsvTable.column(cells, "short|wait|interval") >= 0
                && ofHeader(cells)
                        .filter(columns -> columns.missingColumn().isEmpty())
                        .isPresent();
    }

    /** Returns the title of a column that a header lacks and the rows need. */
    private Optional<String> missingColumn() {
        if (equals(NO_HEADER) || (rms >= 0 && shortest >= 0)) {
            return Optional.empty();
        }
        return Optional.of(rms < 0 ? "RMS (dB)" : "Shortest wait (s)");
    }

    private static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches() || RANGE.matcher(cell).matches();
    }

    /**
     * Returns the emitter that a row names, or empty if it names none.
     *
     * @throws IllegalArgumentException with a message for the user, if the name or the occurrence is invalid
     */
    Optional<EmitterId> emitter(CsvTable.Row row) {
        int nameColumn = resolve(row.cells()).name;
        String occurrenceCell = CsvTable.cell(row.cells(), occurrence);
        EmitterId id = occurrenceCell.isEmpty()
                ? new EmitterId(NameCell.readCleaned(CsvTable.cell(row.cells(), nameColumn)), OptionalInt.empty())
                : new EmitterId(
                        NameCell.readExact(CsvTable.cell(row.rawCells(), nameColumn)),
                        OptionalInt.of(readOccurrence(occurrenceCell)));
        if (!TextType.INSTANCE.accepts(id.name())) {
            throw new IllegalArgumentException("the name must be " + TextType.INSTANCE.allowed());
        }
        return id.equals(EmitterId.NONE) ? Optional.empty() : Optional.of(id);
    }

    /** Reads an {@link EmitterId#occurrence}, or throws {@link IllegalArgumentException} with a message for the user. */
    static int readOccurrence(String cell) {
        return (int) number(cell, "the occurrence", OCCURRENCE);
    }

    /**
     * Parses a row. Returns empty for a title, a note, a total or a blank row.
     *
     * @throws IllegalArgumentException with a message for the user, if a value is invalid
     */
    Optional<EmitterRow> row(List<String> cells, DecimalMarks marks) {
        if (missingColumn().isPresent()) {
            // A header in other words, above all three numbers, is as good as none.
            long numbers = cells.stream().filter(EmitterColumns::isNumber).count();
            if (numbers == 0 || numbers >= (cells.stream().anyMatch(RANGE.asMatchPredicate()) ? 2 : 3)) {
                return NO_HEADER.row(cells, marks);
            }
            throw new IllegalArgumentException(
                    "the column \"" + missingColumn().get() + "\" is missing from the header above it");
        }
        EmitterColumns at = resolve(cells);
        String level = CsvTable.cell(cells, at.rms);
        String waits = CsvTable.cell(cells, at.shortest);
        if (isNote(cells, level) || !(isNumber(level) || isNumber(waits))) {
            return Optional.empty();
        }
        Matcher range = RANGE.matcher(waits);
        String first = range.matches() ? range.group(1) : waits;
        String second =
                range.matches() ? range.group(2) : CsvTable.cell(cells, at.longest < 0 ? at.shortest : at.longest);

        if (equals(NO_HEADER) && isNumber(CsvTable.cell(cells, at.longest + 1))) {
            throw new IllegalArgumentException(
                    "found more than three numbers. Give the columns a header, and separate them with semicolons if commas are decimal marks");
        }

        return Optional.of(EmitterRow.of(
                number(level, "RMS", Decibels.RMS),
                waitSeconds(first, "the shortest wait", marks),
                waitSeconds(second, "the longest wait", marks)));
    }

    private boolean isNote(List<String> cells, String level) {
        String start =
                cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
        // An emitter's name may start with #, so a row that has a level is not a comment.
        boolean named = name >= 0 && isNumber(level);
        return start.matches(TOTAL) || (start.matches(COMMENT) && !named);
    }

    private EmitterColumns resolve(List<String> cells) {
        int first = IntStream.range(0, cells.size())
                .filter(i -> isNumber(cells.get(i)))
                .findFirst()
                .orElse(0);
        return equals(NO_HEADER) || missingColumn().isPresent()
                ? new EmitterColumns(first - 1, first, first + 1, first + 2, -1)
                : this;
    }

    private static double waitSeconds(String cell, String what, DecimalMarks marks) {
        double seconds = number(cell, what, EmitterRow.WAIT);
        Matcher parts = NUMBER.matcher(cell);
        if (parts.matches() && marks.mayGroupThousands(parts.group(2)) && EmitterRow.WAIT.accepts(1000 * seconds)) {
            throw new IllegalArgumentException(
                    "found \"" + cell + "\" for " + what
                            + ", which may have a decimal mark or a thousands separator. Remove the separator, or write two or four decimals");
        }
        return seconds;
    }

    private static double number(String cell, String what, Quantity quantity) {
        Matcher number = NUMBER.matcher(cell);
        return Optional.of(number)
                .filter(Matcher::matches)
                .flatMap(parts -> NumberText.parse(parts.group(1).replace('–', '-') + parts.group(2)))
                .map(value -> "ms".equalsIgnoreCase(number.group(3)) ? value / 1000 : value)
                .filter(quantity::accepts)
                .orElseThrow(
                        () -> new IllegalArgumentException("found " + (cell.isEmpty() ? "nothing" : "\"" + cell + "\"")
                                + " for " + what + ", but it must be " + quantity.allowed()));
    }
}
