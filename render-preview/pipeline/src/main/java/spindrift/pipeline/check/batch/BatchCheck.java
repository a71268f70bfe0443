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
 * Checks many presets on all cores, and continues past broken ones.
 *
 * @param paths files, folders and library preset names
 */
public record BatchCheck(List<String> paths, boolean trials, Optional<DesignSheet> sheet) {
    /** The caches that a worker thread reuses from one preset to the next. */
    private record Worker(SceneAssetLoader assets, PresetChecker checker) {}

    /**
     * Runs the check. Interrupting the thread cancels it. {@code warnings} receives the warnings from reading presets.
     */
    public CheckReport run(Optional<PreviousReport> previous, DoubleConsumer progress, Consumer<String> warnings)
            throws PresetException, InterruptedException {
        List<Path> files = files();
        Path root = root();
        ThreadLocal<Worker> worker =
                ThreadLocal.withInitial(() -> new Worker(new SceneAssetLoader(), new PresetChecker(Rules.ALL)));
        ExecutorService threads =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        List<FileResult> results = new ArrayList<>();
        try {
            List<Future<FileResult>> pending = files.stream()
                    .map(file -> threads.submit(() -> check(file, root, worker.get(), warnings)))
                    .toList();
            for (int i = 0; i < files.size(); i++) {
                results.add(await(pending.get(i), files.get(i), root));
                progress.accept(results.size() / (double) files.size());
            }
        } finally {
            threads.shutdownNow();
        }
        // A check of single files is not expected to cover the whole sheet.
        boolean folders = paths.stream().map(Path::of).anyMatch(Files::isDirectory);
        Optional<DesignSheet> whole = folders ? sheet : Optional.empty();
        whole.flatMap(rows -> unmatchedRows(rows, results)).ifPresent(results::add);
        return new CheckReport(files.size(), rules(whole.isPresent()), results, previous);
    }

    /** Returns a result for the sheet itself, if it has rows that match no preset. */
    private static Optional<FileResult> unmatchedRows(DesignSheet sheet, List<FileResult> results) {
        List<Finding> findings = PresetMissing.RULE.findings(sheet, results);
        String name = sheet.file().getFileName().toString();
        FileResult result = new FileResult(
                withForwardSlashes(sheet.file()), name, Optional.empty(), new CheckResult(findings, List.of()));
        return findings.isEmpty() ? Optional.empty() : Optional.of(result);
    }

    private List<String> rules(boolean wholeSheet) {
        Set<String> skipped = Rules.skippedIds(trials, sheet.isPresent());
        List<Rule> rules = new ArrayList<>(Rules.ALL);
        rules.addAll(List.of(StaleExemption.RULE, PresetUnreadable.RULE));
        if (wholeSheet) {
            rules.add(PresetMissing.RULE);
        }
        return rules.stream().map(Rule::id).filter(id -> !skipped.contains(id)).toList();
    }

    /** Returns the files to check, each only once. */
    private List<Path> files() throws PresetException {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (String path : paths) {
            for (Path file : PresetFolder.presetsAt(path)) {
                files.putIfAbsent(absolute(file), file);
            }
        }
        return List.copyOf(files.values());
    }

    /** Returns the deepest folder that contains all checked files. */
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

    private FileResult check(Path file, Path root, Worker worker, Consumer<String> warnings)
            throws InterruptedException {
        Opened opened;
        try {
            opened = PresetFiles.find(file.toString());
        } catch (PresetException e) {
            return unreadable(file, root, e.problem());
        }
        opened.warnings().forEach(warnings);
        Optional<Preset> preset = Optional.of(opened.preset());
        List<DesignRow> rows =
                sheet.map(all -> all.rowsFor(withForwardSlashes(file), preset)).orElse(List.of());
        SceneAssets assets = worker.assets.load(SceneAssets.Request.of(opened.preset()));
        CheckResult checkResult = worker.checker.check(opened.preset(), assets, new CheckOptions(trials, rows));
        return new FileResult(withForwardSlashes(file), name(file, root), preset, checkResult);
    }

    private static FileResult await(Future<FileResult> pending, Path file, Path root) throws InterruptedException {
        try {
            return pending.get();
        } catch (ExecutionException e) {
            return unreadable(file, root, "checking it failed, which is a bug in Spindrift (" + e.getCause() + ")");
        }
    }

    private static FileResult unreadable(Path file, Path root, String reason) {
        CheckResult checkResult = new CheckResult(List.of(PresetUnreadable.RULE.finding(reason)), List.of());
        return new FileResult(withForwardSlashes(file), name(file, root), Optional.empty(), checkResult);
    }

    private static String name(Path file, Path root) {
        return withForwardSlashes(absolute(file).startsWith(root) ? root.relativize(absolute(file)) : file);
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static String withForwardSlashes(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
