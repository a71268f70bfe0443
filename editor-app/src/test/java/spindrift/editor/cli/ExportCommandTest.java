package spindrift.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ExportCommandTest {
    private static final String RECORD = ".spindrift-export.json";

    @TempDir
    Path folder;

    private Path game;

    @BeforeEach
    void nameTheProject() {
        game = folder.resolve("game");
    }

    private CommandResult export(String... arguments) {
        return CommandResult.run(
                "",
                Stream.concat(Stream.of("export", "--json", "-o", game.toString()), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private String preset(String path, String fields) throws IOException {
        return write(folder.resolve(path), "{\"format\": \"spindrift\", \"version\": 2, " + fields + "}")
                .toString();
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::stringValue).toList();
    }

    private static List<String> packages(JsonNode result) {
        return result.get("packages").findValuesAsString("file");
    }

    @Test
    void aPackageWithTheIslandIsUnder10MbAndTheSameEveryTime() throws IOException {
        JsonNode first = export("tropical-lagoon", "--engine", "godot").json();
        assertThat(packages(first)).containsExactly("oceans/tropical-lagoon.spindrift");
        assertThat(Files.size(game.resolve(packages(first).get(0)))).isBetween(1_000_000L, 10_000_000L);

        JsonNode second = export("tropical-lagoon").json();
        assertThat(second.get("written")).isEmpty();
        assertThat(second.get("unchanged")).isEqualTo(first.get("written"));
    }

    @Test
    void hlslGetsThePackageAndShadersWithNothingOfGodot() {
        assertThat(packages(export("regions/base", "--engine", "hlsl").json()))
                .containsExactly("oceans/base.spindrift");
        assertThat(game.resolve("shaders/spindrift/coastal_sea.hlsl")).content().contains("WaterShading shadeWater(");
        assertThat(game.resolve("addons")).doesNotExist();
    }

    @Test
    void aSecondExportChangesOnlyItsOwnFiles() throws IOException, NoSuchAlgorithmException {
        write(game.resolve("project.godot"), "mine");
        assertThat(texts(export("open-sea", "--demo").json().get("kept"))).containsExactly("project.godot");

        List<String> usersFiles = List.of(
                "project.godot",
                "demo.tscn",
                "addons/spindrift/ocean.gd",
                "addons/spindrift/ocean.gd.uid",
                "addons/spindrift/notes.txt",
                "addons/spindrift/old_edited.gd",
                "oceans/other.spindrift");
        for (String path : usersFiles) {
            write(game.resolve(path), "mine");
        }
        // An earlier Spindrift wrote these. Its record also names a file outside the add-on.
        String hash = HexFormat.of()
                .formatHex(MessageDigest.getInstance("SHA-256").digest("old\n".getBytes(StandardCharsets.UTF_8)));
        Path stale = write(game.resolve("addons/spindrift/old.gd"), "old\r\n");
        Path outside = write(game.resolve("outside.gd"), "old\n");
        StringBuilder entries = new StringBuilder("\"files\": {");
        for (String name : List.of("old.gd", "old_edited.gd", "../../outside.gd")) {
            entries.append("\"addons/spindrift/%s\": \"%s\",".formatted(name, hash));
        }
        write(game.resolve(RECORD), Files.readString(game.resolve(RECORD)).replace("\"files\": {", entries));
        write(game.resolve("oceans/open-sea.spindrift"), "damaged");

        CommandResult again = export("open-sea", "--demo");
        assertThat(texts(again.json().get("written"))).containsExactly("oceans/open-sea.spindrift");
        assertThat(texts(again.json().get("removed"))).containsExactly("addons/spindrift/old.gd");
        assertThat(again.err())
                .contains("project.godot was kept", "demo.tscn was kept", "ocean.gd was kept, because it has changed");
        assertThat(usersFiles).allSatisfy(path -> assertThat(game.resolve(path)).hasContent("mine"));
        assertThat(stale).doesNotExist();
        assertThat(outside).exists();
    }

    @Test
    void presetsWithOneNameKeepSeparatePackagesAndAMissingFileIsAWarning() throws IOException {
        String calm = preset("a/sea.json", "\"name\": \"Calm\"");
        String rough = preset("b/Sea.JSON", "\"name\": \"Rough\", \"coast\": {\"heightmap\": \"gone.png\"}");
        Path foreign = write(game.resolve("oceans/Sea-2.spindrift"), "mine");

        CommandResult both = export(calm, rough, calm);
        assertThat(packages(both.json())).containsExactly("oceans/sea.spindrift", "oceans/Sea-3.spindrift");
        assertThat(both.err()).contains("the package is oceans/Sea-3.spindrift", "gone.png");
        assertThat(packages(export(rough).json())).containsExactly("oceans/Sea-3.spindrift");
        assertThat(foreign).hasContent("mine");
    }

    @Test
    void aNewerPackageOrAddOnStopsTheExportBeforeItWrites() throws IOException {
        Path script = write(game.resolve("addons/spindrift/package/package.gd"), "const VERSION := 99\n");
        assertRefused(export("open-sea"), "addons/spindrift/ is from a newer Spindrift: it has format version 99");
        Files.delete(script);

        Path newer = write(game.resolve("oceans/open-sea.spindrift"), "");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(newer))) {
            zip.putNextEntry(new ZipEntry("manifest.json"));
            zip.write("{\"format\": \"spindrift-ocean\", \"version\": 99}".getBytes(StandardCharsets.UTF_8));
        }
        assertRefused(export("open-sea"), "oceans/open-sea.spindrift is from a newer Spindrift");
        assertThat(game.resolve(RECORD)).doesNotExist();
        assertThat(script).doesNotExist();
    }

    @Test
    void badInputGetsAClearError() throws IOException {
        assertRefused(export("open-sea", "--engine", "unity"), "godot");
        assertRefused(export("open-sea", "--engine", "hlsl", "--demo"), "needs --engine godot");
        assertRefused(export("open-sea", "no-such-sea"), "no-such-sea");
        assertThat(game).doesNotExist();

        write(game, "a file");
        assertRefused(export("open-sea"), "it is a file");
        Files.delete(game);
        write(game.resolve(RECORD), "<<<<<<< HEAD");
        assertRefused(export("open-sea"), RECORD + ", the list of exported files, is damaged");
    }

    private static void assertRefused(CommandResult result, String message) {
        assertThat(result.code()).as(result.err()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }
}
