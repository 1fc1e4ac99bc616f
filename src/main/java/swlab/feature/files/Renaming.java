package swlab.feature.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Renames a file. Windows refuses that while another program has either file open, as a virus scanner briefly does. */
final class Renaming {
    /** The pauses double from the first, and come to 0.6 seconds in all. */
    private static final int TRIES = 7;

    private static final long FIRST_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** Another program did not let go of the file. */
    static final class Held extends IOException {
        private static final long serialVersionUID = 1;

        Held(IOException cause) {
            super(cause);
        }
    }

    interface Step {
        void run() throws IOException;
    }

    private Renaming() {}

    static void move(Path from, Path to) throws IOException {
        Step move = () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        if (File.separatorChar == '\\') {
            persist(move);
        } else {
            move.run();
        }
    }

    static void persist(Step move) throws IOException {
        for (int tried = 1; ; tried++) {
            try {
                move.run();
                return;
            } catch (FileSystemException e) {
                // Windows reports a held file as "access denied" or as a sharing violation, which has no class of its
                // own.
                if (!(e instanceof AccessDeniedException) && !e.getClass().equals(FileSystemException.class)) {
                    throw e;
                }
                if (tried == TRIES) {
                    throw new Held(e);
                }
                LockSupport.parkNanos(FIRST_PAUSE_NANOS << (tried - 1));
            }
        }
    }
}
