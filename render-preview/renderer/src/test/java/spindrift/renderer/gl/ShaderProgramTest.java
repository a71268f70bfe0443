package spindrift.renderer.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShaderProgramTest extends GlTestBase {
    private static final String FRAGMENT = """
            const int LAMP_COUNT = 2;
            struct Lamp {
                vec2 position;
                float power;
            };
            uniform Lamp lamps[LAMP_COUNT];
            uniform float gain;
            uniform sampler2DArray unread;
            // uniform float commentedOut;
            out vec4 color;
            void main() {
                color = vec4(gain * lamps[1].power);
            }
            """;

    private final GlResources resources = new GlResources();
    private final ShaderProgram program = resources
            .add(new ShaderProgram(
                    ShaderSource.read("gl/full-screen.vert", List.of()),
                    new ShaderSource("lamps.frag", FRAGMENT, List.of())))
            .use();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());

    @AfterEach
    void closeResources() {
        resources.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gian", "lamps[2].power", "lamps[0].powr", "lamps", "commentedOut"})
    void settingAnUndeclaredUniformThrows(String name) {
        assertThatThrownBy(() -> program.set(name, 1))
                .hasMessageContainingAll("lamps.frag", "no uniform named " + name);
    }

    @Test
    void settingTheWrongTypeThrowsEvenIfTheUniformIsNeverRead() {
        Texture flat = resources.add(new Texture(Texture.Format.RGBA8, Texture.Sampling.CLAMP, 1, 1));
        assertThatThrownBy(() -> program.set("gain", 1, 2)).hasMessageContaining("gain as float, not vec2");
        assertThatThrownBy(() -> program.setInt("gain", 1)).hasMessageContaining("gain as float, not int");
        assertThatThrownBy(() -> program.set("unread", flat)).hasMessageContaining("sampler2DArray, not sampler2D");
    }

    @Test
    void drawingThrowsUntilEveryUniformIsSetOrAllowedToBeUnset() {
        FrameBuffer target = resources.add(FrameBuffer.withoutDepth(Texture.Format.RGBA32F, Texture.Sampling.NEAREST));
        target.bind(1, 1);
        program.set("lamps[1].power", 3);
        assertThatThrownBy(screen::draw)
                .hasMessageContainingAll("gain", "lamps[0].position", "unread")
                .hasMessageNotContaining("lamps[1].power");

        program.allowUnset("lamps", "unread");
        assertThatThrownBy(screen::draw).hasMessageEndingWith("never set: [gain]");

        program.set("gain", 2);
        screen.draw();
        assertThat(target.readFloats()).containsOnly(6);
    }

    @Test
    void allowingAnUndeclaredUniformToBeUnsetThrows() {
        assertThatThrownBy(() -> program.allowUnset("lamp")).hasMessageContaining("no uniform named lamp");
    }
}
