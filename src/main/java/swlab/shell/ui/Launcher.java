package swlab.shell.ui;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.Home;
import swlab.feature.files.SingleInstance;
import swlab.feature.files.StopSignals;
import swlab.shell.ui.kit.Settings;

/** Opens the window, or says why it cannot. */
public final class Launcher {
    private static final Messages TEXT = Messages.of(Launcher.class);

    /** Held in a field, because a logger that nothing holds forgets its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /**
     * Returns when the window has closed, or at once if one is open already and takes the file. Without a language it
     * takes the one chosen last, or else the system's. JavaFX keeps running, so the caller must end the JVM.
     */
    public static void open(@Nullable Path file, @Nullable Locale language) {
        open(file, language, shell -> {});
    }

    /** As the other {@code open}, and tells of the window once it is showing. */
    public static void open(@Nullable Path file, @Nullable Locale language, Consumer<Shell> onShown) {
        requireDisplay();
        Optional<SingleInstance> claimed = SingleInstance.claim(Home.folder(), file);
        if (claimed.isEmpty()) {
            System.err.println(TEXT.get("alreadyOpen"));
            return;
        }
        try (SingleInstance instance = claimed.get()) {
            run(instance, file, language, onShown);
        }
    }

    private static void run(
            SingleInstance instance, @Nullable Path file, @Nullable Locale language, Consumer<Shell> onShown) {
        // JavaFX warns of running from the class path, which is how a single jar has to run it.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        // The caller ends the JVM. If JavaFX shut itself down as well, the two would race and print a stack trace.
        Platform.setImplicitExit(false);
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> show(instance, file, language, onShown, closed));
        } catch (RuntimeException | LinkageError e) {
            throw new BadInput(TEXT.get("noToolkit", String.valueOf(e.getMessage())));
        }
        // Logging out and Ctrl+C would end the JVM without closing the window, which is when some work is saved.
        try (StopSignals signals = new StopSignals(() -> Platform.runLater(Launcher::closeWindows))) {
            closed.join();
            signals.status().ifPresent(System::exit);
        }
    }

    private static void closeWindows() {
        List.copyOf(Window.getWindows()).forEach(Window::hide);
    }

    private static void show(
            SingleInstance instance,
            @Nullable Path file,
            @Nullable Locale language,
            Consumer<Shell> onShown,
            CompletableFuture<Boolean> closed) {
        try {
            nameForDock();
            Stage stage = new Stage();
            Rectangle2D bounds = Placement.on(Screen.getPrimary().getVisualBounds());
            Settings settings = new Settings(Home.folder(), language, Locale.getDefault(Locale.Category.DISPLAY));
            Shell shell = new Shell(stage, Home.folder(), settings, new SystemFileDialogs(stage));
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> shell.fault(error));
            stage.setOnHidden(event -> {
                try {
                    instance.stopListening();
                    shell.close();
                } finally {
                    closed.complete(true);
                }
            });

            // Esc belongs to Present, which leaves full screen itself.
            stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
            shell.wantsFullScreen().addListener((property, old, wanted) -> stage.setFullScreen(wanted));
            Placement.hold(stage, bounds);
            shell.show(bounds.getWidth(), bounds.getHeight());
            if (file != null) {
                shell.open(file);
            }
            instance.listen(Platform::runLater, handed -> {
                stage.setIconified(false);
                stage.toFront();
                stage.requestFocus();
                handed.ifPresent(shell::receive);
            });
            onShown.accept(shell);
        } catch (RuntimeException | Error e) {
            closed.completeExceptionally(e);
        }
    }

    /** A dock would otherwise call the window "java". JavaFX has no public way to say so. */
    private static void nameForDock() {
        try {
            com.sun.glass.ui.Application.GetApplication().setName(TEXT.get("name"));
        } catch (LinkageError hiddenByModules) {
            // The window works without it.
        }
    }

    private static void requireDisplay() {
        boolean needsX =
                System.getProperty("os.name", "").startsWith("Linux") && System.getProperty("glass.platform") == null;
        if (needsX && requireNonNullElse(System.getenv("DISPLAY"), "").isEmpty()) {
            throw new BadInput(TEXT.get("noDisplay"));
        }
    }
}
