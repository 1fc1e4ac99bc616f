package swlab.feature.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the file that is written beside a target, and removes those that a stopped or killed process left. */
final class TemporaryFiles {
    private static final Pattern NAME =
            Pattern.compile("\\.swlab-(?:(\\d{1,18})-)?\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\.tmp");

    /** A file this new may belong to a process on another computer that shares the folder. */
    private static final Duration STILL_IN_USE = Duration.ofSeconds(10);

    private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    static {
        // Ctrl+C skips finally blocks.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> UNFINISHED.forEach(TemporaryFiles::discard)));
    }

    private TemporaryFiles() {}

    /** Names a new temporary file. The first call for a folder also removes the abandoned files in it. */
    static Path beside(Path target) {
        Path folder = requireNonNull(target.getParent());
        if (SWEPT.add(folder)) {
            sweep(folder);
        }
        Path file = folder.resolve(".swlab-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp");
        UNFINISHED.add(file);
        return file;
    }

    static void discard(Path file) {
        if (file.toFile().delete() || !Files.exists(file)) {
            UNFINISHED.remove(file);
        }
    }

    static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".swlab-*.tmp")) {
            for (Path file : files) {
                if (isAbandoned(file)) {
                    discard(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // If the folder cannot be written either, the write that follows says so.
        }
    }

    private static boolean isAbandoned(Path file) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        return name.matches()
                && (name.group(1) == null
                        || ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty())
                && System.currentTimeMillis() - file.toFile().lastModified() > STILL_IN_USE.toMillis();
    }
}
