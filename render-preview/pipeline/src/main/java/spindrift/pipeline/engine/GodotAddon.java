package spindrift.pipeline.engine;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.pipeline.engine.shader.GodotTranslator;
import spindrift.pipeline.engine.shader.ShaderLibrary;

/** The files of the Godot add-on: its scripts and shaders from the resources, and the editor's shaders translated. */
final class GodotAddon {
    static final String FOLDER = "addons/spindrift/";

    private static final Pattern VERSION = Pattern.compile("(?m)^const VERSION\\b.*= *(\\d{1,9})");

    private GodotAddon() {}

    /** Returns the newest package format that a project's add-on reads, or 0 if it has none. */
    static int installedVersion(Path project) throws IOException {
        Path script = project.resolve(FOLDER + "package/package.gd");
        if (!Files.isRegularFile(script)) {
            return 0;
        }
        Matcher version = VERSION.matcher(Files.readString(script, StandardCharsets.ISO_8859_1));
        return version.find() ? Integer.parseInt(version.group(1)) : 0;
    }

    /** Returns the files by their paths from the project's root. */
    static SortedMap<String, byte[]> files() {
        SortedMap<String, byte[]> files = new TreeMap<>();
        ResourceFolder.read("godot/" + FOLDER).forEach((name, content) -> files.put(FOLDER + name, content));
        Stream.of(ShaderLibrary.SEA, ShaderLibrary.SCENERY, List.of(ShaderLibrary.WAKE))
                .flatMap(List::stream)
                .forEach(library -> files.put(
                        FOLDER + "generated/" + library.name() + ".gdshaderinc",
                        GodotTranslator.translate(library).getBytes(StandardCharsets.UTF_8)));
        return files;
    }
}
