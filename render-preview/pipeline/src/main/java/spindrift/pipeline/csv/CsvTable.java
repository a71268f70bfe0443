package spindrift.pipeline.csv;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import spindrift.presets.file.PresetException;
import spindrift.presets.io.FileErrors;

/** Splits text into rows of cells, with the separator that most of its numeric rows use. */
public final class CsvTable {
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
    private static final int MAX_MEBIBYTES = 8;
    static final int MAX_BYTES = MAX_MEBIBYTES << 20;
    static final String TOO_LARGE = "larger than the " + MAX_MEBIBYTES + " MiB limit for a table";
    private static final Pattern DECLARED = Pattern.compile("(?i)\\A\"?sep=(.)\"?\\R");

    private static final Pattern INVISIBLE = Pattern.compile("[\\h\\u200B\\uFEFF\\u001A]");

    private CsvTable() {}

    /**
     * One row, with its empty cells.
     *
     * @param cells the cells after {@link #clean}
     * @param rawCells the same cells with any white space that was inside their quotes
     */
    public record Row(long line, List<String> cells, List<String> rawCells) {}

    /** Turns tabs and invisible characters into spaces, and strips the ends. */
    static String clean(String cell) {
        return INVISIBLE.matcher(cell).replaceAll(" ").strip();
    }

    public static List<Row> rows(Path file) throws PresetException {
        return rows(file.toString(), text(file));
    }

    static String text(Path file) throws PresetException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new PresetException(file.toString(), TOO_LARGE);
            }
            if (new String(bytes, StandardCharsets.ISO_8859_1).startsWith("PK\3\4")) {
                throw new PresetException(file.toString(), "this is a workbook or an archive. Save the sheet as CSV");
            }
            return CsvText.decode(bytes);
        } catch (IOException e) {
            throw new PresetException(file.toString(), "cannot be read: " + FileErrors.explain(e), e);
        }
    }

    /** Returns the index of the first header cell that contains a pattern, or −1. */
    static int column(List<String> cells, String words) {
        Pattern pattern = Pattern.compile(words, Pattern.CASE_INSENSITIVE);
        return IntStream.range(0, cells.size())
                .filter(i -> pattern.matcher(cells.get(i)).find())
                .findFirst()
                .orElse(-1);
    }

    /** Returns a cell, or an empty string if the row has no such column. */
    static String cell(List<String> cells, int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    static List<Row> rows(String source, String text) throws PresetException {
        Matcher declared = DECLARED.matcher(text);
        char separator = declared.find() ? declared.group(1).charAt(0) : detectSeparator(text);
        return rows(source, declared.replaceFirst("\n"), separator);
    }

    static List<Row> rows(String source, String text, char separator) throws PresetException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = format.parse(new StringReader(text))) {
            for (CSVRecord cells : parser) {
                rows.add(new Row(
                        parser.getCurrentLineNumber(),
                        cells.stream().map(CsvTable::clean).toList(),
                        cells.toList()));
            }
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            throw new PresetException(
                    source, "line " + (rows.size() + 1) + ": a quotation mark is not closed, or this is not CSV", e);
        }
        return rows;
    }

    /**
     * Returns the separator. If a semicolon or tab occurs in about as many rows as a comma, the comma is a decimal
     * mark.
     */
    private static char detectSeparator(String text) {
        List<String> lines = text.replaceAll("\"[^\"]*+\"", "0")
                .lines()
                .filter(line -> line.chars().anyMatch(Character::isDigit))
                .toList();
        char best = ' ';
        long bestCount = 0;
        for (char separator : SEPARATORS) {
            long count =
                    lines.stream().filter(line -> line.indexOf(separator) >= 0).count();
            if (count > (separator == ',' ? 1.5 : 1) * bestCount) {
                best = separator;
                bestCount = count;
            }
        }
        return best;
    }
}
