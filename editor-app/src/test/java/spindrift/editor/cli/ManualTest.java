package spindrift.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Checks the manual's links, and that it covers every command and option. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\(([^)#]*)#?([^)]*)\\)");

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        for (Path page : pages()) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link in %s", page).exists();
                if (!link.group(2).isEmpty()) {
                    assertThat(anchors(target)).as("a link in %s", page).contains(link.group(2));
                }
            }
        }
    }

    @Test
    void everyCommandAndOptionIsInTheManual() throws IOException {
        StringBuilder manual = new StringBuilder();
        for (Path page : pages()) {
            manual.append(Files.readString(page));
        }
        for (Class<?> command : Main.COMMANDS) {
            assertThat(Files.readString(Path.of("../docs/commands.md")))
                    .contains("| `" + command.getAnnotation(Command.class).name());
            Stream.of(command.getDeclaredFields())
                    .map(field -> field.getAnnotation(Option.class))
                    .filter(option -> option != null && !option.hidden())
                    .forEach(option -> assertThat(manual.indexOf(option.names()[0]))
                            .as(option.names()[0])
                            .isPositive());
        }
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("../README.md")),
                            files.filter(file -> file.toString().endsWith(".md")))
                    .toList();
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT))
                .toList();
    }
}
