package spindrift.preview.gl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One pair of shaders under different macros. Each is compiled when it is first used. */
public final class Variants implements GlObject {
    private final String vertexFile;
    private final String fragmentFile;
    private final Map<List<String>, Program> programs = new HashMap<>();

    public Variants(String vertexFile, String fragmentFile) {
        this.vertexFile = vertexFile;
        this.fragmentFile = fragmentFile;
    }

    public Program use(String... defines) {
        return programs.computeIfAbsent(List.of(defines), unused -> new Program(vertexFile, fragmentFile, defines))
                .use();
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
    }
}
