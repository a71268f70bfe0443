package spindrift.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static spindrift.editor.cli.CommandResult.run;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CommandsTest {
    @TempDir
    Path folder;

    /** Runs a command in a child process, with no display and an extra JVM option. */
    private CommandResult runInChildProcess(String option, String... arguments) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, option, "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectError(folder.resolve("err").toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new CommandResult(process.waitFor(), out, Files.readString(folder.resolve("err")));
    }

    @Test
    void fmtPrintsWhatASaveWouldWriteAndWarnsOnStandardError() throws IOException {
        Path file =
                Files.writeString(folder.resolve("sea.json"), "{\"version\":1,\"forse\":3,\"format\":\"spindrift\"}");
        CommandResult printed = run("", "fmt", file.toString());
        assertThat(printed.json().get("forse").intValue()).isEqualTo(3);
        assertThat(printed.err()).startsWith("warning: ").contains("Did you mean \"force\"?");

        assertThat(run("", "fmt", file.toString(), "--write").out()).isEmpty();
        assertThat(Files.readString(file)).isEqualTo(printed.out());
    }

    @Test
    void measureReportsTheSeaAtTheGivenForce() {
        JsonNode result =
                run("", "measure", "open-sea", "--force", "3", "--json").json();
        assertThat(result.get("height").doubleValue()).isCloseTo(0.6, withinPercentage(5));
        assertThat(result.get("peakWavelength").doubleValue()).isCloseTo(16, withinPercentage(8));
        assertThat(result.get("peakPeriod").doubleValue()).isCloseTo(3.2, withinPercentage(4));
        assertThat(result.get("whitecapPercent").doubleValue()).isBetween(0.01, 0.2);
    }

    @Test
    void probePrintsOneHeightPerLineWithTheExpectedDeviation() {
        String points = IntStream.range(0, 2000)
                .mapToObj(i -> (i * 37 % 5003) + "," + (i * 101 % 4999) + "\n")
                .collect(Collectors.joining());
        double[] heights = run(points, "probe", "open-sea", "--time", "12.5")
                .out()
                .lines()
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(heights).hasSize(2000);
        assertThat(4
                        * Math.sqrt(Arrays.stream(heights)
                                .map(height -> height * height)
                                .average()
                                .orElseThrow()))
                .isCloseTo(4, withinPercentage(5));
        assertThat(run("3,4\n", "probe", "open-sea", "--force", "0").out()).isEqualTo("0\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFx,z\r\n1.5, -2\r\n\r\n",
                "1,5;-2",
                "1.5\t-2",
                "1.5  -2",
                "\"1.5\",\"−2\"",
                "Buoys, 2026\nx,z\n1.5,-2",
                "Survey of the bay\n1.5,-2,",
                "Name,X (m),Z (m)\n\"Buoy, \"\"north\"\"\nof the bar\",1.5,-2",
                "\"1,5\",\"-2\"",
                "\"1.5,-2\"",
                "sep=;\n# Buoys\nName;Z;X\nNorth;-2;1,5"
            })
    void probeReadsPointsAsSpreadsheetsWriteThem(String input) {
        assertThat(run(input, "probe", "open-sea")).isEqualTo(run("1.5,-2\n", "probe", "open-sea"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,NaN", "#N/A,0", "#DIV/0!,0", "1,2,3", "1"})
    void probeNamesTheInvalidLine(String line) {
        CommandResult result = run("0,0\n" + line, "probe", "open-sea");
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("line 2", line);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"x,y | the column z is missing", "1.5,north | it must be x,z", "lat,lon | it must be x,z"})
    void probeDoesNotTakeABadFirstLineForATitle(String line, String problem) {
        assertThat(run(line + "\n1,2\n", "probe", "open-sea").err()).contains("line 1", problem);
    }

    @Test
    void aNumberInQuotesIsCalledText() throws IOException {
        Path file = Files.writeString(folder.resolve("sea.json"), "{\"format\": \"spindrift\", \"version\": \"1\"}");

        assertThat(run("", "fmt", file.toString()).err()).contains("found the text \"1\"", "number", "no quotes");
    }

    @Tag("draws")
    @Test
    void renderWritesAPictureOfTheSizeAskedFor() throws IOException {
        Path file = folder.resolve("sea.png");
        JsonNode result = run(
                        "",
                        "render",
                        "open-sea",
                        "-o",
                        file.toString(),
                        "--size",
                        "201x99",
                        "--camera",
                        "chase",
                        "--quality",
                        "draft",
                        "--json")
                .json();
        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(List.of(
                        image.getWidth(), image.getHeight(), result.get("width").intValue()))
                .containsExactly(201, 99, 201);
        assertThat(blueInRow(image, 5)).as("the sky is brighter than the sea").isGreaterThan(blueInRow(image, 50));
    }

    private static int blueInRow(BufferedImage image, int row) {
        return IntStream.range(0, image.getWidth())
                .map(x -> image.getRGB(x, row) & 255)
                .sum();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            missing.json                           | no such file
            measure                                | PRESET
            measure open-sea --force 13            | from 0 to 12
            measure open-sea --force NaN           | from 0 to 12
            measure open-sea --quality best        | one of draft, normal, high
            rehearse open-sea --rms -6 --force 3   | not both
            meter missing.wav                      | does not exist
            trial open-sea --seconds 0             | from 1 to 3600
            render open-sea                        | --output
            render open-sea -o a.jpg               | must end in .png
            render open-sea -o gone/a.png          | folder does not exist
            render open-sea -o a.png --size 99999x1 | from 1 to 8192
            fmt open-sea --write                   | needs a file
            """)
    void badInputIsExitTwoWithAPlainMessage(String line, String message) {
        CommandResult result = run("", line.split(" "));
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).startsWith("error: ").contains(message).doesNotContain("Exception");
    }

    @Test
    void helpAndVersionGoToStandardOutput() {
        assertThat(run("", "--help").out()).contains("fmt", "render", "probe", "measure");
        assertThat(run("", "render", "--help").out()).contains("--camera");
        assertThat(run("", "--version").out()).startsWith("Spindrift ");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMachineWithoutGlOrADisplayIsExitThreeWithTheFix() throws Exception {
        String noGl = "-Dorg.lwjgl.egl.libname=no-such-library";
        CommandResult render = runInChildProcess(
                noGl, "render", "open-sea", "-o", folder.resolve("sea.png").toString());
        assertThat(render.code()).isEqualTo(3);
        assertThat(render.err()).contains("OpenGL 3.3 is not available", "libegl1");

        CommandResult editor = runInChildProcess(noGl);
        assertThat(editor.code()).isEqualTo(3);
        assertThat(editor.err()).contains("needs a display");
        assertThat(runInChildProcess(noGl, "fmt", "open-sea").code()).isZero();
    }

    @Test
    void probeGivesZeroOverLandAndWavesAtSea() {
        List<String> heights = run("-420,-900\n1500,1500\n", "probe", "headland-surf")
                .out()
                .lines()
                .toList();

        assertThat(heights.get(0)).isEqualTo("0");
        assertThat(Double.valueOf(heights.get(1))).isNotZero();
    }

    @Tag("draws")
    @Test
    void renderDrawsALayerAloneAndWarnsOfAMissingHeightmap() throws IOException {
        Path preset = Files.writeString(
                folder.resolve("bay.json"),
                "{\"format\": \"spindrift\", \"version\": 1, \"ships\": [], \"coast\": {\"heightmap\": \"bay.png\"}}");
        Path file = folder.resolve("tint.png");

        CommandResult result =
                run("", "render", preset.toString(), "-o", file.toString(), "--size", "32x32", "--layer", "tint");

        assertThat(result.code()).isZero();
        assertThat(result.err()).startsWith("warning: ").contains("bay.png", "does not exist");
        assertThat(ImageIO.read(file.toFile()).getRGB(16, 30)).isEqualTo(0xff06283d);
    }

    @Test
    void trialReportsEachShip() {
        JsonNode ship = run("", "trial", "open-sea", "--force", "8", "--seconds", "20", "--json")
                .json()
                .get("ships")
                .get(0);

        assertThat(ship.get("name").stringValue()).isEqualTo("Lead");
        assertThat(ship.get("rollMaxDeg").doubleValue()).isBetween(5.0, 40.0);
        assertThat(ship.get("pitchMaxDeg").doubleValue()).isBetween(2.0, 20.0);
        assertThat(ship.get("capsized").booleanValue()).isFalse();
    }

    @Test
    void rehearseListsEventsAndWritesAMixThatMeterReads() {
        Path file = folder.resolve("mix.wav");
        JsonNode events = run(
                        "", "rehearse", "open-sea", "--seconds", "30", "--rms", "-15", "-o", file.toString(), "--json")
                .json()
                .get("events");
        JsonNode mix = run("", "meter", file.toString(), "--json").json();

        assertThat(events.valueStream().map(event -> event.get("emitter").stringValue()))
                .contains("Rope creaks", "Sail cracks", "Hull groans", "Whitecaps");
        assertThat(events.get(0).get("time").doubleValue()).isBetween(0.0, 10.0);
        assertThat(mix.get("seconds").doubleValue()).isEqualTo(30);
        assertThat(mix.get("rmsDb").doubleValue())
                .as("the bus, less the master gain")
                .isCloseTo(-15 - 11, within(2.5));
    }

    @Test
    void tablesGoOutAsCsvAndComeBack() throws IOException {
        String csv = run("", "tables", "open-sea").out();
        Path edited = Files.writeString(folder.resolve("tables.csv"), csv.replace("Bell,-20,25", "Bell,-20,30"));

        assertThat(run("", "tables", "open-sea", "--import", edited.toString()).out())
                .isEqualTo(Files.readString(edited))
                .isNotEqualTo(csv);
    }

    @Test
    void diffListsByLabelAndUnitAndExitsWithOne() throws IOException {
        Path defaults =
                Files.writeString(folder.resolve("defaults.json"), "{\"format\": \"spindrift\", \"version\": 1}");
        Path file = Files.writeString(
                folder.resolve("sea.json"), "{\"format\": \"spindrift\", \"version\": 1, \"sea\": {\"spread\": 40}}");

        assertThat(run("", "diff", defaults.toString(), file.toString()))
                .isEqualTo(new CommandResult(1, "Sea › Spread: 25° → 40°\n", ""));
        assertThat(run("", "diff", "open-sea", "open-sea")).isEqualTo(new CommandResult(0, "", ""));
    }

    @Tag("draws")
    @Test
    void renderWritesNumberedFramesAndSheetRendersThirteenForces() throws IOException {
        run(
                        "",
                        "render",
                        "squall-passes",
                        "-o",
                        folder.resolve("f.png").toString(),
                        "--seconds",
                        "1",
                        "--fps",
                        "3",
                        "--size",
                        "48x27",
                        "--quality",
                        "draft",
                        "--json")
                .json();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("f-0000.png", "f-0001.png", "f-0002.png");
        assertThat(Files.mismatch(folder.resolve("f-0000.png"), folder.resolve("f-0002.png")))
                .isNotNegative();

        run(
                        "",
                        "sheet",
                        "open-sea",
                        "-o",
                        folder.resolve("sheet.png").toString(),
                        "--size",
                        "96x54",
                        "--quality",
                        "draft",
                        "--json")
                .json();
        BufferedImage sheet = ImageIO.read(folder.resolve("sheet.png").toFile());
        assertThat(sheet.getRGB(8, 8) & 255)
                .as("a calm's sky is brighter than a hurricane's")
                .isGreaterThan(40 + (sheet.getRGB(8, 3 * 72 + 8) & 255));
    }

    @Tag("draws")
    @Test
    void doctorNamesTheJavaAndTheOpenGlThatItFound() {
        JsonNode found = run("", "doctor", "--json").json();
        assertThat(found.get("java").stringValue()).startsWith(Runtime.version().toString());
        assertThat(found.get("opengl").stringValue()).containsPattern("OpenGL [34]\\.");
    }
}
