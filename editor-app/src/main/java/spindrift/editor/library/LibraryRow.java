package spindrift.editor.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A row of the library's list: a folder's heading, or a preset. */
sealed interface LibraryRow permits LibraryEntry, LibraryRow.Folder {
    record Folder(String name, boolean open) implements LibraryRow {}

    /** Returns the entries under their folders' headings. Those in a closed folder are left out. */
    static List<LibraryRow> of(List<LibraryEntry> entries, Set<String> closedFolders) {
        Map<String, List<LibraryEntry>> byFolder = entries.stream()
                .collect(Collectors.groupingBy(LibraryEntry::folder, LinkedHashMap::new, Collectors.toList()));
        List<LibraryRow> rows = new ArrayList<>();
        byFolder.forEach((folder, inFolder) -> {
            boolean open = !closedFolders.contains(folder);
            rows.add(new Folder(folder, open));
            if (open) {
                inFolder.stream()
                        .filter(entry -> inFolder.stream().noneMatch(entry::extendsEntry))
                        .forEach(root -> addFamily(root, inFolder, rows));
            }
        });
        return rows;
    }

    /** Adds a preset, followed by those that extend it. */
    private static void addFamily(LibraryEntry parent, List<LibraryEntry> candidates, List<LibraryRow> rows) {
        rows.add(parent);
        candidates.stream()
                .filter(entry -> entry.extendsEntry(parent))
                .forEach(child -> addFamily(child, candidates, rows));
    }
}
