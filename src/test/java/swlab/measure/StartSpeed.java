package swlab.measure;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import swlab.shell.ui.Launcher;

/** Times the app's first frame against that of an empty JavaFX window, in fresh JVMs that take turns. */
public final class StartSpeed {
    private static final int ROUNDS = 15;
    private static final String SIGNAL = "first frame";

    private StartSpeed() {}

    /** The class path must be the app's jar and the test classes. The arguments are options for the JVMs. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("swlab");
        List<String> java = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        java.addAll(List.of(arguments));
        java.addAll(List.of("-cp", System.getProperty("java.class.path")));

        // This also unpacks JavaFX's native libraries and fills the disk cache.
        time(java, Swlab.class, home);
        Map<String, List<Long>> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Class<?> subject : List.of(Empty.class, Swlab.class)) {
                times.computeIfAbsent(subject.getSimpleName(), unused -> new ArrayList<>())
                        .add(time(java, subject, home));
            }
        }
        times.values().forEach(Collections::sort);
        times.forEach((name, each) -> System.out.printf(
                Locale.ROOT,
                "%-10s median %d ms (%d to %d), %.2f times the empty window%n",
                name,
                each.get(ROUNDS / 2),
                each.get(0),
                each.get(ROUNDS - 1),
                (double) each.get(ROUNDS / 2) / times.get("Empty").get(ROUNDS / 2)));
    }

    private static long time(List<String> java, Class<?> subject, Path home) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(java);
        command.addAll(List.of("-Dswlab.home=" + home, subject.getName()));
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            if (out.lines().noneMatch(SIGNAL::equals)) {
                throw new IllegalStateException(subject + " showed no window");
            }
            return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    /** A pulse hands its frame over only after the one before is drawn, so by the third the first is on screen. */
    private static void signalFirstFrame() {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                Window.getWindows().get(0).getScene().getRoot().setOpacity(pulses % 2 == 0 ? 1 : 0.9999);
                if (++pulses == 3) {
                    System.out.println(SIGNAL);
                }
            }
        }.start();
    }

    private static void show(Supplier<Parent> content) {
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(content.get(), 1280, 790));
            stage.setMinWidth(1280);
            stage.setMinHeight(790);
            stage.show();
            signalFirstFrame();
        });
    }

    public static final class Empty {
        private Empty() {}

        public static void main(String[] arguments) {
            show(StackPane::new);
        }
    }

    public static final class Swlab {
        private Swlab() {}

        public static void main(String[] arguments) {
            Launcher.open(null, null, shell -> signalFirstFrame());
        }
    }
}
