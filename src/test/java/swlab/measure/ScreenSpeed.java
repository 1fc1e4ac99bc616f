package swlab.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import swlab.shell.ui.Driver;

/** Times the Your data screen on a million rows: from opening the file to its painted chart, and each frame of a pan. */
public final class ScreenSpeed {
    private static final int FRAMES = 300;

    private ScreenSpeed() {}

    public static void main(String[] arguments) throws IOException {
        Path file = RunSpeed.generate(1_000_000, false);
        try (Driver app = Driver.open(Files.createTempDirectory("swlab-speed"))) {
            Node chart = app.click("#tab-data").lookup("#data-chart").query();
            long start = System.nanoTime();
            app.run(() -> app.shell().open(file)).get(() -> app.scene().snapshot(null));
            System.out.printf(
                    Locale.ROOT,
                    "Opening %s %.2f s%n",
                    app.text("#data-status .label"),
                    (System.nanoTime() - start) / 1e9);

            app.click("#data-zoom-in");
            pan(chart);
            Duration before = processorTime();
            double[] millis = pan(chart);
            System.out.printf(
                    Locale.ROOT,
                    "A frame of a pan over half of them: median %.1f ms, 95th percentile %.1f ms, processor time %.1f ms%n",
                    millis[FRAMES / 2],
                    millis[FRAMES * 95 / 100],
                    processorTime().minus(before).toMillis() / (double) FRAMES);
        } finally {
            Files.delete(file);
        }
        System.exit(0);
    }

    /** Of all threads, so it includes the window's own repainting. */
    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** Pans once in each of the window's own frames, and gives the times between them, sorted. */
    private static double[] pan(Node chart) {
        long[] starts = new long[FRAMES + 1];
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        AnimationTimer timer = new AnimationTimer() {
            private int frame;

            @Override
            public void handle(long now) {
                KeyCode key = frame % 2 == 0 ? KeyCode.RIGHT : KeyCode.LEFT;
                starts[frame++] = System.nanoTime();
                chart.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
                if (frame > FRAMES) {
                    stop();
                    done.complete(true);
                }
            }
        };
        Platform.runLater(timer::start);
        done.join();
        return IntStream.range(0, FRAMES)
                .mapToDouble(frame -> (starts[frame + 1] - starts[frame]) / 1e6)
                .sorted()
                .toArray();
    }
}
