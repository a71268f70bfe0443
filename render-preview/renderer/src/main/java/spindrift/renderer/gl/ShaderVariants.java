package spindrift.renderer.gl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One pair of shaders under different macros. Each is compiled when it is first used. */
public final class ShaderVariants implements GlObject {
    private final String vertexFile;
    private final String fragmentFile;
    private final Map<List<String>, ShaderProgram> programs = new HashMap<>();

    public ShaderVariants(String vertexFile, String fragmentFile) {
        this.vertexFile = vertexFile;
        this.fragmentFile = fragmentFile;
    }

    public ShaderProgram use(String... defines) {
        return programs.computeIfAbsent(
                        List.of(defines), unused -> new ShaderProgram(vertexFile, fragmentFile, defines))
                .use();
    }

    @Override
    public void close() {
        programs.values().forEach(ShaderProgram::close);
    }
}
