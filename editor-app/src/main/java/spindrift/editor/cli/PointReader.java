package spindrift.editor.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import spindrift.editor.control.NumberText;
import spindrift.presets.file.Encoding;
import spindrift.presets.form.Pair;

/** Reads {@code x,z} lines as people and spreadsheets write them. */
final class PointReader {
    private static final double FURTHEST_METRES = 1e7;
    private static final int LONGEST_LINE = 1000;
    private static final Pattern HEADER = Pattern.compile("(?i)\\W*x\\W+z\\W*");

    private final BufferedReader text;
    private int lineNumber;

    PointReader(InputStream in) throws IOException {
        text = Encoding.reader(in);
    }

    /** The next point, skipping blank lines, comments and a header. */
    Optional<Pair> next() throws IOException, BadInputException {
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            lineNumber++;
            String content = line.replace("\"", "").strip();
            if (!content.matches("[,;\\s]*|#.*") && !HEADER.matcher(content).matches()) {
                return Optional.of(parse(content));
            }
        }
        return Optional.empty();
    }

    /** Whether more has arrived already. If not, the program at the other end may be waiting for an answer. */
    boolean hasMoreNow() throws IOException {
        return text.ready();
    }

    private Pair parse(String line) throws BadInputException {
        // Where something else parts the numbers, a comma is a decimal mark.
        String separator = line.contains(";") ? ";" : line.contains("\t") ? "\t" : line.contains(",") ? "," : " +";
        List<Optional<Double>> numbers = Pattern.compile(separator)
                .splitAsStream(line)
                .map(cell -> NumberText.parse(cell).filter(number -> Math.abs(number) <= FURTHEST_METRES))
                .toList();
        if (numbers.size() != 2 || numbers.stream().anyMatch(Optional::isEmpty)) {
            String found = line.substring(0, Math.min(line.length(), LONGEST_LINE));
            throw new BadInputException("standard input, line " + lineNumber + ": found \"" + found
                    + "\", but it must be x,z: two numbers of metres within 10,000 km, such as 12.5,-40");
        }
        return new Pair(numbers.get(0).orElseThrow(), numbers.get(1).orElseThrow());
    }
}
