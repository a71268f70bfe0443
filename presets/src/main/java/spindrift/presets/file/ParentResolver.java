package spindrift.presets.file;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.presets.ParentPreset;
import spindrift.presets.Preset;

/**
 * Opens a preset's parent, and resolves the preset's paths.
 *
 * @param file the preset's file, if it has one
 * @param chain the real path or the library name of each preset that is being opened, the youngest first
 * @param replacement a file to open in place of the youngest one's parent
 */
record ParentResolver(Optional<Path> file, List<String> chain, Optional<Path> replacement) {
    private static final int MAX_ANCESTORS = 32;

    static ParentResolver start() {
        return new ParentResolver(Optional.empty(), List.of(), Optional.empty());
    }

    ParentResolver replacingParentBy(Path parent) {
        return new ParentResolver(file, chain, Optional.of(parent));
    }

    ParentResolver enterFile(Path entered) throws PresetException {
        return enter(Optional.of(entered), RelativePaths.realPath(entered).toString());
    }

    ParentResolver enterLibrary(String name) throws PresetException {
        return enter(Optional.empty(), name);
    }

    private ParentResolver enter(Optional<Path> entered, String id) throws PresetException {
        List<String> longer = Stream.concat(chain.stream(), Stream.of(id)).toList();
        if (chain.contains(id)) {
            String cycle = longer.stream()
                    .skip(chain.indexOf(id))
                    .map(each -> new File(each).getName())
                    .collect(Collectors.joining(" extends "));
            throw new PresetException(id, "a preset cannot extend itself, but there is a cycle: " + cycle);
        }
        if (chain.size() > MAX_ANCESTORS) {
            throw new PresetException(id, "a preset may have at most " + MAX_ANCESTORS + " ancestors");
        }
        return new ParentResolver(entered, longer, chain.isEmpty() ? replacement : Optional.empty());
    }

    Preset withAbsolutePaths(Preset preset) {
        return file.map(own -> RelativePaths.toAbsolute(preset, own)).orElse(preset);
    }

    /** Opens what the {@code extends} of the preset called {@code source} names. */
    ParentPreset open(String source, String reference, Consumer<String> warnings) throws ParentException {
        String wanted =
                replacement.map(parent -> parent.toAbsolutePath().toString()).orElse(reference);
        String resolved = file.map(own -> RelativePaths.toAbsolute(wanted, own)).orElse(wanted);
        try {
            Opened opened = PresetFiles.openReference(resolved, this);
            opened.warnings().forEach(warnings);
            return new ParentPreset(resolved, opened.preset());
        } catch (PresetException e) {
            throw new ParentException(source, wanted, e);
        }
    }
}
