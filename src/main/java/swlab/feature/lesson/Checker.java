package swlab.feature.lesson;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import swlab.engine.playback.Playback;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.feature.files.ScenarioFile;
import swlab.feature.files.TextFile;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.CodeTask;
import swlab.feature.lesson.exercise.Exercise;
import swlab.feature.lesson.exercise.Feedback;

/** Runs every scenario of a folder, verifies every stated result and solves every exercise. */
public final class Checker {
    private static final Messages TEXT = Messages.of(Checker.class);
    private static final int SEEDS = 12;
    private static final int DEEPEST = 8;

    private final List<String> benchmarks;
    private final Map<String, BadInput> errors = new LinkedHashMap<>();
    private final List<BadInput> differences = new ArrayList<>();
    private final List<BadInput> warnings = new ArrayList<>();
    private final CodeCheck code = new CodeCheck();
    private boolean runsPython;
    private int lessons;
    private int scenarios;
    private int claims;
    private int exercises;

    /** @param benchmarks the presets that a lesson may link to */
    public Checker(List<String> benchmarks) {
        this.benchmarks = benchmarks;
    }

    /** Also judges the Python of code exercises, which cannot be confined. */
    public Checker runningPython(boolean wanted) {
        runsPython = wanted;
        return this;
    }

    /** Checks one file, or a folder with all below it. */
    public Checker check(Path path) {
        List<Path> files = Files.isDirectory(path) ? filesIn(path) : List.of(path);
        if (files.isEmpty()) {
            throw new BadInput(path.toString(), 0, TEXT.get("noLessons"));
        }
        for (Path file : files) {
            if (isScenario(file)) {
                attempt(() -> Playback.open(ScenarioFile.read(file)));
                scenarios++;
            } else {
                Course.Entry entry = Course.entry(file);
                Optional.ofNullable(entry.problem()).ifPresent(this::error);
                Optional.ofNullable(entry.lesson()).ifPresent(this::check);
            }
        }
        return this;
    }

    public Checker check(Lesson lesson) {
        lessons++;
        for (StyledText picture : lesson.strayPictures()) {
            String reason = TEXT.get("figure.inHeading", BadInput.quote(picture.target()));
            error(new BadInput(lesson.file().toString(), picture.line(), reason));
        }
        for (Page page : lesson.pages()) {
            int seeds = page.setup() != null && page.setup().isSeeded() ? SEEDS : 1;
            attempt(() -> {
                int known = differences.size();
                for (int i = 0; i < seeds && differences.size() == known; i++) {
                    check(
                            OpenPage.openStrictly(lesson, page, Seeds.of(i == 0 ? "" : "student " + i, lesson, page)),
                            i == 0);
                }
            });
        }
        return this;
    }

    /** What could not be read or run. */
    public List<BadInput> errors() {
        return List.copyOf(errors.values());
    }

    /** What ran, and came out otherwise than the lesson says. */
    public List<BadInput> differences() {
        return Stream.concat(differences.stream(), code.differences.stream()).toList();
    }

    /** What is probably a slip, but may be meant. */
    public List<BadInput> warnings() {
        return Stream.concat(warnings.stream(), code.warnings.stream()).toList();
    }

    public String summary() {
        int problems = errors.size() + differences().size();
        return TEXT.get("checked", lessons, claims, exercises, scenarios) + " "
                + TEXT.get(problems == 0 ? "allWell" : "problems", problems)
                + (warnings().isEmpty()
                        ? ""
                        : " " + TEXT.get("warnings", warnings().size()));
    }

    private void check(OpenPage page, boolean first) {
        differences.addAll(page.falseClaims());
        Exercise exercise = page.page().exercise();
        if (exercise != null && !exercise.isCode()) {
            solve(page, exercise);
        } else if (exercise != null && first && page.newAttempt().question() instanceof CodeTask task) {
            code.check(task, page.lesson().file().toString(), exercise.task().number(), runsPython);
        }
        if (!first) {
            return;
        }
        warnings.addAll(VisibleAnswers.on(page));
        exercises += exercise == null ? 0 : 1;
        claims += exercise == null ? 0 : exercise.all("answer").size();
        List<StyledText> spans = new ArrayList<>(page.question());
        spans.addAll(page.because());
        page.hints().forEach(spans::addAll);
        page.prose().forEach(block -> spans.addAll(block.spans()));
        spans.forEach(span -> check(span, page.lesson().file()));
    }

    private void check(StyledText span, Path file) {
        String target = span.target();
        claims += span.kind() == StyledText.Kind.CLAIM ? 1 : 0;
        if (span.kind() == StyledText.Kind.BENCHMARK && !benchmarks.contains(target)) {
            String reason = TEXT.get("noBenchmark", BadInput.quote(target), Spelling.advice(target, benchmarks));
            error(new BadInput(file.toString(), span.line(), reason));
        } else if (span.kind() == StyledText.Kind.PICTURE) {
            error(new BadInput(file.toString(), span.line(), TEXT.get("figure.amongText", BadInput.quote(target))));
        } else if ((span.kind() == StyledText.Kind.LESSON && !hasSibling(file, target))
                || (span.kind() == StyledText.Kind.TEXT && !target.isEmpty())) {
            error(new BadInput(file.toString(), span.line(), TEXT.get("badLink", BadInput.quote(target))));
        }
    }

    private static boolean hasSibling(Path file, String name) {
        return Course.files(requireNonNull(file.toAbsolutePath().getParent())).stream()
                .anyMatch(other -> name.equals(String.valueOf(other.getFileName())));
    }

    private void solve(OpenPage page, Exercise exercise) {
        String file = page.lesson().file().toString();
        long line = exercise.find("example").orElse(exercise.task()).number();
        Attempt attempt = page.newAttempt();
        try {
            while (!attempt.isFinished()) {
                Feedback verdict = attempt.answer(attempt.question().solution());
                if (!verdict.right()) {
                    differences.add(new BadInput(file, line, TEXT.get("unsolved", verdict.text())));
                    return;
                }
            }
        } catch (BadInput e) {
            throw new BadInput(file, line, e.reason());
        }
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (BadInput e) {
            error(e);
        }
    }

    /** A scenario that several pages share is complained of once. */
    private void error(BadInput e) {
        errors.putIfAbsent(e.describe(), e);
    }

    private static boolean isScenario(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".swl");
    }

    private static List<Path> filesIn(Path folder) {
        try (Stream<Path> all = Files.walk(folder.resolve("."), DEEPEST)) {
            return all.map(Path::normalize)
                    .filter(file -> Course.isLesson(file) || (isScenario(file) && Files.isRegularFile(file)))
                    .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw TextFile.unreadable(folder.toString(), e);
        } catch (UncheckedIOException e) {
            throw TextFile.unreadable(folder.toString(), requireNonNull(e.getCause()));
        }
    }
}
