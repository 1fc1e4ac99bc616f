package swlab.feature.lesson.exercise;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.feature.lesson.query.Facts;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.ProgramRun;

/** An exercise block as it was written. It becomes {@link #questions} once it meets a run. */
public record Exercise(BlockLine task, List<BlockLine> lines) {
    private static final Messages TEXT = Messages.of(Exercise.class);
    private static final List<String> TASKS = List.of("predict", "choose", "play", "break", "order", "fix", "write");
    private static final List<String> CODE_TASKS = List.of("order", "fix", "write");
    private static final List<String> ALWAYS = List.of("question", "hint", "because");
    private static final List<String> REPEATABLE = List.of("hint", "wrong", "trap");
    private static final Map<String, List<String>> EXTRAS = Map.of(
            "predict",
            List.of("answer", "options", "trap"),
            "choose",
            List.of("right", "wrong"),
            "play",
            List.of("trap"),
            "break",
            List.of("example", "limit", "finite"),
            "order",
            List.of("accept"),
            "fix",
            List.of("accept"),
            "write",
            List.of("accept"));

    public static Exercise read(String block, int firstLine) {
        List<BlockLine> lines = split(block, firstLine);
        BlockLine task = lines.stream()
                .filter(line -> TASKS.contains(line.keyword()))
                .findFirst()
                .orElseThrow(() -> new BadInput("", firstLine, TEXT.get("noTask")));
        List<String> known = Stream.concat(ALWAYS.stream(), requireNonNull(EXTRAS.get(task.keyword())).stream())
                .toList();
        Set<String> seen = new HashSet<>();
        for (BlockLine line : lines) {
            String keyword = line.keyword();
            if (!line.equals(task) && !known.contains(keyword)) {
                throw line.complaint(TEXT.get(
                        "unknownKeyword", BadInput.quote(keyword), task.keyword(), Spelling.advice(keyword, known)));
            }
            if (!seen.add(keyword) && !REPEATABLE.contains(keyword)) {
                throw line.complaint(TEXT.get("twice", keyword));
            }
            if (line.text().isEmpty() && !List.of("choose", "play", "finite").contains(keyword)) {
                throw line.complaint(TEXT.get("needsText", keyword));
            }
        }
        Exercise exercise = new Exercise(task, lines);
        exercise.require("question");
        return exercise;
    }

    /** Whether the answer is a program. */
    public boolean isCode() {
        return CODE_TASKS.contains(task.keyword());
    }

    /** Whether its answer depends on the page's scenario. */
    public boolean usesRun() {
        return !isCode() && !task.keyword().equals("choose");
    }

    /** Adds a block of the lesson's own code, as a line whose keyword is such as {@code java model}. */
    public Exercise withCode(BlockLine block) {
        return new Exercise(
                task, Stream.concat(lines.stream(), Stream.of(block)).toList());
    }

    public List<BlockLine> all(String keyword) {
        return lines.stream().filter(line -> line.keyword().equals(keyword)).toList();
    }

    public Optional<BlockLine> find(String keyword) {
        return all(keyword).stream().findFirst();
    }

    public BlockLine require(String keyword) {
        return find(keyword).orElseThrow(() -> task.complaint(TEXT.get("missing", task.keyword(), keyword)));
    }

    /** The lines that decide what is right, without the wording around them. */
    public String substance() {
        return lines.stream()
                .filter(line -> !ALWAYS.contains(line.keyword()))
                .map(line -> line.keyword() + " " + line.text().split(" \\| ", 2)[0])
                .collect(Collectors.joining("\n"));
    }

    /**
     * What it asks, in order: one question, or one for each move.
     *
     * @param plain turns a line of Markdown with claims into the text to show
     */
    public List<Question> questions(@Nullable Facts facts, long seed, Function<BlockLine, String> plain) {
        if (isCode()) {
            return List.of(new CodeTask(this));
        }
        if (task.keyword().equals("choose")) {
            return List.of(new MultipleChoice(this, facts == null ? Position.START : facts.now(), seed, plain));
        }
        if (facts instanceof ProgramRun program) {
            if (!task.keyword().equals("predict") || find("trap").isPresent()) {
                throw task.complaint(TEXT.get("program.onlyPredict"));
            }
            return task.read(text ->
                    List.of(ProgramPrediction.of(program, text, find("options").orElse(null))));
        }
        if (!(facts instanceof PageRun run)) {
            throw task.complaint(TEXT.get("needsScenario", task.keyword()));
        }
        List<Question> questions = task.read(text -> switch (task.keyword()) {
            case "predict" -> List.of(Prediction.of(run, text, find("options").orElse(null)));
            case "play" -> Turn.all(run, text);
            default -> List.of(new Challenge(run, this));
        });
        for (BlockLine trap : all("trap")) {
            Mistake mistake = trap.read(Mistake::parse);
            if (questions.stream().noneMatch(question -> question.exposes(mistake))) {
                throw trap.complaint(
                        BugHunt.isPossible(mistake, run.playback())
                                ? TEXT.get("noTrap", mistake.id())
                                : BugHunt.impossible(mistake, run.playback()));
            }
        }
        return questions;
    }

    private static List<BlockLine> split(String block, int firstLine) {
        List<BlockLine> lines = new ArrayList<>();
        int margin = 0;
        int number = firstLine - 1;
        for (String text : block.lines().toList()) {
            BlockLine line = BlockLine.of(text, ++number);
            if (text.isBlank() || text.strip().startsWith("#")) {
                continue;
            }
            margin = lines.isEmpty() ? indent(text) : margin;
            if (indent(text) > margin) {
                BlockLine before = lines.remove(lines.size() - 1);
                line = before.withText(before.text() + "\n" + text.strip());
            }
            lines.add(line);
        }
        return lines;
    }

    private static int indent(String text) {
        return text.length() - text.stripLeading().length();
    }
}
