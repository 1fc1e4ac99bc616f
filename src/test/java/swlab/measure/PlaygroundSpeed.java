package swlab.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import javafx.animation.AnimationTimer;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.shell.ui.Launcher;
import swlab.shell.ui.Shell;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.Workspace;
import swlab.shell.ui.playground.PlaygroundScreen;

/**
 * Times the playground on a million operations in the real window. {@link LaneSpeed} starts it. The
 * arguments are the input, the aggregation and the algorithms.
 */
public final class PlaygroundSpeed {
    private static final long FIRST_LOOK_NANOS = 2_000_000_000;
    private static final long BETWEEN_CLICKS_NANOS = 100_000_000;
    private static final int SEEKS = Integer.getInteger("seeks", 300);
    private static final int WARM_UP_FRAMES = 200;
    private static final int FRAMES = 600;

    private PlaygroundSpeed() {}

    public static void main(String[] arguments) throws IOException {
        List<String> run = List.of(arguments);
        System.setProperty("prism.order", "sw");
        System.setProperty("javafx.animation.fullspeed", "true");
        System.setProperty("swlab.home", Files.createTempDirectory("swlab").toString());
        String text = "aggregation %s\nalgorithms %s\nwindow 100000\ngenerate %s 550000 seed 7"
                .formatted(run.get(1), String.join(" ", run.subList(2, run.size())), run.get(0));
        System.out.printf("| %s | %s | %s ", run.get(1), String.join(", ", run.subList(2, run.size())), run.get(0));
        Launcher.open(null, null, shell -> {
            Workspace workspace = ((PlaygroundScreen) shell.screen()).workspace();
            new Trial(shell, workspace, ScenarioReader.read(text, "")).start();
        });
        System.exit(0);
    }

    /** One step of the trial at each pulse, so that the time between pulses is that of a whole frame. */
    private static final class Trial extends AnimationTimer {
        private final Shell shell;
        private final Workspace workspace;
        private final Scenario scenario;
        private final Random random = new Random(1);
        private final List<Double> clicks = new ArrayList<>();
        private final List<Double> drags = new ArrayList<>();
        private final List<Double> frames = new ArrayList<>();
        private int pulses;
        private long opening;
        private long last;
        private double openMillis;

        Trial(Shell shell, Workspace workspace, Scenario scenario) {
            this.shell = shell;
            this.workspace = workspace;
            this.scenario = scenario;
        }

        @Override
        public void handle(long pulse) {
            long now = System.nanoTime();
            double millis = (now - last) / 1e6;
            last = now;
            if (++pulses < 5) {
                return;
            }
            if (opening == 0) {
                LockSupport.parkNanos(FIRST_LOOK_NANOS);
                opening = System.nanoTime();
                workspace.open(scenario, Position.START);
            } else if (workspace.job().running().get()) {
                // Pulses at full speed would take a core from the work that is being timed.
                workspace.job().awaitBriefly(10_000);
            } else if (!workspace.playback().isLarge()) {
                System.out.println("| refused |");
                System.exit(1);
            } else if (openMillis == 0) {
                openMillis = (now - opening) / 1e6;
                LockSupport.parkNanos(FIRST_LOOK_NANOS);
            } else if (clicks.size() < SEEKS) {
                LockSupport.parkNanos(BETWEEN_CLICKS_NANOS);
                clicks.add(seek(clicks.size()));
            } else if (drags.size() < SEEKS) {
                drags.add(seek(drags.size()));
            } else if (frames.size() < WARM_UP_FRAMES + FRAMES) {
                frames.add(millis);
                step(workspace.player());
            } else {
                report();
            }
        }

        /** A scan has a line for each value, so lines alone would never reach the work of a new operation. */
        private void step(Player player) {
            if (frames.size() % 10 == 0) {
                player.seek(Position.after(player.position().done() + 1));
            } else {
                player.forward(true);
            }
        }

        private double seek(int number) {
            Position target = target(number);
            long start = System.nanoTime();
            workspace.player().seek(target);
            shell.screen().view().layout();
            return (System.nanoTime() - start) / 1e6;
        }

        /** Every tenth is a flip, the middle of one, or the push that doubles the tree. The rest are random. */
        private Position target(int number) {
            int flip = 100_001 + 200_000 * random.nextInt(5);
            return switch (number % 30) {
                case 5 -> Position.after(flip);
                case 15 -> new Position(flip - 1, 1 + random.nextInt(100_000));
                case 25 -> Position.after(65_537);
                default -> Position.after(random.nextInt(1_000_001));
            };
        }

        private void report() {
            stop();
            // The renderer can hold off a collection, until its last frame is done.
            for (int i = 0; i < 5; i++) {
                LockSupport.parkNanos(50_000_000);
                System.gc();
            }
            Runtime heap = Runtime.getRuntime();
            System.out.printf(
                    Locale.ROOT,
                    "| %.0f | %d | %s | %s | %s |%n",
                    openMillis,
                    (heap.totalMemory() - heap.freeMemory()) >> 20,
                    spread(clicks),
                    spread(drags),
                    spread(frames.subList(WARM_UP_FRAMES, frames.size())));
            shell.screen().view().getScene().getWindow().hide();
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
}
