package swlab.ui;

import com.sun.glass.ui.Application;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Two dealings with the desktop for which JavaFX has no public way. The window works without either. */
final class Desktop {
    private static final int SAVING_SECONDS = 4;

    private Desktop() {}

    /** A dock would otherwise call the window "java". Call it before the first window is made. */
    static void name(String name) {
        ifReachable(() -> Application.GetApplication().setName(name));
    }

    /** Logging out and Ctrl+C end the JVM without closing the window. The work is done on the FX thread first. */
    static void onLogOut(Runnable saving, Future<?> closed) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!closed.isDone()) {
                // By now Platform.runLater drops what it is given.
                ifReachable(() -> CompletableFuture.runAsync(saving, Application::invokeLater)
                        .completeOnTimeout(null, SAVING_SECONDS, TimeUnit.SECONDS)
                        .join());
            }
        }));
    }

    private static void ifReachable(Runnable call) {
        try {
            call.run();
        } catch (LinkageError hidden) {
            // JavaFX was loaded as modules, which hide these classes.
        }
    }
}
