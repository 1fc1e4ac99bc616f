package swlab.shell.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.util.Duration;
import javax.imageio.ImageIO;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import swlab.engine.playback.Position;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.text.Messages;
import swlab.feature.files.AtomicFile;
import swlab.shell.ui.kit.FileDialogs;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.player.Workspace;
import swlab.shell.ui.playground.PlaygroundScreen;

/** The whole app in a headless window, with a robot to use it. Closing it fails the test if the app had a fault. */
public final class Driver extends FxRobot implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 300;
    private static final int LAYOUT_ROUNDS = 3;

    /** JavaFX reports a broken style only to its log. The field keeps the logger alive. */
    private static final Logger STYLE_LOG = Logger.getLogger("javafx.css");

    private final Path home;
    private final double width;
    private final double height;
    private final Deque<Path> answers = new ConcurrentLinkedDeque<>();
    private final List<Throwable> faults = new CopyOnWriteArrayList<>();
    private Stage stage;
    private Shell shell;

    private Driver(Path home, double width, double height) {
        this.home = home;
        this.width = width;
        this.height = height;
        start();
    }

    public static Driver open(Path home) {
        return open(home, 1280, 720);
    }

    /** Motion is reduced, so that what a click does has happened when the robot looks. */
    public static Driver open(Path home, double width, double height) {
        try {
            FxToolkit.registerPrimaryStage();
        } catch (TimeoutException e) {
            throw new IllegalStateException(e);
        }
        Platform.setImplicitExit(false);
        return new Driver(home, width, height);
    }

    public Shell shell() {
        return shell;
    }

    public Scene scene() {
        return stage.getScene();
    }

    /** The playground's, which must be showing. */
    public Workspace workspace() {
        return get(() -> ((PlaygroundScreen) shell.screen()).workspace());
    }

    /** What the next file chooser will answer. Without one, it is cancelled. */
    public void willChoose(Path file) {
        answers.add(file);
    }

    /** Clicks on a node by {@code #id}, style class or text, and settles. */
    public Driver click(String query) {
        clickOn(query);
        return settle();
    }

    /** Opens a menu button and chooses an item by its text, through any submenus. */
    public Driver choose(String menu, String... items) {
        clickOn(menu);
        for (String item : items) {
            settle();
            Node found = get(() -> lookup(".menu-item .label").queryAll().stream()
                    .filter(label -> item.equals(((Label) label).getText()))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No menu item " + item)));
            clickOn(found, org.testfx.robot.Motion.HORIZONTAL_FIRST);
        }
        return settle();
    }

    /** Presses keys together, and settles. */
    public Driver keys(KeyCode... combination) {
        push(combination);
        return settle();
    }

    /** Opens a scenario in the playground. */
    public Driver scenario(String text) {
        return run(() -> shell.openInPlayground(ScenarioReader.read(text, "test"), Position.START));
    }

    /** Runs something on the FX thread, and settles. */
    public Driver run(Runnable action) {
        get(Executors.callable(action));
        return settle();
    }

    /** Reads something on the FX thread. */
    public <T> T get(Callable<T> reading) {
        FutureTask<T> task = new FutureTask<>(reading);
        Platform.runLater(task);
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw new AssertionError(e.getCause());
        } catch (InterruptedException | TimeoutException e) {
            throw new AssertionError("The FX thread is frozen", e);
        }
    }

    /** Waits until no job is running, and lays the window out. */
    public Driver settle() {
        // A layout may put off work that needs another layout. Left to the next frame, that would depend on the clock.
        for (int round = 0; round < LAYOUT_ROUNDS; round++) {
            until(() -> {
                scene().getRoot().applyCss();
                scene().getRoot().layout();
                return Job.allIdle();
            });
        }
        return until(Job::allIdle);
    }

    /** Waits for a condition, which is tested on the FX thread. */
    public Driver until(Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!get(condition)) {
            assertThat(System.nanoTime() - deadline)
                    .as("a condition that never came true")
                    .isNegative();
            WaitForAsyncUtils.sleep(10, TimeUnit.MILLISECONDS);
        }
        return this;
    }

    /** The text of a label, button or field, or the accessible text of anything else. */
    public String text(String query) {
        return get(() -> {
            Node node = lookup(query).query();
            return node instanceof Labeled labeled
                    ? labeled.getText()
                    : node instanceof TextInputControl input ? input.getText() : node.getAccessibleText();
        });
    }

    /** Empty if no notice is showing. */
    public String notice() {
        return get(() -> scene().lookup("#notice").isVisible()) ? text("#notice-text") : "";
    }

    /** Closes the app and opens it again on the same home folder. */
    public Driver restart() {
        stop();
        start();
        return this;
    }

    /** Saves the window as a PNG, to look at. */
    public Driver snapshot(Path file) {
        settle();
        WritableImage shot = get(() -> scene().snapshot(null));
        int columns = (int) shot.getWidth();
        int rows = (int) shot.getHeight();
        int[] pixels = new int[columns * rows];
        shot.getPixelReader().getPixels(0, 0, columns, rows, PixelFormat.getIntArgbInstance(), pixels, 0, columns);
        BufferedImage image = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, columns, rows, pixels, 0, columns);
        AtomicFile.write(file, out -> ImageIO.write(image, "png", out));
        return this;
    }

    /** Fails if anything was thrown on the FX thread, or the fault sheet is showing. */
    public void assertNoFault() {
        if (!faults.isEmpty()) {
            throw new AssertionError("The app had a fault", faults.get(0));
        }
        assertThat(get(() -> scene().lookup("#fault-report") instanceof TextArea report ? report.getText() : ""))
                .isEmpty();
    }

    @Override
    public void close() {
        try {
            assertNoFault();
        } finally {
            release(new KeyCode[0]).release(new MouseButton[0]);
            stop();
        }
        assertNoFault();
    }

    private void start() {
        STYLE_LOG.setFilter(warning -> !faults.add(new AssertionError(warning.getMessage())));
        run(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> faults.add(error));
            stage = new Stage(StageStyle.UNDECORATED);
            stage.setX(0);
            stage.setY(0);
            shell = new Shell(stage, home, new Settings(home, null, Locale.ENGLISH), new Answers());
            shell.settings().reducedMotion().set(true);
            shell.random().setSeed(1);
            shell.show(width, height);
            // Otherwise the speed of the machine would decide whether news is still there to be read.
            ((Notices) scene().lookup("#notice")).expiry.setDuration(Duration.INDEFINITE);
            stage.requestFocus();
        });
        targetWindow(stage);
    }

    private void stop() {
        get(Executors.callable(() -> {
            shell.close();
            stage.close();
            Messages.setLanguage(Locale.ENGLISH);
        }));
        until(Job::allIdle);
    }

    private final class Answers implements FileDialogs {
        @Override
        public Optional<Path> open(String kind, String... patterns) {
            return folder(kind);
        }

        @Override
        public Optional<Path> save(String kind, String suggestedName) {
            return folder(kind);
        }

        @Override
        public Optional<Path> folder(String title) {
            return Optional.ofNullable(answers.poll());
        }
    }
}
