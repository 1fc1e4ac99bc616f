package swlab.feature.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Writes beside the target and then renames, so a failure or a cancel leaves the old file as it was. */
public final class AtomicFile {
    private static final Messages TEXT = Messages.of(AtomicFile.class);

    /** Produces a file's bytes. It may close the stream, and may throw to abandon the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    public static void write(Path file, Content content) {
        if (Files.isDirectory(file)) {
            throw new BadInput(file.toString(), 0, TEXT.get("isFolder"));
        }
        try {
            boolean exists = Files.exists(file);
            if (exists && !Files.isRegularFile(file)) {
                // A pipe or a device must be written to, not replaced.
                stream(file, content);
            } else if (exists && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            } else {
                replace(exists ? file.toRealPath() : file.toAbsolutePath(), content);
            }
        } catch (NoSuchFileException e) {
            throw new BadInput(file.toString(), 0, TEXT.get("noFolder"));
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    static BadInput unwritable(Path file, IOException e) {
        String reason = e instanceof Renaming.Held ? TEXT.get("held") : TEXT.get("cannotWrite", TextFile.cause(e));
        return new BadInput(file.toString(), 0, reason);
    }

    private static void replace(Path target, Content content) throws IOException {
        Path draft = TemporaryFiles.beside(target);
        try {
            stream(draft, content);
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            if (Files.exists(target)
                    && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Renaming.move(draft, target);
        } finally {
            TemporaryFiles.discard(draft);
        }
    }

    private static void stream(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            content.writeTo(out);
        }
    }
}
