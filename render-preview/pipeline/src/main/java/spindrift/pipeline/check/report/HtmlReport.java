package spindrift.pipeline.check.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.OverviewMap;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Exemption;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.simulation.io.image.ArgbImage;

/** Writes a report as one self-contained HTML page. */
final class HtmlReport {
    private final CheckReport report;
    private final FindingPictures pictures;
    private final StringBuilder page = new StringBuilder();

    private HtmlReport(CheckReport report, FindingPictures pictures) {
        this.report = report;
        this.pictures = pictures;
    }

    static String of(CheckReport report, DoubleConsumer progress, Consumer<String> warnings)
            throws IOException, InterruptedException {
        try (FindingPictures pictures = new FindingPictures(warnings);
                InputStream template = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.html"))) {
            HtmlReport html = new HtmlReport(report, pictures);
            html.overview();
            List<FileResult> failing = report.failing();
            for (int i = 0; i < failing.size(); i++) {
                html.section(failing.get(i), i);
                progress.accept((i + 1.0) / failing.size());
            }
            html.appendLists();
            return new String(template.readAllBytes(), StandardCharsets.UTF_8).replace("<!-- report -->", html.page);
        }
    }

    /** Appends markup, with each {@code %s} replaced by an escaped value. */
    private void add(String markup, Object... values) {
        Object[] texts = Stream.of(values)
                .map(value -> StringEscapeUtils.escapeXml10(value.toString()))
                .toArray();
        page.append(String.format(Locale.ROOT, markup, texts)).append('\n');
    }

    private void overview() {
        add("<p class='summary %s'>%s</p>", report.count(Severity.ERROR) > 0 ? "error" : "clean", report.summary());
        boolean compared = report.previous().isPresent();
        if (!report.changes().isEmpty()) {
            add("<div class='overview'><table><tr><th>Rule<th>Object"
                    + (compared ? "<th>Before<th>Now<th>Change" : "<th>Findings"));
            for (CheckReport.Change change : report.changes()) {
                add("<tr><td><code>%s</code><td>%s", change.rule(), change.type());
                if (compared) {
                    String trend =
                            change.now() > change.before() ? "error" : change.now() < change.before() ? "clean" : "";
                    add("<td>%s<td>%s<td class='%s'>%s", change.before(), change.now(), trend, change.difference());
                } else {
                    add("<td>%s", change.now());
                }
            }
            add("</table><ul>");
            List<FileResult> failing = report.failing();
            for (int i = 0; i < failing.size(); i++) {
                FileResult result = failing.get(i);
                add(
                        "<li><a href='#preset-%s'>%s</a> <span class='%s'>%s</span>",
                        i,
                        result.name(),
                        result.findings().get(0).severity(),
                        result.findings().size());
            }
            add("</ul></div>");
        }
    }

    private void section(FileResult result, int index) throws IOException, InterruptedException {
        add(
                "<section id='preset-%s'><h2>%s <small>%s</small></h2><div class='findings'>",
                index,
                result.name(),
                result.preset().map(preset -> preset.get(Preset.NAME)).orElse(""));
        for (int i = 0; i < result.findings().size(); i++) {
            finding(result, result.findings().get(i), i + 1);
        }
        add("</div>");
        if (result.preset().isPresent()) {
            map(pictures.overviewMap(result.preset().get(), result.findings()));
        }
        add("</section>");
    }

    private void finding(FileResult result, Finding finding, int number) throws IOException, InterruptedException {
        add(
                "<article><div><h3><span class='pin %s'>%s</span> %s <code class='%s'>%s</code>",
                finding.severity(), number, finding.subject(), finding.severity(), finding.rule());
        add(report.isNew(result, finding) ? "<span class='new'>new</span></h3>" : "</h3>");
        add("<p>%s<p class='fix'>%s", finding.message(), finding.fix());
        result.preset().ifPresent(readable -> add("<pre>%s</pre>", result.command(finding)));
        add("</div>");
        Optional<ArgbImage> picture =
                result.preset().isPresent() ? pictures.picture(result.preset().get(), finding) : Optional.empty();
        if (picture.isPresent()) {
            add("<img src='%s' alt='%s'>", dataUri(picture.get()), finding.subject());
        }
        add("</article>");
    }

    private void map(OverviewMap map) throws IOException {
        if (map.pins().stream().allMatch(pin -> pin.finding() < 0)) {
            return;
        }
        add("<figure><div class='map'><img src='%s' alt='Map'>", dataUri(map.picture()));
        for (OverviewMap.Pin pin : map.pins()) {
            add(
                    "<span class='pin %s' style='left:%s%%;top:%s%%' title='%s'>%s</span>",
                    pin.severity().map(Severity::toString).orElse("plain"),
                    Decimals.round(100 * pin.right(), 1),
                    Decimals.round(100 * pin.down(), 1),
                    pin.title(),
                    pin.finding() < 0 ? "" : pin.finding() + 1);
        }
        add("</div><figcaption>%s</figcaption></figure>", map.caption());
    }

    private void appendLists() {
        list("Fixed", report.fixed().stream().map(old -> old.name() + ": " + old.rule() + ", " + old.object()));
        list(
                "Exempted",
                report.results().stream()
                        .flatMap(result -> result.checkResult().exempted().stream()
                                .map(excused ->
                                        result.name() + ": " + excused.finding().rule() + ", "
                                                + excused.finding().subject() + ": "
                                                + excused.exemption().get(Exemption.REASON))));
        list(
                "Passed",
                report.results().stream()
                        .filter(result -> result.findings().isEmpty())
                        .map(FileResult::name));
        list("Rules that were run", report.rules().stream());
        if (pictures.isOverLimit()) {
            add("<p class='fix'>Only the first %s findings have pictures.", FindingPictures.MAX_PICTURES);
        }
    }

    private void list(String title, Stream<String> entries) {
        List<String> all = entries.toList();
        if (!all.isEmpty()) {
            add("<details><summary>%s (%s)</summary><ul>", title, all.size());
            all.forEach(entry -> add("<li>%s", entry));
            add("</ul></details>");
        }
    }

    private static String dataUri(ArgbImage picture) throws IOException {
        return "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(picture.toJpeg());
    }
}
