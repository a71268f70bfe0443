package spindrift.pipeline.check.batch;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import spindrift.pipeline.check.CheckOptions;
import spindrift.pipeline.check.CheckResult;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetChecker;
import spindrift.pipeline.check.Rule;
import spindrift.pipeline.check.StaleExemption;
import spindrift.pipeline.check.report.CheckReport;
import spindrift.pipeline.check.report.FileResult;
import spindrift.pipeline.check.report.PreviousReport;
import spindrift.pipeline.check.rules.Rules;
import spindrift.pipeline.csv.DesignRow;
import spindrift.pipeline.csv.DesignSheet;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.file.PresetFolder;
import spindrift.renderer.assets.SceneAssetLoader;
import spindrift.renderer.assets.SceneAssets;

/**
 * A check of many presets, on all cores. It goes on past one that is broken.
 *
 * @param paths files, folders and names in the library
 */
public record BatchCheck(List<String> paths, boolean trials, Optional<DesignSheet> sheet) {
    /** What a thread keeps from one preset to the next. */
    private record Desk(SceneAssetLoader assets, PresetChecker checker) {}

    /** Gives up if the thread is interrupted. {@code warnings} are those of reading the presets. */
    public CheckReport run(Optional<PreviousReport> earlier, DoubleConsumer progress, Consumer<String> warnings)
            throws PresetException, InterruptedException {
        List<Path> files = files();
        Path root = root();
        ThreadLocal<Desk> desk =
                ThreadLocal.withInitial(() -> new Desk(new SceneAssetLoader(), new PresetChecker(Rules.ALL)));
        ExecutorService threads =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        List<FileResult> results = new ArrayList<>();
        try {
            List<Future<FileResult>> coming = files.stream()
                    .map(file -> threads.submit(() -> check(file, root, desk.get(), warnings)))
                    .toList();
            for (int i = 0; i < files.size(); i++) {
                results.add(await(coming.get(i), files.get(i), root));
                progress.accept(results.size() / (double) files.size());
            }
        } finally {
            threads.shutdownNow();
        }
        // Whoever checks single files does not mean to cover the sheet.
        boolean folders = paths.stream().map(Path::of).anyMatch(Files::isDirectory);
        Optional<DesignSheet> whole = folders ? sheet : Optional.empty();
        whole.flatMap(rows -> unanswered(rows, results)).ifPresent(results::add);
        return new CheckReport(files.size(), rules(whole.isPresent()), results, earlier);
    }

    /** The sheet's own result, if it has rows that no preset answers to. */
    private static Optional<FileResult> unanswered(DesignSheet sheet, List<FileResult> results) {
        List<Finding> findings = PresetMissing.RULE.findings(sheet, results);
        String name = sheet.file().getFileName().toString();
        FileResult result =
                new FileResult(slashed(sheet.file()), name, Optional.empty(), new CheckResult(findings, List.of()));
        return findings.isEmpty() ? Optional.empty() : Optional.of(result);
    }

    private List<String> rules(boolean wholeSheet) {
        Set<String> leftOut = Rules.leftOut(trials, sheet.isPresent());
        List<Rule> rules = new ArrayList<>(Rules.ALL);
        rules.addAll(List.of(StaleExemption.RULE, PresetUnreadable.RULE));
        if (wholeSheet) {
            rules.add(PresetMissing.RULE);
        }
        return rules.stream().map(Rule::id).filter(id -> !leftOut.contains(id)).toList();
    }

    /** A file that is named twice is checked once. */
    private List<Path> files() throws PresetException {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (String path : paths) {
            for (Path file : PresetFolder.presetsAt(path)) {
                files.putIfAbsent(absolute(file), file);
            }
        }
        return List.copyOf(files.values());
    }

    /** The deepest folder that holds all that is checked. */
    private Path root() {
        return paths.stream()
                .map(path -> absolute(Path.of(path)))
                .map(path -> Files.isDirectory(path) ? path : path.getParent())
                .reduce((first, second) -> Stream.iterate(first, Objects::nonNull, Path::getParent)
                        .filter(second::startsWith)
                        .findFirst()
                        .orElse(first))
                .orElseThrow();
    }

    private FileResult check(Path file, Path root, Desk desk, Consumer<String> warnings) throws InterruptedException {
        Opened opened;
        try {
            opened = PresetFiles.find(file.toString());
        } catch (PresetException e) {
            return unreadable(file, root, e.problem());
        }
        opened.warnings().forEach(warnings);
        Optional<Preset> preset = Optional.of(opened.preset());
        List<DesignRow> rows =
                sheet.map(all -> all.rowsFor(slashed(file), preset)).orElse(List.of());
        SceneAssets assets = desk.assets.load(SceneAssets.Request.of(opened.preset()));
        CheckResult checkResult = desk.checker.check(opened.preset(), assets, new CheckOptions(trials, rows));
        return new FileResult(slashed(file), name(file, root), preset, checkResult);
    }

    private static FileResult await(Future<FileResult> coming, Path file, Path root) throws InterruptedException {
        try {
            return coming.get();
        } catch (ExecutionException e) {
            return unreadable(file, root, "checking it failed, which is a fault in Spindrift (" + e.getCause() + ")");
        }
    }

    private static FileResult unreadable(Path file, Path root, String reason) {
        CheckResult checkResult = new CheckResult(List.of(PresetUnreadable.RULE.finding(reason)), List.of());
        return new FileResult(slashed(file), name(file, root), Optional.empty(), checkResult);
    }

    private static String name(Path file, Path root) {
        return slashed(absolute(file).startsWith(root) ? root.relativize(absolute(file)) : file);
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
