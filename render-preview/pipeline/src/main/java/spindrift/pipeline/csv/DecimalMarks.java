package spindrift.pipeline.csv;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The decimal marks that a table uses. They decide whether a number such as 1,200 could mean twelve hundred. */
record DecimalMarks(boolean point, boolean comma) {
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern DECIMAL = Pattern.compile("\\d+[.,]\\d+");

    /** Finds the marks in the numbers that can only be decimals. */
    static DecimalMarks of(List<CsvTable.Row> rows) {
        // The first column is skipped, because it usually has names, which may contain anything.
        List<String> decimals = rows.stream()
                .flatMap(row -> row.cells().stream().skip(1))
                .map(DECIMAL::matcher)
                .flatMap(Matcher::results)
                .map(match -> match.group())
                .filter(digits -> !GROUPED.matcher(digits).matches())
                .toList();
        return new DecimalMarks(
                decimals.stream().anyMatch(digits -> digits.contains(".")),
                decimals.stream().anyMatch(digits -> digits.contains(",")));
    }

    /** Returns whether the mark in some digits may be a thousands separator. By default, a point is the decimal mark. */
    boolean mayGroupThousands(String digits) {
        boolean isDecimalMark = digits.contains(",") ? comma : point || !comma;
        return !isDecimalMark && GROUPED.matcher(digits).matches();
    }
}
