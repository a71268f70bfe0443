package spindrift.pipeline.csv;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;

/**
 * Reads {@code x,z} points, typed or exported from a spreadsheet, each as soon as its line has arrived. A header may put x
 * and z among other columns, and have titles above it.
 */
public final class PointCsv {
    private static final double MAX_COORDINATE_METRES = 1e7;
    private static final int MAX_QUOTED_LENGTH = 1000;
    private static final int MAX_TITLE_LINES = 20;
    private static final List<String> PLAIN_COLUMNS = List.of("x", "z");

    /** Matches blank rows, Excel's separator line and comments, but not spreadsheet errors such as {@code #N/A}. */
    private static final Pattern SKIPPED = Pattern.compile("[,;\\s]*|sep=.?|#(?![A-Z/0]+[!?,;\\t]).*");

    /** Matches a title such as "X (m)". */
    private static final Pattern COORDINATE_TITLE = Pattern.compile("([xz]) ?[(\\[]m[)\\]]");

    private static final Pattern QUOTED_CELL = Pattern.compile("(?<![^,;\\s])\"(?:[^\"]|\"\")*+\"");
    private static final Pattern OPEN_QUOTE = Pattern.compile("(?<![^,;\\s])\"");

    private final String source;
    private final BufferedReader text;
    private int lineNumber;
    private List<String> columns = PLAIN_COLUMNS;
    private boolean hasStarted;

    private record Line(int number, String text, List<String> cells) {
        /** Returns whether it has a single cell, of words. */
        boolean isPlainTitle() {
            return text.matches("(?s)\\p{L}[^,;\\t]*[,;\\s]*|\"\\p{L}[^\"]*\"[,;\\s]*")
                    && !text.matches("(?i)(nan|inf)\\b.*");
        }
    }

    /** Errors call the input {@code source}. */
    public PointCsv(String source, InputStream in) throws IOException {
        this.source = source;
        text = CsvText.reader(in, CodingErrorAction.REPLACE);
    }

    /** Returns the next point, or empty at the end of the input. */
    public Optional<Pair> next() throws IOException, PresetException {
        List<Line> titles = new ArrayList<>();
        for (Optional<Line> next = nextLine(); next.isPresent(); next = nextLine()) {
            Line line = next.get();
            Optional<Pair> point =
                    coordinate(line, "x").flatMap(x -> coordinate(line, "z").map(z -> new Pair(x, z)));
            if (line.cells.containsAll(PLAIN_COLUMNS)) {
                columns = line.cells;
                titles.clear();
                hasStarted = true;
            } else if (point.isPresent()) {
                // With no header below it, a line that could be a mistyped point is not taken for a title.
                refuseFirst(
                        titles.stream().filter(title -> !title.isPlainTitle()).toList());
                hasStarted = true;
                return point;
            } else {
                titles.add(line);
                if (hasStarted || titles.size() > MAX_TITLE_LINES) {
                    break;
                }
            }
        }
        refuseFirst(titles);
        return Optional.empty();
    }

    /** Returns whether more input is waiting. If not, the program at the other end may be waiting for an answer. */
    public boolean hasMoreNow() throws IOException {
        return text.ready();
    }

    private Optional<Line> nextLine() throws IOException {
        for (String line = readRow(); line != null; line = readRow()) {
            if (!SKIPPED.matcher(line.replace("\"", "")).matches()) {
                return Optional.of(new Line(lineNumber, line, cells(line)));
            }
        }
        return Optional.empty();
    }

    /** A cell in quotes may have line breaks. */
    private @Nullable String readRow() throws IOException {
        StringJoiner row = new StringJoiner(" ");
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            lineNumber++;
            row.add(line);
            if (line.startsWith("#")
                    || row.length() > MAX_QUOTED_LENGTH
                    || !OPEN_QUOTE.matcher(outsideQuotes(row.toString())).find()) {
                return row.toString().strip();
            }
        }
        return row.length() == 0 ? null : row.toString();
    }

    private static String outsideQuotes(String line) {
        return QUOTED_CELL.matcher(line).replaceAll("0");
    }

    private List<String> cells(String line) {
        // If the numbers are separated by anything else, a comma is a decimal mark.
        String outside = outsideQuotes(line);
        if (outside.equals("0") && line.contains("\"")) {
            // A spreadsheet quotes the whole line if it was pasted into one cell.
            return cells(line.replace("\"", ""));
        }
        char separator = (char) ";\t,"
                .chars()
                .filter(mark -> outside.indexOf(mark) >= 0)
                .findFirst()
                .orElse(' ');
        try {
            List<String> cells = new ArrayList<>(
                    CsvTable.rows(source, separator == ' ' ? line.replaceAll(" +", " ") : line, separator).stream()
                            .flatMap(row -> row.cells().stream())
                            .map(cell -> COORDINATE_TITLE
                                    .matcher(cell.toLowerCase(Locale.ROOT))
                                    .replaceFirst("$1"))
                            .toList());
            while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                cells.remove(cells.size() - 1);
            }
            return cells;
        } catch (PresetException unclosedQuote) {
            return List.of();
        }
    }

    private Optional<Double> coordinate(Line line, String name) {
        String cell = line.cells.size() <= columns.size() ? CsvTable.cell(line.cells, columns.indexOf(name)) : "";
        return NumberText.parse(cell).filter(number -> Math.abs(number) <= MAX_COORDINATE_METRES);
    }

    private void refuseFirst(List<Line> invalid) throws PresetException {
        if (invalid.isEmpty()) {
            return;
        }
        Line line = invalid.get(0);
        Optional<String> missingColumn = PLAIN_COLUMNS.stream()
                .filter(name -> !line.cells.contains(name))
                .findFirst()
                .filter(unused -> !Collections.disjoint(line.cells, PLAIN_COLUMNS));
        String problem = missingColumn
                .map(name -> "the column " + name + " is missing. The sea lies along x and z, and y is up")
                .orElse("it must be " + String.join(",", columns)
                        + ", with x and z in metres within 10,000 km, such as 12.5,-40");
        String found = line.text.substring(0, Math.min(line.text.length(), MAX_QUOTED_LENGTH));
        throw new PresetException(source, "line " + line.number + ": found \"" + found + "\", but " + problem);
    }
}
