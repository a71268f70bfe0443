package spindrift.pipeline.bake;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import spindrift.simulation.threads.Threads;

/** Makes files and stages each as soon as it is made, so that no more are in memory than there are threads. */
final class ParallelWriter {
    private final StagingFolder staging;
    private final ExecutorService threads;
    private final IntConsumer progress;
    private int done;

    ParallelWriter(StagingFolder staging, ExecutorService threads, IntConsumer progress) {
        this.staging = staging;
        this.threads = threads;
        this.progress = progress;
    }

    void together(List<OutputFile> outputs) throws IOException, InterruptedException {
        for (Future<OutputFile> coming : outputs.stream().map(this::start).toList()) {
            await(coming);
        }
    }

    /** For files that are large. */
    void oneByOne(List<OutputFile> outputs) throws IOException, InterruptedException {
        for (OutputFile output : outputs) {
            await(start(output));
        }
    }

    private Future<OutputFile> start(OutputFile output) {
        return threads.submit(() -> {
            staging.add(output.file(), output.content().make());
            return output;
        });
    }

    private void await(Future<OutputFile> coming) throws IOException, InterruptedException {
        try {
            coming.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException(e.getCause());
        }
        progress.accept(++done);
        Threads.throwIfInterrupted();
    }
}
