package swlab.feature.files;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes a CSV file in UTF-8. Excel garbles such a file unless it starts with a byte order mark, and simple scripts trip
 * over the mark, so only a file that is not ASCII gets one.
 */
public final class CsvFile {
    private CsvFile() {}

    public static void write(Path file, String text) {
        AtomicFile.write(file, text.chars().allMatch(c -> c < 128) ? text : '\uFEFF' + text);
    }

    /** Any row may be the first that needs the mark, so the file is copied once more if one did. */
    public static void write(Path file, AtomicFile.Content content) {
        Watcher watcher = new Watcher();
        AtomicFile.write(file, out -> content.writeTo(watcher.watch(out)));
        if (watcher.allBits < 0 && Files.isRegularFile(file)) {
            AtomicFile.write(file, out -> {
                out.write("\uFEFF".getBytes(StandardCharsets.UTF_8));
                Files.copy(file, out);
            });
        }
    }

    private static final class Watcher {
        /** Negative once a byte that is not ASCII has passed. */
        private int allBits;

        OutputStream watch(OutputStream target) {
            return new FilterOutputStream(target) {
                @Override
                public void write(int one) throws IOException {
                    allBits |= (byte) one;
                    out.write(one);
                }

                @Override
                public void write(byte[] bytes, int from, int length) throws IOException {
                    for (int i = from; i < from + length; i++) {
                        allBits |= bytes[i];
                    }
                    out.write(bytes, from, length);
                }
            };
        }
    }
}
