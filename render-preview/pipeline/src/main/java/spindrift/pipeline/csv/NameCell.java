package spindrift.pipeline.csv;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Writes an emitter's name into a CSV cell, and reads it back. */
final class NameCell {
    /** Matches a name that a spreadsheet would run as a formula, or that the importer would skip as a totals row. */
    private static final Pattern UNSAFE = Pattern.compile("(?s)'*([=+\\-@\\t\\r].*|" + EmitterColumns.TOTAL + ")");

    /** Matches a cell that must be quoted so that no reader splits or trims it, whichever separator it expects. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("(?s)|[\\x00-#].*|.*[\\x00- ]|.*[,;|\"\\t\\r\\n].*");

    private NameCell() {}

    /** Returns the cell as CSV. An unsafe name gets a leading apostrophe, which makes it text. */
    static String write(EmitterId id) {
        String cell = id.occurrence().isPresent() ? escapeExact(id.name()) : escape(id.name());
        return NEEDS_QUOTES.matcher(cell).matches() ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
    }

    /** Returns the name in a row that has no occurrence, from its cleaned cell. */
    static String readCleaned(String cell) {
        return cell.startsWith("'") && UNSAFE.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    /** Returns the name in a row that has an occurrence, from its raw cell. */
    static String readExact(String cell) {
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }

    /** Returns whether {@link #readCleaned} gives this name back from its exported cell. */
    static boolean survivesCleaning(String name) {
        return !name.isEmpty()
                && readCleaned(CsvTable.clean(escape(name))).equals(name)
                && matchKey(name).equals(name);
    }

    /** Returns what is left of a name after other programs have trimmed it, and changed its line ends and accents. */
    static String matchKey(String name) {
        // UTF-8 stores half of a surrogate pair as a question mark.
        String stored = name.replaceAll("\\p{Cs}", "?").replaceAll("\\R", "\n");
        return CsvTable.clean(Normalizer.normalize(stored, Normalizer.Form.NFC));
    }

    private static String escape(String name) {
        return UNSAFE.matcher(name).matches() ? "'" + name : name;
    }

    /** Also escapes a formula that follows white space, and an apostrophe that belongs to the name. */
    private static String escapeExact(String name) {
        return name.startsWith("'") || UNSAFE.matcher(CsvTable.clean(name)).matches() ? "'" + name : escape(name);
    }
}
