package spindrift.pipeline.engine;

import java.nio.charset.StandardCharsets;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.pipeline.engine.shader.HlslTranslator;
import spindrift.pipeline.engine.shader.ShaderLibrary;

/** The editor's FFT and water shading as HLSL include files. */
final class HlslShaders {
    static final String FOLDER = "shaders/spindrift/";

    private HlslShaders() {}

    /** Returns the files by their paths from the project's root. */
    static SortedMap<String, byte[]> files() {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (ShaderLibrary library : ShaderLibrary.SEA) {
            files.put(
                    FOLDER + library.name() + ".hlsl",
                    HlslTranslator.translate(library).getBytes(StandardCharsets.UTF_8));
        }
        return files;
    }
}
