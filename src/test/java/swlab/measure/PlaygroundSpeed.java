package swlab.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javafx.application.Platform;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.shell.ui.Launcher;
import swlab.shell.ui.Shell;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.Workspace;
import swlab.shell.ui.playground.PlaygroundScreen;

/**
 * Times seeks in a million operations, in the real window. {@link LaneSpeed} starts it. The arguments are the window,
 * the input, the aggregation and the algorithms.
 */
public final class PlaygroundSpeed {
    private static final int SEEKS = Integer.getInteger("seeks", 200);
    private static final int OPERATIONS = 1_000_000;
    private static final long BETWEEN_SEEKS_MILLIS = 100;

    private PlaygroundSpeed() {}

    public static void main(String[] arguments) throws IOException {
        System.setProperty("prism.order", "sw");
        System.setProperty("swlab.home", Files.createTempDirectory("swlab").toString());
        int window = Integer.parseInt(arguments[0]);
        String lanes = String.join(" ", List.of(arguments).subList(3, arguments.length));
        String text = "aggregation %s\nalgorithms %s\nwindow %d\ngenerate %s %d seed 7"
                .formatted(arguments[2], lanes, window, arguments[1], (OPERATIONS + window) / 2);
        System.out.printf("| %d | %s | %s ", window, arguments[2], lanes);
        Launcher.open(null, null, shell -> {
            FutureTask<Boolean> trial = new FutureTask<>(() -> measure(shell, ScenarioReader.read(text, ""), window)) {
                @Override
                protected void setException(Throwable failure) {
                    System.out.println("| " + failure + " |");
                    Runtime.getRuntime().halt(1);
                }
            };
            new Thread(trial).start();
        });
    }

    private static boolean measure(Shell shell, Scenario scenario, int window) throws Exception {
        Thread.sleep(2000);
        Workspace workspace = onFx(() -> ((PlaygroundScreen) shell.screen()).workspace());
        Player player = workspace.player();
        long opening = System.nanoTime();
        CompletableFuture<Long> opened = new CompletableFuture<>();
        Platform.runLater(() -> {
            workspace.open(scenario, Position.START);
            workspace.afterwards(() -> opened.complete(System.nanoTime()));
        });
        double openMillis = (opened.get() - opening) / 1e6;
        if (onFx(() -> workspace.playback().operations().count()) != OPERATIONS) {
            throw new IllegalStateException("refused");
        }
        Random random = new Random(1);
        List<Double> seeks = new ArrayList<>();
        List<Double> stalls = new ArrayList<>();
        for (int seek = 0; seek < SEEKS; seek++) {
            Thread.sleep(BETWEEN_SEEKS_MILLIS);
            // Every tenth lands in the middle of a flip of the two stacks.
            Position target = seek % 10 == 0
                    ? new Position(window + 2 * window * random.nextInt(4), 1 + random.nextInt(window))
                    : Position.after(random.nextInt(OPERATIONS));
            long start = System.nanoTime();
            long longest = 0;
            Platform.runLater(() -> player.seek(target));
            for (boolean shown = false; !shown; Thread.sleep(shown ? 0 : 1)) {
                long asked = System.nanoTime();
                shown = onFx(() -> {
                    shell.screen().view().layout();
                    return !player.isGliding();
                });
                longest = Math.max(longest, System.nanoTime() - asked);
            }
            seeks.add((System.nanoTime() - start) / 1e6);
            stalls.add(longest / 1e6);
        }
        System.gc();
        long live = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        System.out.printf(
                Locale.ROOT, "| %.0f | %d | %s | %s |%n", openMillis, live >> 20, spread(seeks), spread(stalls));
        Runtime.getRuntime().halt(0);
        return true;
    }

    private static <T> T onFx(Callable<T> work) throws InterruptedException, ExecutionException {
        FutureTask<T> task = new FutureTask<>(work);
        Platform.runLater(task);
        return task.get();
    }

    private static String spread(List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        return String.format(
                Locale.ROOT,
                "%.0f / %.0f / %.0f",
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 95 / 100),
                sorted.get(sorted.size() - 1));
    }
}
