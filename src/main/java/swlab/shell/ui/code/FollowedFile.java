package swlab.shell.ui.code;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import swlab.engine.text.BadInput;
import swlab.feature.files.TextFile;

/** A source file that is read again whenever another editor saves it. It is only ever read. */
final class FollowedFile {
    private static final long PERIOD_MILLIS = 400;

    private final Path path;
    private volatile String source;
    private volatile boolean stopped;

    /** Throws BadInput if the file cannot be read. */
    FollowedFile(Path path) {
        this.path = path;
        this.source = read();
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    /** As it was last saved. */
    String source() {
        return source;
    }

    /** The handler runs on the FX thread. Looking, unlike listening, also works on network drives. */
    void follow(Consumer<String> onSaved) {
        CompletableFuture.delayedExecutor(PERIOD_MILLIS, TimeUnit.MILLISECONDS).execute(() -> {
            if (!stopped) {
                look(onSaved);
                follow(onSaved);
            }
        });
    }

    void stop() {
        stopped = true;
    }

    private void look(Consumer<String> onSaved) {
        String now;
        try {
            now = read();
        } catch (BadInput midSave) {
            // Many editors remove a file, or empty it, before they write it anew.
            return;
        }
        if (!now.isEmpty() && !now.equals(source)) {
            Platform.runLater(() -> {
                if (!stopped && !now.equals(source)) {
                    onSaved.accept(now);
                    source = now;
                }
            });
        }
    }

    private String read() {
        return TextFile.read(path, 1);
    }
}
