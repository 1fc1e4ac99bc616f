package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalToStopKeepsThePositionAndTheTextInAnOpenEditor() throws Exception {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(
                "-Dglass.platform=Monocle",
                "-Dmonocle.platform=Headless",
                "-Dprism.order=sw",
                "-Dswlab.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                AtWork.class.getName()));
        Process app = new ProcessBuilder(command).redirectErrorStream(true).start();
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
