package spindrift.pipeline.bake;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import spindrift.simulation.threads.Threads;

/** Generates files on a thread pool and stages each at once, so that at most one file per thread is in memory. */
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

    void writeInParallel(List<OutputFile> outputs) throws IOException, InterruptedException {
        for (Future<OutputFile> future : outputs.stream().map(this::start).toList()) {
            await(future);
        }
    }

    /** Writes one file at a time, which limits the memory that large files need. */
    void writeSequentially(List<OutputFile> outputs) throws IOException, InterruptedException {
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

    private void await(Future<OutputFile> future) throws IOException, InterruptedException {
        try {
            future.get();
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
