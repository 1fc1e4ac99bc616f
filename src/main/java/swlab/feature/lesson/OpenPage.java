package swlab.feature.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.BlockLine;
import swlab.feature.lesson.exercise.Exercise;
import swlab.feature.lesson.exercise.Question;
import swlab.feature.lesson.query.Facts;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.ProgramRun;
import swlab.feature.lesson.query.Typed;

/** A page run on one seed: its picture, its prose with the claims checked, and its questions. */
public final class OpenPage {
    private static final Messages TEXT = Messages.of(OpenPage.class);

    /** How often values are picked anew in search of an input on which the page's moments and traps occur. */
    private static final int DRAWS = 600;

    private final Lesson lesson;
    private final Page page;
    private final @Nullable Facts run;
    private final List<BadInput> falseClaims = new ArrayList<>();
    private final List<Question> questions;
    private final List<Block> prose;
    private final List<StyledText> question;
    private final List<List<StyledText>> hints;
    private final List<StyledText> because;

    private OpenPage(Lesson lesson, Page page, long seed, Random random) {
        this.lesson = lesson;
        this.page = page;
        this.run = page.setup() == null ? null : page.setup().open(lesson.file().toString(), random);
        Exercise exercise = page.exercise();
        this.questions =
                exercise == null ? List.of() : exercise.questions(run, seed, line -> StyledText.plain(spans(line)));
        this.prose =
                page.prose().stream().map(block -> block.map(this::resolve)).toList();
        this.question = texts("question").stream().flatMap(List::stream).toList();
        this.hints = texts("hint");
        this.because = texts("because").stream().flatMap(List::stream).toList();
        if (exercise != null) {
            exercise.find("answer")
                    .ifPresent(line -> verify(line.text(), exercise.task().text(), line.number()));
        }
    }

    /** Throws {@link BadInput} with file and line if the page cannot run. */
    public static OpenPage open(Lesson lesson, Page page, long seed) {
        return open(lesson, page, seed, DRAWS);
    }

    /** Gives up after a tenth of the usual draws, so that a page which passes here will open for every student. */
    static OpenPage openStrictly(Lesson lesson, Page page, long seed) {
        return open(lesson, page, seed, DRAWS / 10);
    }

    private static OpenPage open(Lesson lesson, Page page, long seed, int mostDraws) {
        Random random = new Random(seed);
        boolean seeded = page.setup() != null && page.setup().isSeeded();
        // Each draw of a program is a recording, which takes far longer.
        int most = page.setup() != null && page.setup().runsProgram() ? mostDraws / 6 : mostDraws;
        int draws = 0;
        while (true) {
            try {
                return new OpenPage(lesson, page, seed, random);
            } catch (BadInput e) {
                if (!seeded || ++draws == most || Thread.currentThread().isInterrupted()) {
                    throw e.at(lesson.file().toString(), page.line());
                }
            }
        }
    }

    public Lesson lesson() {
        return lesson;
    }

    public Page page() {
        return page;
    }

    /** Null unless the page shows a scenario. */
    public @Nullable PageRun run() {
        return run instanceof PageRun scenario ? scenario : null;
    }

    /** Null unless the page shows a program running. */
    public @Nullable ProgramRun program() {
        return run instanceof ProgramRun program ? program : null;
    }

    public List<Block> prose() {
        return prose;
    }

    public List<StyledText> question() {
        return question;
    }

    /** There is always one, so that an answer is never the first help. */
    public List<List<StyledText>> hints() {
        return hints.isEmpty() ? List.of(Inline.read(TEXT.get("usualHint"), 0)) : hints;
    }

    public List<StyledText> because() {
        return because;
    }

    /** Stated results that the engine does not bear out. */
    public List<BadInput> falseClaims() {
        return List.copyOf(falseClaims);
    }

    /** Only for a page with an exercise. */
    public Attempt newAttempt() {
        return new Attempt(questions, hints().size());
    }

    /** The moment that a link leads to. */
    public Position momentOf(StyledText span) {
        return requireRun().moment(span.target());
    }

    private List<List<StyledText>> texts(String keyword) {
        return page.exercise() == null
                ? List.of()
                : page.exercise().all(keyword).stream().map(this::spans).toList();
    }

    private List<StyledText> spans(BlockLine line) {
        return Inline.read(line.text(), line.number()).stream()
                .map(this::resolve)
                .toList();
    }

    private StyledText resolve(StyledText span) {
        try {
            if (span.kind() == StyledText.Kind.MOMENT) {
                momentOf(span);
            } else if (span.kind() == StyledText.Kind.CLAIM && span.text().isEmpty()) {
                return span.withText(requireRun().text(span.target()));
            } else if (span.kind() == StyledText.Kind.CLAIM) {
                verify(span.text(), span.target(), span.line());
            }
            return span;
        } catch (BadInput e) {
            throw e.at("", span.line());
        }
    }

    private void verify(String stated, String phrase, int line) {
        List<String> items = requireRun().items(phrase);
        if (!Typed.states(stated, items)) {
            String what = phrase.replaceAll("\\s+", " ").strip();
            falseClaims.add(new BadInput(
                    lesson.file().toString(),
                    line,
                    TEXT.get(
                                    "falseClaim",
                                    BadInput.quote(stated),
                                    what,
                                    requireRun().text(phrase))
                            + (Typed.rounds(stated, items) ? " " + TEXT.get("falseClaim.rounded") : "")));
        }
    }

    private Facts requireRun() {
        if (run == null) {
            throw new BadInput(TEXT.get("noScenario"));
        }
        return run;
    }
}
