package swlab.feature.lesson;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.TextFile;

/**
 * The lessons of one folder, in the order of their file names. A file that cannot be read keeps its place.
 *
 * @param key says where to find it again at the next start
 */
public record Course(String key, Path folder, List<Entry> entries) {
    public static final String BUNDLED = "course";
    private static final int MOST_LESSONS = 200;
    private static final Messages TEXT = Messages.of(Course.class);

    /**
     * Either the lesson or the problem is there.
     *
     * @param pictures the files that it names, as far as it was read; one may be missing
     */
    public record Entry(
            Path file, @Nullable Lesson lesson, @Nullable BadInput problem, List<Path> pictures) {
        public String id() {
            return Lesson.idOf(file);
        }
    }

    /** The course that ships with the app. */
    public static Course bundled() {
        Path folder = Path.of("lessons", BUNDLED);
        List<Entry> entries = Bundled.names().stream()
                .map(name -> LessonReader.read(Bundled.lesson(name), folder.resolve(name)))
                .map(lesson -> new Entry(lesson.file(), lesson, null, List.of()))
                .toList();
        return new Course(BUNDLED, folder, entries);
    }

    /** The text of a lesson to copy and change. */
    public static String template() {
        return Bundled.template();
    }

    /** The lecture that ships with the app. It belongs to no course, so it has no progress and no grade. */
    public static Lesson lecture() {
        return LessonReader.read(lectureText(), Path.of("lessons", "lecture.md"));
    }

    public static String lectureText() {
        return Bundled.lecture();
    }

    public boolean isBundled() {
        return key.equals(BUNDLED);
    }

    /** The folder's name. */
    public String name() {
        return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    }

    public List<Lesson> lessons() {
        return entries.stream().map(Entry::lesson).filter(Objects::nonNull).toList();
    }

    public List<Path> pictures() {
        return entries.stream().flatMap(entry -> entry.pictures().stream()).toList();
    }

    public Optional<Entry> find(String id) {
        return entries.stream().filter(entry -> entry.id().equals(id)).findFirst();
    }

    /** Any Markdown file but a README, a hidden file or an editor's lock file. */
    public static boolean isLesson(Path file) {
        return String.valueOf(file.getFileName()).matches("(?i)(?!readme\\.|[.~#]).*\\.(md|markdown)")
                && Files.isRegularFile(file);
    }

    public static List<Path> files(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new BadInput(folder.toString(), 0, TEXT.get("noFolder"));
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(Course::isLesson)
                    .sorted(Comparator.comparing(Course::sortKey))
                    .toList();
        } catch (IOException e) {
            throw TextFile.unreadable(folder.toString(), e);
        }
    }

    public static Course open(Path folder) {
        List<Path> files = files(folder);
        if (files.isEmpty() || files.size() > MOST_LESSONS) {
            throw new BadInput(
                    folder.toString(), 0, TEXT.get(files.isEmpty() ? "noLessons" : "tooManyLessons", MOST_LESSONS));
        }
        String key = folder.toAbsolutePath().normalize().toString();
        return new Course(key, folder, files.stream().map(Course::entry).toList());
    }

    static Entry entry(Path file) {
        List<Path> pictures = new ArrayList<>();
        try {
            if (!file.toRealPath()
                    .startsWith(
                            requireNonNull(file.toAbsolutePath().getParent()).toRealPath())) {
                throw new BadInput(file.toString(), 0, TEXT.get("linkOutside"));
            }
            Lesson lesson = LessonReader.read(TextFile.read(file, LessonReader.MAX_MEGABYTES), file, pictures::add);
            return new Entry(file, lesson, null, List.copyOf(pictures));
        } catch (IOException e) {
            return new Entry(file, null, TextFile.unreadable(file.toString(), e), List.of());
        } catch (BadInput e) {
            return new Entry(file, null, e, List.copyOf(pictures));
        }
    }

    /** Pads numbers, so that 2 comes before 10. */
    private static String sortKey(Path file) {
        return Pattern.compile("\\d+")
                .matcher(String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT))
                .replaceAll(number -> "0".repeat(Math.max(0, 9 - number.group().length())) + number.group());
    }
}
