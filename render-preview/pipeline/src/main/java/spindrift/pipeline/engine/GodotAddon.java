package spindrift.pipeline.engine;

import java.nio.charset.StandardCharsets;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import spindrift.pipeline.engine.shader.GodotTranslator;
import spindrift.pipeline.engine.shader.ShaderLibrary;

/** The files of the Godot add-on: its scripts and shaders from the resources, and the editor's shaders translated. */
final class GodotAddon {
    static final String FOLDER = "addons/spindrift/";

    private GodotAddon() {}

    /** Returns the files by their paths from the project's root. */
    static SortedMap<String, byte[]> files() {
        SortedMap<String, byte[]> files = new TreeMap<>();
        ResourceFolder.read("godot/" + FOLDER).forEach((name, content) -> files.put(FOLDER + name, content));
        Stream.concat(ShaderLibrary.SEA.stream(), ShaderLibrary.SCENERY.stream())
                .forEach(library -> files.put(
                        FOLDER + "generated/" + library.name() + ".gdshaderinc",
                        GodotTranslator.translate(library).getBytes(StandardCharsets.UTF_8)));
        return files;
    }
}
