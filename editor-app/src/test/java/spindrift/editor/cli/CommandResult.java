package spindrift.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The exit code and output of a command. */
record CommandResult(int code, String out, String err) {
    static CommandResult run(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(
                new Console(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err), arguments);
        return new CommandResult(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    JsonNode json() {
        return json(0);
    }

    JsonNode json(int expectedCode) {
        assertThat(code).as(err).isEqualTo(expectedCode);
        return JsonMapper.shared().readTree(out);
    }
}
