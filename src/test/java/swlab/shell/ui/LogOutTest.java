package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.playback.Position;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.UnusedText;
import swlab.shell.ui.playground.PlaygroundScreen;

@Tag("process")
class LogOutTest {
    private static final String TYPED = "push 4 5 6";
    private static final String READY = "ready";

    @TempDir
    Path home;

    /** The app, with its user in the middle of something. */
    public static final class AtWork {
        private AtWork() {}

        public static void main(String[] arguments) {
            Launcher.open(null, null, shell -> {
                ((PlaygroundScreen) shell.screen()).workspace().player().seek(Position.after(7));
                Scene scene = shell.screen().view().getScene();
                scene.getRoot()
                        .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.E, false, true, false, false));
                scene.getRoot().applyCss();
                ((TextArea) scene.lookup(".text-area")).setText(TYPED);
                System.out.println(READY);
            });
        }
    }

    /** The app, whose user closes the window. It then asks JavaFX, again and again, whether it is still running. */
    public static final class Closing {
        private Closing() {}

        public static void main(String[] arguments) throws Exception {
            try {
                Launcher.open(
                        null,
                        null,
                        shell -> shell.screen().view().getScene().getWindow().hide());
                for (int i = 0; i < 100; i++) {
                    CompletableFuture.runAsync(() -> {}, Platform::runLater).get(1, TimeUnit.MINUTES);
                }
                System.out.println(READY);
            } finally {
                System.exit(0);
            }
        }
    }

    private Process start(Class<?> main) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dglass.platform=Monocle",
                        "-Dmonocle.platform=Headless",
                        "-Dprism.order=sw",
                        "-Dswlab.home=" + home,
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName())
                .redirectErrorStream(true)
                .start();
    }

    @Test
    void javaFxDoesNotRaceTheCallerToEndTheJvm() throws Exception {
        Process app = start(Closing.class);
        try (BufferedReader out = app.inputReader(StandardCharsets.UTF_8)) {
            assertThat(out.lines().toList()).contains(READY).noneMatch(line -> line.contains("Exception"));
        } finally {
            app.destroyForcibly().waitFor();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalToStopKeepsThePositionAndTheTextInAnOpenEditor() throws Exception {
        Process app = start(AtWork.class);
        try (BufferedReader out = app.inputReader(StandardCharsets.UTF_8)) {
            assertThat(out.lines().anyMatch(READY::equals)).isTrue();
            app.toHandle().destroy();
            assertThat(out.lines().toList()).noneMatch(line -> line.contains("Exception"));
        } finally {
            app.destroyForcibly().waitFor();
        }
        Settings settings = new Settings(home, null, Locale.ENGLISH);
        assertThat(new UnusedText(settings, "script").text()).isEqualTo(TYPED);
        assertThat(settings.recall("playground.position")).isEqualTo("7 0");
    }
}
