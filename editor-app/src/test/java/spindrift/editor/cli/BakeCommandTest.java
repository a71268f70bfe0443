package spindrift.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class BakeCommandTest {
    @TempDir
    Path folder;

    @Tag("draws")
    @Test
    void bakeWritesTheDocumentedFilesAndRenderPlaysThem() {
        String out = folder.resolve("sea à part").toString();
        JsonNode result = CommandResult.run(
                        "",
                        "bake",
                        "open-sea",
                        "-o",
                        out,
                        "--force",
                        "4",
                        "--engine",
                        "unity",
                        "--quality",
                        "draft",
                        "--loop",
                        "0,5",
                        "--json")
                .json();
        assertThat(result.at("/manifest/engine").stringValue()).isEqualTo("unity");
        assertThat(result.at("/manifest/seas/0/force").doubleValue()).isEqualTo(4);
        assertThat(Stream.of(
                        "bake.json",
                        "low/0000.exr",
                        "high/0000.exr",
                        "ramps/foam.png",
                        "ramps/tint.png",
                        "ramps/opacity.png"))
                .allMatch(name -> Files.exists(Path.of(out, name)));
        CommandResult.run(
                        "",
                        "render",
                        "open-sea",
                        "--bake",
                        out,
                        "--size",
                        "32x18",
                        "--quality",
                        "draft",
                        "-o",
                        folder.resolve("a.png").toString(),
                        "--json")
                .json();
        assertThat(folder.resolve("a.png")).isNotEmptyFile();
    }

    @Test
    void anEstimateWritesNothing() {
        assertThat(CommandResult.run("", "bake", "open-sea", "-o", folder.toString(), "--estimate")
                        .out())
                .contains("Force 7, low:", " MB");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "--frames 9-3, such as 0-49",
        "--sets 5, from 2 to 4",
        "--engine source, unreal",
        "--keys --force 3, only one",
        "--frames 900-999, They run from 0"
    })
    void badOptionsAreRefusedWithWhatIsAllowed(String options, String allowed) {
        CommandResult result = CommandResult.run(
                "",
                Stream.concat(Stream.of("bake", "open-sea", "-o", folder.toString()), Stream.of(options.split(" ")))
                        .toArray(String[]::new));
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(allowed);
        assertThat(folder).isEmptyDirectory();
    }
}
