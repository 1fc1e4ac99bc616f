package swlab.shell.ui.code;

import java.io.File;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.files.Home;
import swlab.feature.files.Storage;
import swlab.feature.files.TextFile;

/**
 * The user's code, as plain files in the home folder: {@code code/PROBLEM/draft.py}, and {@code earlier-1.py} and so on for
 * drafts that something else has replaced. None is ever deleted.
 */
final class Drafts {
    private static final int MOST_MEGABYTES = 64;

    record Earlier(String source, Instant replaced) {}

    private final Storage storage;
    private final Consumer<BadInput> onDamaged;

    private final Function<Problem, String> folder;
    private final BiFunction<Problem, Language, String> start;

    /** What has been kept since the start, which the disk may have refused. */
    private final Map<String, String> kept = new HashMap<>();

    Drafts(Storage storage, Consumer<BadInput> onDamaged) {
        this(
                storage,
                onDamaged,
                Problem::id,
                (problem, language) -> problem.source(language, Problem.Starter.SKELETON));
    }

    /** For an exercise of a lesson, which has a folder under {@code code} and a beginning of its own. */
    Drafts(
            Storage storage,
            Consumer<BadInput> onDamaged,
            Function<Problem, String> folder,
            BiFunction<Problem, Language, String> start) {
        this.folder = folder;
        this.start = start;
        this.storage = storage;
        this.onDamaged = onDamaged;
    }

    /** The beginning, if there is no draft yet. */
    String draft(Problem problem, Language language) {
        return read(name(problem, language, "draft")).orElseGet(() -> start.apply(problem, language));
    }

    void keep(Submission draft) {
        write(name(draft.problem(), draft.language(), "draft"), draft.source());
    }

    /** Keeps a draft that is about to be replaced, unless it holds no work or is kept already. Says whether it holds work. */
    boolean setAside(Submission draft) {
        Problem problem = draft.problem();
        Language language = draft.language();
        if (draft.source().isBlank()
                || draft.source().equals(start.apply(problem, language))
                || Stream.of(Problem.Starter.values())
                        .anyMatch(starter -> problem.source(language, starter).equals(draft.source()))) {
            return false;
        }
        if (earlier(problem, language).stream().noneMatch(each -> each.source().equals(draft.source()))) {
            write(earlierName(problem, language, lastNumber(problem, language) + 1), draft.source());
        }
        return true;
    }

    /** The latest first. */
    List<Earlier> earlier(Problem problem, Language language) {
        return numbers(problem, language)
                .sorted(Comparator.reverseOrder())
                .map(number -> earlierName(problem, language, number))
                .flatMap(name -> read(name).map(source -> new Earlier(source, modified(name))).stream())
                .toList();
    }

    private int lastNumber(Problem problem, Language language) {
        return numbers(problem, language).max(Comparator.naturalOrder()).orElse(0);
    }

    private Stream<Integer> numbers(Problem problem, Language language) {
        String path = "code/" + folder.apply(problem) + "/";
        String[] files = storage.file(path).toFile().list();
        return Stream.concat(
                        kept.keySet().stream(),
                        Stream.of(files == null ? new String[0] : files).map(file -> path + file))
                .filter(name -> name.matches(name(problem, language, "earlier-[1-9]\\d{0,8}\\")))
                .map(name -> Integer.parseInt(name.substring(name.lastIndexOf('-') + 1, name.lastIndexOf('.'))))
                .distinct();
    }

    private Instant modified(String name) {
        File file = storage.file(name).toFile();
        return file.exists() ? Instant.ofEpochMilli(file.lastModified()) : Instant.now();
    }

    private void write(String name, String source) {
        if (!source.equals(kept.put(name, source))) {
            storage.keep(name, source);
        }
    }

    private Optional<String> read(String name) {
        if (kept.containsKey(name) || !Files.exists(storage.file(name))) {
            return Optional.ofNullable(kept.get(name));
        }
        try {
            return Optional.of(TextFile.read(storage.file(name), MOST_MEGABYTES));
        } catch (BadInput damaged) {
            try {
                onDamaged.accept(new BadInput(Home.setAside(storage.file(name)).toString(), 0, damaged.reason()));
            } catch (BadInput stuck) {
                onDamaged.accept(stuck);
            }
            return Optional.empty();
        }
    }

    private String earlierName(Problem problem, Language language, int number) {
        return name(problem, language, "earlier-" + number);
    }

    private String name(Problem problem, Language language, String stem) {
        return "code/" + folder.apply(problem) + "/" + stem + language.extension();
    }
}
