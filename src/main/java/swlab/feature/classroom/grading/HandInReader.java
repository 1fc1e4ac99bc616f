package swlab.feature.classroom.grading;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.feature.files.TextFile;
import swlab.feature.lesson.progress.Homework;

/** Reads what a class handed in, from a folder or from a learning platform's zip file. Nothing is unpacked to disk. */
public final class HandInReader {
    static final int MOST_FILES = 5_000;
    static final int MOST_MEGABYTES = 200;

    private static final Messages TEXT = Messages.of(HandInReader.class);
    private static final int DEEPEST = 4;
    private static final int LARGEST_FILE = Homework.MAX_MEGABYTES << 20;
    private static final Pattern HIDDEN =
            Pattern.compile("(?is)(.*/)?(\\.(?!\\.?/).*|__MACOSX/.*|Thumbs\\.db|desktop\\.ini)");

    /** What the zip format prescribes for names that are not marked as UTF-8. Every byte is a letter in it. */
    private static final Charset DOS = Charset.forName("IBM437");

    /** Ends the reading of everything, where a {@link BadInput} spoils only one file. */
    private static final class TooMuch extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooMuch(String reason) {
            super(reason);
        }
    }

    private final List<HandIn> found = new ArrayList<>();
    private int entries;
    private long bytesRead;

    private HandInReader() {}

    /**
     * Every file in and below a folder or zip file, by name, but for hidden ones and those to skip. Throws
     * {@link BadInput} if there are none, or too many.
     */
    public static List<HandIn> read(Path source, List<Path> skip) {
        HandInReader reader = new HandInReader();
        try {
            if (Files.isDirectory(source)) {
                reader.readFolder(source, skip);
            } else if (Files.notExists(source)) {
                throw new BadInput(source.toString(), 0, TEXT.get("noFolder"));
            } else if (isZip(source.toString())) {
                reader.readZip(source, "");
            } else {
                reader.readFile(source, String.valueOf(source.getFileName()));
            }
        } catch (TooMuch e) {
            throw new BadInput(source.toString(), 0, requireNonNull(e.getMessage()));
        } catch (ZipException e) {
            throw new BadInput(source.toString(), 0, TEXT.get("badZip"));
        } catch (IOException e) {
            throw TextFile.unreadable(source.toString(), e);
        } catch (UncheckedIOException e) {
            throw TextFile.unreadable(source.toString(), requireNonNull(e.getCause()));
        }
        if (reader.found.isEmpty()) {
            throw new BadInput(source.toString(), 0, TEXT.get("noFiles"));
        }
        return reader.found.stream().sorted(Comparator.comparing(HandIn::name)).toList();
    }

    private static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private void readFolder(Path folder, List<Path> skip) throws IOException {
        List<Path> skipped =
                skip.stream().map(file -> file.toAbsolutePath().normalize()).toList();
        Function<Path, String> name = file -> folder.relativize(file).toString().replace(File.separatorChar, '/');
        try (Stream<Path> all = Files.walk(folder, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = all.filter(Files::isRegularFile)
                    .filter(file -> isShown(name.apply(file)))
                    .filter(file -> !skipped.contains(file.toAbsolutePath().normalize()))
                    .limit(MOST_FILES + 1)
                    .toList();
            count(files.size());
            files.forEach(file -> readFile(file, name.apply(file)));
        }
    }

    private void readFile(Path file, String name) {
        try (InputStream in = Files.newInputStream(file)) {
            if (isZip(name)) {
                readZip(file, name + "/");
            } else {
                readAnswers(name, in, Files.size(file));
            }
        } catch (ZipException e) {
            refuse(name, TEXT.get("badZip"));
        } catch (IOException e) {
            refuse(name, TextFile.unreadable(name, e).reason());
        }
    }

    private void readZip(Path file, String prefix) throws IOException {
        try (ZipFile zip = open(file)) {
            List<? extends ZipEntry> files = zip.stream()
                    .filter(entry -> isShown(nameOf(entry)))
                    .limit(MOST_FILES + 1)
                    .toList();
            count(files.size());
            for (ZipEntry entry : files) {
                String name = prefix + nameOf(entry);
                try (InputStream in = zip.getInputStream(entry)) {
                    if (isZip(name)) {
                        readInnerZip(name, in, entry.getSize());
                    } else {
                        readAnswers(name, in, entry.getSize());
                    }
                } catch (IOException | IllegalArgumentException e) {
                    refuse(name, TEXT.get("badEntry"));
                }
            }
        }
    }

    /** A student's own zip file. It can be read only from its start, so all that is in it counts towards the limits. */
    private void readInnerZip(String name, InputStream in, long size) throws IOException {
        int before = found.size();
        try (ZipInputStream zip = new ZipInputStream(in, DOS)) {
            for (ZipEntry entry; size <= LARGEST_FILE && (entry = zip.getNextEntry()) != null; ) {
                byte[] bytes = take(zip);
                if (bytes.length > LARGEST_FILE) {
                    break;
                }
                count(1);
                if (isShown(nameOf(entry))) {
                    parse(name + "/" + nameOf(entry), bytes);
                }
            }
        }
        if (found.size() == before) {
            refuse(name, TEXT.get("badInnerZip", Homework.MAX_MEGABYTES));
        }
    }

    private void readAnswers(String name, InputStream in, long size) throws IOException {
        if (size > LARGEST_FILE) {
            refuse(name, TEXT.get("tooLarge", Homework.MAX_MEGABYTES));
        } else if (name.matches("(?is).*\\.(pdf|docx?|odt|png|jpe?g|html?)")) {
            refuse(name, Homework.notAnswers());
        } else {
            parse(name, take(in));
        }
    }

    private void parse(String name, byte[] bytes) {
        try {
            found.add(new HandIn(name, Homework.read(new ByteArrayInputStream(bytes), name), ""));
        } catch (BadInput e) {
            boolean meant = name.toLowerCase(Locale.ROOT).contains(".json");
            refuse(
                    name,
                    !meant && e.line() > 0
                            ? Homework.notAnswers()
                            : e.line() > 0 ? TEXT.get("atLine", e.line(), e.reason()) : e.reason());
        }
    }

    /** Counts the bytes themselves, because a zip file may state any size. */
    private byte[] take(InputStream in) throws IOException {
        Cancellation.check();
        byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
        bytesRead += bytes.length;
        if (bytesRead > (long) MOST_MEGABYTES << 20) {
            throw new TooMuch(TEXT.get("tooMuch", MOST_MEGABYTES));
        }
        return bytes;
    }

    private void count(int files) {
        entries += files;
        if (entries > MOST_FILES) {
            throw new TooMuch(TEXT.get("tooManyFiles", Messages.count(MOST_FILES)));
        }
    }

    private void refuse(String name, String problem) {
        found.add(new HandIn(name, null, problem));
    }

    /** macOS writes names in UTF-8 without marking them, and Windows in a DOS code page. */
    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException notUtf8) {
            return new ZipFile(file.toFile(), DOS);
        }
    }

    private static String nameOf(ZipEntry entry) {
        return entry.getName().replace('\\', '/').replaceAll("\\p{Cc}", " ");
    }

    private static boolean isShown(String name) {
        return !name.endsWith("/") && !HIDDEN.matcher(name).matches();
    }
}
