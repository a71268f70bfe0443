package spindrift.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import tools.jackson.databind.JsonNode;

class CheckTest {
    private static final String SINKING = "\"ships\": [{\"name\": \"<script>'Ä&\", \"buoyancy\": {\"mass\": 3}}]";
    private static final String FALLING =
            "\"sea\": {\"keys\": [{\"force\": 6, \"height\": 2}, {\"force\": 9, \"height\": 1}]}";

    @TempDir
    Path folder;

    private void write(String name, String fields) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), "{\"format\": \"spindrift\", \"version\": 1, " + fields + "}");
    }

    private String path(String name) {
        return folder.resolve(name).toString();
    }

    private CommandResult check(String name, String... options) {
        return CommandResult.run(
                "",
                Stream.concat(Stream.of("check", "--no-trials", path(name)), Stream.of(options))
                        .toArray(String[]::new));
    }

    private static List<String> column(JsonNode list, String field) {
        return list.valueStream().map(each -> each.get(field).asString()).toList();
    }

    @Test
    void aFolderIsCheckedPastABrokenPresetAndOtherProgramsFiles() throws IOException {
        write("game/a.json", "\"force\": 13");
        write("game/b/c.JSON", FALLING);
        write("game/d.json", "\"force\": 12");
        write("game/.git/e.json", FALLING);
        Files.writeString(folder.resolve("game/package.json"), "{\"version\": 1}");
        JsonNode report = check("game", "--json").json(1);
        assertThat(report.get("presets").intValue()).isEqualTo(3);
        assertThat(column(report.get("findings"), "rule")).containsExactly("preset-unreadable", "height-falls");
        assertThat(column(report.get("findings"), "name")).containsExactly("a.json", "b/c.JSON");
        JsonNode falls = report.get("findings").get(1);
        assertThat(falls.get("path").asString()).isEqualTo("sea.keys[1].height");
        assertThat(falls.get("message").asString()).contains("2 m at force 6", "1 m at force 9");
        assertThat(check("game/d.json").out()).isEqualTo("1 preset: 0 errors, 0 warnings\n");
    }

    @Test
    void aLaterReportOfAnotherCheckoutSeparatesNewOldAndFixedFindings() throws IOException {
        write("monday/a.json", FALLING);
        write("monday/b.json", SINKING);
        check("monday", "-o", path("monday.json"));
        write("tuesday/a.json", FALLING.replace("2}", "3}") + ", " + SINKING);
        write("tuesday/b.json", "\"force\": 3");
        write("tuesday/c.json", FALLING);
        JsonNode report =
                check("tuesday", "--json", "--since", path("monday.json")).json(1);
        assertThat(column(report.get("findings"), "new")).containsExactly("false", "true", "true");
        assertThat(column(report.at("/since/mended"), "file"))
                .singleElement()
                .asString()
                .endsWith("monday/b.json");
        assertThat(report.at("/since/changes").toString())
                .contains(
                        "\"height-falls\",\"type\":\"sea\",\"before\":1,\"now\":2",
                        "\"ship-sinks\",\"type\":\"ship\",\"before\":1,\"now\":1");
    }

    @Test
    @Tag("draws")
    void namesStayTextInThePageAndInJunit() throws Exception {
        write("game/it's.json", SINKING);
        assertThat(check("game", "-o", path("r.html"), "-o", path("r.xml")).code())
                .isEqualTo(1);
        assertThat(Files.readString(folder.resolve("r.html")))
                .doesNotContain("<script")
                .contains(
                        "&lt;script&gt;",
                        "class='map'",
                        "alt='ship &lt;script",
                        "--select 'ships[0].buoyancy.mass'"
                                .replace("'", OS.WINDOWS.isCurrentOs() ? "&quot;" : "&apos;"));
        Element failure = (Element) DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("r.xml").toFile())
                .getElementsByTagName("failure")
                .item(0);
        assertThat(failure.getAttribute("message")).startsWith("ship <script>'Ä&: It weighs");
    }

    @Test
    void aDesignSheetFindsWhatDiffersAndWhatIsMissing() throws IOException {
        write("game/bay.json", "\"checks\": {\"forces\": [0, 7]}");
        Path sheet = Files.writeString(folder.resolve("design.csv"), "bay,0-7,4,1\n");
        assertThat(check("game", "--json", "--design", sheet.toString()).json().get("findings"))
                .isEmpty();
        Files.writeString(sheet, "bay,0-8,4,2\nreef,0-3,1,0\n");
        JsonNode findings =
                check("game", "--json", "--design", sheet.toString()).json(1).get("findings");
        assertThat(column(findings, "object")).containsExactly("preset forces", "sea", "preset ships", "preset reef");
        assertThat(findings.get(3).get("rule").asString()).isEqualTo("preset-missing");
    }

    @Test
    void badInputIsRefusedBeforeAnythingIsChecked() throws IOException {
        write("a.json", "\"force\": 3");
        Files.createDirectory(folder.resolve("empty"));
        Map.of(
                        check("gone"), "no such file",
                        check("empty"), "no presets",
                        check("a.json", "-o", path("r.pdf")), "must end in",
                        check("a.json", "-o", path("a.json")), "must not replace",
                        check("a.json", "--since", path("a.json")), "no list of findings")
                .forEach((result, reason) -> {
                    assertThat(result.code()).isEqualTo(2);
                    assertThat(result.err()).contains(reason);
                });
    }
}
