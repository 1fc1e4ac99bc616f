package swlab.shell.ui.kit;

import java.nio.file.Path;
import java.util.Optional;

/** The system's file choosers. An empty answer means the user cancelled. */
public interface FileDialogs {
    /** Patterns are written as {@code "*.csv"}. */
    Optional<Path> open(String kind, String... patterns);

    /** The answer has the suggested name's extension if the user typed none. */
    Optional<Path> save(String kind, String suggestedName);

    Optional<Path> folder(String title);

    /** Opens a web address. Only the real system does anything, so no test can start a browser. */
    default void browse(String address) {}
}
