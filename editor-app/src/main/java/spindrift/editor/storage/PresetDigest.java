package spindrift.editor.storage;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;

/** Identifies a version of a preset file by a hash of its settings, whatever its formatting and modification time. */
final class PresetDigest {
    private PresetDigest() {}

    static String of(Preset preset, Path file) {
        // A child's text has its force only where that differs from the parent's, which may have moved since.
        Preset comparable = preset.parent()
                .map(parent -> preset.with(Preset.FORCE, parent.preset().get(Preset.FORCE)))
                .orElse(preset);
        byte[] text = PresetFiles.text(comparable, file).getBytes(StandardCharsets.UTF_8);
        return UUID.nameUUIDFromBytes(text).toString();
    }

    /** Returns whether the file exists and holds anything other than this preset. A file that cannot be read does. */
    static boolean fileDiffersFrom(Preset expected, Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try {
            return !of(PresetFiles.open(file).preset(), file).equals(of(expected, file));
        } catch (PresetException unreadable) {
            return true;
        }
    }
}
