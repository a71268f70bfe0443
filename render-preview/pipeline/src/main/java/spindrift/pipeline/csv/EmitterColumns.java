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

/** Which of a sheet's columns hold an emitter's name, its RMS and its waits; −1 for one that it lacks. */
record EmitterColumns(int name, int rms, int shortest, int longest, int occurrence) {
    /** With no header, the figures are in their usual order, after a name if there is one. */
    static final EmitterColumns UNTITLED = new EmitterColumns(-1, -1, -1, -1, -1);

    /** The title of the column that holds {@link EmitterId#occurrence}. */
    static final String OCCURRENCE_TITLE = "Occurrence of name";

    private static final Quantity OCCURRENCE =
            Quantity.of("", 1, ListType.of(Wind.EMITTERS).maxSize(), 1).wholeNumbers();

    static final String TOTAL = "(?i:(grand )?total|sum|average):?";

    /** It starts with #, but is not a spreadsheet's error such as #N/A. */
    private static final String COMMENT = "#(?![A-Z/0]+[!?]?$).*";

    /** Both waits in one cell, such as "2–6 s" or "2 to 6". */
    private static final Pattern RANGE = Pattern.compile("(?i)([\\d.,]+) *s? *(?:-|–|—|to|\\.\\.|…) *([\\d.,]+.*)");

    /** A figure, with the mark that a spreadsheet puts before text, and its unit. */
    private static final Pattern FIGURE =
            Pattern.compile("(?i)['=]?\"?([-+−–]?) ?([\\d.,]+(?:e[-+]?\\d+)?) ?(dbfs|db|ms|s|secs?|seconds?)?\"?");

    static Optional<EmitterColumns> ofHeader(List<String> cells) {
        if (cells.stream().anyMatch(EmitterColumns::isFigure)) {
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
        return rms >= 0 && shortest >= 0 && rms != shortest
                ? Optional.of(new EmitterColumns(name, rms, shortest, longest == shortest ? -1 : longest, occurrence))
                : Optional.empty();
    }

    private static boolean isFigure(String cell) {
        return FIGURE.matcher(cell).matches() || RANGE.matcher(cell).matches();
    }

    /**
     * Returns the emitter that a row names, or empty if it names none.
     *
     * @throws IllegalArgumentException with a message for the artist, if the name or the occurrence is invalid
     */
    Optional<EmitterId> emitter(CsvTable.Row row) {
        int nameColumn = placed(row.cells()).name;
        String number = CsvTable.cell(row.cells(), occurrence);
        EmitterId id = number.isEmpty()
                ? new EmitterId(NameCell.readCleaned(CsvTable.cell(row.cells(), nameColumn)), OptionalInt.empty())
                : new EmitterId(NameCell.readExact(CsvTable.cell(row.rawCells(), nameColumn)), OptionalInt.of((int)
                        figure(number, "the occurrence", OCCURRENCE)));
        if (!TextType.INSTANCE.accepts(id.name())) {
            throw new IllegalArgumentException("the name must be " + TextType.INSTANCE.allowed());
        }
        return id.equals(EmitterId.NONE) ? Optional.empty() : Optional.of(id);
    }

    /**
     * Empty for a title, a note, a total or a blank row.
     *
     * @throws IllegalArgumentException with a message for the artist, if it has figures that will not do
     */
    Optional<EmitterRow> row(List<String> cells) {
        EmitterColumns at = placed(cells);
        String level = CsvTable.cell(cells, at.rms);
        String waits = CsvTable.cell(cells, at.shortest);
        if (isNote(cells, level) || !(isFigure(level) || isFigure(waits))) {
            return Optional.empty();
        }
        Matcher range = RANGE.matcher(waits);
        String first = range.matches() ? range.group(1) : waits;
        String second =
                range.matches() ? range.group(2) : CsvTable.cell(cells, at.longest < 0 ? at.shortest : at.longest);

        if (equals(UNTITLED) && isFigure(CsvTable.cell(cells, at.longest + 1))) {
            throw new IllegalArgumentException(
                    "found more than three figures. Give the columns a header, and part them with semicolons if commas are decimal marks");
        }

        return Optional.of(EmitterRow.of(
                figure(level, "RMS", Decibels.RMS),
                figure(first, "the shortest wait", EmitterRow.WAIT),
                figure(second, "the longest wait", EmitterRow.WAIT)));
    }

    private boolean isNote(List<String> cells, String level) {
        String start =
                cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
        // A name may look like a comment, but then it stands beside a level.
        boolean named = name >= 0 && isFigure(level);
        return start.matches(TOTAL) || (start.matches(COMMENT) && !named);
    }

    private EmitterColumns placed(List<String> cells) {
        int first = IntStream.range(0, cells.size())
                .filter(i -> isFigure(cells.get(i)))
                .findFirst()
                .orElse(0);
        return equals(UNTITLED) ? new EmitterColumns(first - 1, first, first + 1, first + 2, -1) : this;
    }

    private static double figure(String cell, String what, Quantity quantity) {
        Matcher figure = FIGURE.matcher(cell);
        return Optional.of(figure)
                .filter(Matcher::matches)
                .flatMap(parts -> NumberText.parse(parts.group(1).replace('–', '-') + parts.group(2)))
                .map(number -> "ms".equalsIgnoreCase(figure.group(3)) ? number / 1000 : number)
                .filter(quantity::accepts)
                .orElseThrow(
                        () -> new IllegalArgumentException("found " + (cell.isEmpty() ? "nothing" : "\"" + cell + "\"")
                                + " for " + what + ", but it must be " + quantity.allowed()));
    }
}
