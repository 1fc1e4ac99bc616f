package swlab.feature.csv;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.TextFile;

/**
 * Where a table's bytes come from.
 *
 * @param file null unless it is a file
 * @param size in bytes; -1 for a pipe, which can be read only once
 */
public record CsvSource(String name, @Nullable Path file, long size, Opener opener) {
    /** Gives the bytes from their start. */
    public interface Opener {
        InputStream open() throws IOException;
    }

    public static CsvSource of(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInput(file.toString(), 0, Messages.of(TextFile.class).get("isFolder"));
        }
        try {
            long size = Files.isRegularFile(file) ? Files.size(file) : -1;
            return new CsvSource(file.toString(), file, size, () -> Files.newInputStream(file));
        } catch (IOException e) {
            throw TextFile.unreadable(file.toString(), e);
        }
    }

    public static CsvSource of(String name, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return new CsvSource(name, null, bytes.length, () -> new ByteArrayInputStream(bytes));
    }

    public static CsvSource of(String name, InputStream pipe) {
        return new CsvSource(name, null, -1, () -> pipe);
    }

    /** Throws {@link BadInput} if writing there would destroy this file, under whatever name or link. */
    public void refuseAsTarget(Path target) {
        try {
            if (file != null && Files.exists(file) && Files.exists(target) && Files.isSameFile(file, target)) {
                throw new BadInput(
                        target.toString(), 0, Messages.of(CsvSource.class).get("overwritesInput"));
            }
        } catch (IOException e) {
            throw TextFile.unreadable(target.toString(), e);
        }
    }
}
