package spindrift.pipeline.check.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import spindrift.presets.file.JsonPrinter;

/** The formats that a report can be written in. */
public enum ReportFormat {
    TEXT("txt"),
    JSON("json"),
    JUNIT("xml"),
    HTML("html");

    private final String extension;

    ReportFormat(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    public static Optional<ReportFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> name.endsWith("." + format.extension))
                .findFirst();
    }

    /** Returns the report. Only HTML renders pictures, which is slow; without OpenGL it omits them and warns. */
    public String write(CheckReport report, DoubleConsumer progress, Consumer<String> warnings)
            throws IOException, InterruptedException {
        return switch (this) {
            case TEXT -> TextReport.of(report);
            case JSON -> JsonPrinter.print(JsonReport.of(report));
            case JUNIT -> JunitReport.of(report);
            case HTML -> HtmlReport.of(report, progress, warnings);
        };
    }
}
