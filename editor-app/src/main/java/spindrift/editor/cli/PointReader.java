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

/** Reads {@code x,z} lines as people and spreadsheets write them. A header may put x and z among other columns. */
final class PointReader {
    private static final double FURTHEST_METRES = 1e7;
    private static final int LONGEST_LINE = 1000;

    /** Blank rows, Excel's separator line, and comments, but not a spreadsheet's errors such as {@code #N/A}. */
    private static final Pattern SKIPPED = Pattern.compile("[,;\\s]*|sep=.?|#(?![A-Z/0]+[!?,;\\t]).*");

    private final BufferedReader text;
    private int lineNumber;
    private List<String> columns = List.of("x", "z");

    PointReader(InputStream in) throws IOException {
        text = TextEncoding.reader(in);
    }

    /** The next point, or nothing at the end. */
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

    /** Whether more has arrived already. If not, the program at the other end may be waiting for an answer. */
    boolean hasMoreNow() throws IOException {
        return text.ready();
    }

    private static List<String> cells(String line) {
        // Where something else parts the numbers, a comma is a decimal mark.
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
                .filter(number -> Math.abs(number) <= FURTHEST_METRES)
                .orElseThrow(() -> refuse(line));
    }

    private BadInputException refuse(String line) {
        String found = line.substring(0, Math.min(line.length(), LONGEST_LINE));
        return new BadInputException("standard input, line " + lineNumber + ": found \"" + found + "\", but it must be "
                + String.join(",", columns) + ", with x and z in metres within 10,000 km, such as 12.5,-40");
    }
}
