package spindrift.editor.background;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import spindrift.simulation.threads.Threads;

@Tag("draws")
class BackgroundErrorsTest {
    private final FxRobot robot = new FxRobot();

    @RegisterExtension
    final InstalledErrorHandler errors = new InstalledErrorHandler();

    /** TestFX installs a handler of its own when it starts, so it must start before the editor's is installed. */
    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        WaitForAsyncUtils.waitForFxEvents();
    }

    @Test
    void aRepeatedErrorIsLoggedOnceWithItsStackTrace() throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            Thread thread = Threads.daemon("asset loading", () -> {
                throw new IllegalStateException("broken\nin two lines");
            });
            thread.start();
            thread.join();
        }

        assertThat(errors.nextMessage())
                .isEqualTo("Error in asset loading (see the log): IllegalStateException: broken");
        assertThat(errors.log())
                .containsOnlyOnce("in two lines")
                .contains("at " + getClass().getName());
    }

    @Test
    void aDebouncedTaskReportsItsFailureAndRunsAgainAfterTheNextEdit() throws InterruptedException {
        StringProperty input = new SimpleStringProperty("bad");
        BlockingQueue<String> results = new LinkedBlockingQueue<>();
        try (DebouncedTask<String> task = new DebouncedTask<>("check", in -> {
            String text = in.get(input);
            return publish -> {
                if (text.equals("bad")) {
                    throw new IOException("the cache is full");
                }
                publish.accept(text);
            };
        })) {
            task.result().subscribe(result -> result.ifPresent(results::add));
            robot.interact(() -> task.enabled().set(true));
            assertThat(errors.nextMessage()).contains("Error in check", "the cache is full");

            robot.interact(() -> input.set("good"));
            assertThat(results.poll(20, TimeUnit.SECONDS)).isEqualTo("good");
        }
    }

    @Test
    void aProgressTaskReportsAnUnexpectedException() throws InterruptedException {
        robot.interact(() -> new ProgressTask("bake").start(progress -> {
            throw new IllegalStateException("broken");
        }));

        assertThat(errors.nextMessage()).contains("Error in bake", "broken");
    }
}
