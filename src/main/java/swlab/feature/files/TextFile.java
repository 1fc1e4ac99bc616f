package swlab.feature.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.mozilla.universalchardet.UniversalDetector;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Reads text whatever editor saved it: UTF-8, UTF-16 with a byte order mark, or Windows-1252, with any line ending. */
public final class TextFile {
    private static final Messages TEXT = Messages.of(TextFile.class);

    private TextFile() {}

    public static String read(Path file, int maxMegabytes) {
        if (Files.isDirectory(file)) {
            throw new BadInput(file.toString(), 0, TEXT.get("isFolder"));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), maxMegabytes);
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    public static String read(InputStream in, String name, int maxMegabytes) {
        try {
            byte[] bytes = in.readNBytes((maxMegabytes << 20) + 1);
            if (bytes.length > maxMegabytes << 20) {
                throw new BadInput(name, 0, TEXT.get("tooLarge", maxMegabytes));
            }
            String text = new String(bytes, encoding(bytes));
            if (text.indexOf('\0') >= 0) {
                throw new BadInput(name, 0, TEXT.get("binary"));
            }
            return normalize(text);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /**
     * The encoding that a file's first bytes show. What is not Unicode counts as Windows-1252, because a few accented
     * letters are too little to tell it from a Greek or Chinese code page.
     */
    public static Charset encoding(byte[] start) throws IOException {
        String name = String.valueOf(UniversalDetector.detectCharset(new ByteArrayInputStream(start)));
        return Charset.forName(name.startsWith("UTF") ? name : name.equals("US-ASCII") ? "UTF-8" : "windows-1252");
    }

    /** Drops byte order marks and turns every line ending into {@code \n}. */
    public static String normalize(String text) {
        return text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
    }

    public static BadInput unreadable(String name, IOException e) {
        return new BadInput(
                name, 0, e instanceof NoSuchFileException ? TEXT.get("missing") : TEXT.get("cannotRead", cause(e)));
    }

    static String cause(IOException e) {
        if (e instanceof AccessDeniedException) {
            return TEXT.get("denied");
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return Objects.requireNonNullElse(reason, TEXT.get("unknown"));
    }
}
