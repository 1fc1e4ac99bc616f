package swlab.feature.lesson.exercise;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.code.Judge;
import swlab.feature.code.Judgement;
import swlab.feature.code.Submission;
import swlab.feature.code.Verdict;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.feature.code.problem.ShuffledLines;

/** An exercise whose answer is a program for one of the problems of Your code. Making one runs nothing. */
public final class CodeTask implements Question {
    private static final Messages TEXT = Messages.of(CodeTask.class);

    public enum Kind {
        ORDER,
        FIX,
        WRITE
    }

    private final Exercise exercise;
    private final Kind kind;
    private final Problem problem;

    CodeTask(Exercise exercise) {
        this.exercise = exercise;
        this.kind = Kind.valueOf(exercise.task().keyword().toUpperCase(Locale.ROOT));
        this.problem = exercise.task().read(Problems::byId);
        exercise.find("accept")
                .filter(line -> !line.text().equalsIgnoreCase("slow"))
                .ifPresent(line -> {
                    throw line.complaint(TEXT.get("code.badAccept"));
                });
        for (Language language : languages()) {
            Optional<BlockLine> start = own(language, "start");
            if (kind == Kind.ORDER && start.isPresent()) {
                throw start.get().complaint(TEXT.get("code.startInOrder"));
            }
        }
    }

    public Kind kind() {
        return kind;
    }

    public Problem problem() {
        return problem;
    }

    /** Those that the lesson has code of its own for, or else all. */
    public List<Language> languages() {
        List<Language> own =
                Stream.of(Language.values()).filter(this::hasOwnCode).toList();
        return own.isEmpty() ? List.of(Language.values()) : own;
    }

    /** Whether some of the code comes with the lesson, and so from whoever wrote it. */
    public boolean hasOwnCode(Language language) {
        return own(language, "model").isPresent() || own(language, "start").isPresent();
    }

    public String model(Language language) {
        return own(language, "model")
                .map(BlockLine::text)
                .orElseGet(() -> problem.source(language, Problem.Starter.MODEL));
    }

    /** What the learner begins with. Everybody gets the same shuffle, so that {@code check} can see that it is wrong. */
    public String start(Language language) {
        if (kind == Kind.ORDER) {
            return ShuffledLines.of(model(language), new Random(model(language).hashCode()));
        }
        Problem.Starter usual = kind == Kind.FIX ? Problem.Starter.BUG : Problem.Starter.SKELETON;
        return own(language, "start").map(BlockLine::text).orElseGet(() -> problem.source(language, usual));
    }

    /** The block in which the lesson gives its own {@code model} or {@code start}. */
    public Optional<BlockLine> own(Language language, String role) {
        return exercise.find(language.name().toLowerCase(Locale.ROOT) + " " + role);
    }

    public boolean accepts(Judgement judgement) {
        return judgement.verdict() == Verdict.RIGHT
                || (judgement.verdict() == Verdict.SLOW
                        && exercise.find("accept").isPresent());
    }

    /** What the judge's verdict on some code means for this exercise. */
    Feedback feedback(Submission code, Judgement judgement) {
        if (!accepts(judgement)) {
            return Feedback.wrong(TEXT.get(judgement.inputToShow() == null ? "code.failed" : "code.wrong"));
        }
        if (kind == Kind.ORDER && !sortedLines(code.source()).equals(sortedLines(start(code.language())))) {
            return Feedback.wrong(TEXT.get("code.otherLines"));
        }
        return praise(code);
    }

    Feedback praise(Submission code) {
        return Feedback.right(isCopy(code) ? TEXT.get("code.copied") : "");
    }

    /** Such code needs no run, because {@code check} has judged it. */
    boolean isModel(Submission code) {
        List<String> lines =
                code.source().lines().filter(line -> !line.isBlank()).toList();
        return code.source().equals(model(code.language()))
                || lines.equals(ShuffledLines.linesOf(model(code.language())));
    }

    /** Whether code that was to be written is the model, apart from its spacing. */
    boolean isCopy(Submission code) {
        return kind == Kind.WRITE
                && code.source()
                        .replaceAll("\\s", "")
                        .equals(model(code.language()).replaceAll("\\s", ""));
    }

    @Override
    public Form form() {
        return Form.TYPE;
    }

    @Override
    public Position shown() {
        return Position.START;
    }

    @Override
    public boolean locksPicture() {
        return false;
    }

    @Override
    public Position answered() {
        return Position.START;
    }

    /** An answer is a language's name, a line break and the source. This runs Java, and so blocks. It never runs Python. */
    @Override
    public Feedback judge(String answer) {
        Submission code = read(answer);
        if (isModel(code)) {
            return praise(code);
        }
        if (code.language() != Language.JAVA) {
            throw new BadInput(TEXT.get("code.onlyJava"));
        }
        return feedback(code, Judge.judge(code));
    }

    @Override
    public String solution() {
        Language language = languages().get(0);
        return language.title() + "\n" + model(language);
    }

    @Override
    public String solutionText() {
        return model(languages().get(0));
    }

    Submission read(String answer) {
        String[] parts = answer.split("\n", 2);
        Language language = Stream.of(Language.values())
                .filter(each -> parts.length == 2 && each.title().equalsIgnoreCase(parts[0].strip()))
                .findFirst()
                .orElseThrow(() -> new BadInput(TEXT.get("code.noLanguage")));
        return new Submission(problem, language, parts[1]);
    }

    private static List<String> sortedLines(String source) {
        return ShuffledLines.linesOf(source).stream()
                .map(String::strip)
                .sorted()
                .toList();
    }
}
