package spindrift.preview.audit;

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
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.file.PresetFolder;
import spindrift.presets.sheet.DesignSheet;
import spindrift.presets.sheet.Expectation;
import spindrift.preview.check.Checker;
import spindrift.preview.check.Finding;
import spindrift.preview.check.Rule;
import spindrift.preview.check.StaleExemption;
import spindrift.preview.check.Terms;
import spindrift.preview.check.Verdict;
import spindrift.preview.check.rules.Rules;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.scenery.SceneryMaker;

/**
 * A check of many presets, on all cores. It goes on past one that is broken.
 *
 * @param paths files, folders and names in the library
 */
public record Audit(List<String> paths, boolean trials, Optional<DesignSheet> sheet) {
    /** What a thread keeps from one preset to the next. */
    private record Desk(SceneryMaker scenery, Checker checker) {}

    /** Gives up if the thread is interrupted. {@code warnings} are those of reading the presets. */
    public Report run(Optional<EarlierReport> earlier, DoubleConsumer progress, Consumer<String> warnings)
            throws PresetException, InterruptedException {
        List<Path> files = files();
        Path root = root();
        ThreadLocal<Desk> desk = ThreadLocal.withInitial(() -> new Desk(new SceneryMaker(), new Checker(Rules.ALL)));
        ExecutorService threads =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        List<Result> results = new ArrayList<>();
        try {
            List<Future<Result>> coming = files.stream()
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
        return new Report(files.size(), rules(whole.isPresent()), results, earlier);
    }

    /** The sheet's own result, if it has rows that no preset answers to. */
    private static Optional<Result> unanswered(DesignSheet sheet, List<Result> results) {
        List<Finding> findings = PresetMissing.RULE.findings(sheet, results);
        String name = sheet.file().getFileName().toString();
        Result result = new Result(slashed(sheet.file()), name, Optional.empty(), new Verdict(findings, List.of()));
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

    private Result check(Path file, Path root, Desk desk, Consumer<String> warnings) throws InterruptedException {
        Opened opened;
        try {
            opened = PresetFiles.find(file.toString());
        } catch (PresetException e) {
            return unreadable(file, root, e.problem());
        }
        opened.warnings().forEach(warnings);
        Optional<Preset> preset = Optional.of(opened.preset());
        List<Expectation> rows =
                sheet.map(all -> all.rowsFor(slashed(file), preset)).orElse(List.of());
        Scenery scenery = desk.scenery.make(Scenery.Order.of(opened.preset()));
        Verdict verdict = desk.checker.check(opened.preset(), scenery, new Terms(trials, rows));
        return new Result(slashed(file), name(file, root), preset, verdict);
    }

    private static Result await(Future<Result> coming, Path file, Path root) throws InterruptedException {
        try {
            return coming.get();
        } catch (ExecutionException e) {
            return unreadable(file, root, "checking it failed, which is a fault in Spindrift (" + e.getCause() + ")");
        }
    }

    private static Result unreadable(Path file, Path root, String reason) {
        Verdict verdict = new Verdict(List.of(PresetUnreadable.RULE.finding(reason)), List.of());
        return new Result(slashed(file), name(file, root), Optional.empty(), verdict);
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
