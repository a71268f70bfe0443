package spindrift.editor.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import spindrift.presets.form.NumberText;
import spindrift.presets.form.Pair;
import spindrift.presets.io.TextEncoding;

/** Reads {@code x,z} lines, typed or exported from a spreadsheet. A header may put x and z among other columns. */
final class PointReader {
    private static final double MAX_COORDINATE_METRES = 1e7;
    private static final int MAX_QUOTED_LENGTH = 1000;

    /** Matches blank rows, Excel's separator line and comments, but not spreadsheet errors such as {@code #N/A}. */
    private static final Pattern SKIPPED = Pattern.compile("[,;\\s]*|sep=.?|#(?![A-Z/0]+[!?,;\\t]).*");

    private final BufferedReader text;
    private int lineNumber;
    private List<String> columns = List.of("x", "z");

    PointReader(InputStream in) throws IOException {
        text = TextEncoding.reader(in);
    }

    /** Returns the next point, or empty at the end of the input. */
    Optional<Pair> next() throws IOException, BadInputException {
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            lineNumber++;
            String content = line.replace("\"", "").strip();
            if (SKIPPED.matcher(content).matches()) {
                continue;
            }
            List<String> cells = cells(content);
            if (!cells.containsAll(List.of("x", "z"))) {
                return Optional.of(new Pair(number(cells, "x", content), number(cells, "z", content)));
            }
            columns = cells;
        }
        return Optional.empty();
    }

    /** Returns whether more input is waiting. If not, the program at the other end may be waiting for an answer. */
    boolean hasMoreNow() throws IOException {
        return text.ready();
    }

    private static List<String> cells(String line) {
        // If the numbers are separated by anything else, a comma is a decimal mark.
        String separator = line.contains(";") ? ";" : line.contains("\t") ? "\t" : line.contains(",") ? "," : " +";
        return Pattern.compile(separator)
                .splitAsStream(line)
                .map(cell -> cell.strip().toLowerCase(Locale.ROOT))
                .toList();
    }

    private double number(List<String> cells, String name, String line) throws BadInputException {
        int column = columns.indexOf(name);
        boolean fits = column < cells.size() && cells.size() <= columns.size();
        return NumberText.parse(fits ? cells.get(column) : "")
                .filter(number -> Math.abs(number) <= MAX_COORDINATE_METRES)
                .orElseThrow(() -> invalidLine(line));
    }

    private BadInputException invalidLine(String line) {
        String found = line.substring(0, Math.min(line.length(), MAX_QUOTED_LENGTH));
        return new BadInputException("standard input, line " + lineNumber + ": found \"" + found + "\", but it must be "
                + String.join(",", columns) + ", with x and z in metres within 10,000 km, such as 12.5,-40");
    }
}
