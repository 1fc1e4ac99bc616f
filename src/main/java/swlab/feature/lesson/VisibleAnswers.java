package swlab.feature.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.lesson.exercise.Exercise;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.ProgramRun;
import swlab.feature.lesson.query.Query;

/** Finds where a page shows the very thing that it asks to predict. A number that only equals the answer does not count. */
final class VisibleAnswers {
    private static final Messages TEXT = Messages.of(VisibleAnswers.class);

    /** These are drawn value by value. Others may be drawn as expressions, or in part. */
    private static final Set<String> ROWS = Set.of("window", "values", "deque");

    /** More than this may be elided on a small screen. */
    private static final int MOST_VALUES = 6;

    private static final int LONGEST_TEXT = 24;

    private VisibleAnswers() {}

    static List<BadInput> on(OpenPage page) {
        Exercise exercise = page.page().exercise();
        Setup setup = page.page().setup();
        PageRun run = page.run();
        ProgramRun program = page.program();
        if (exercise != null && program != null && exercise.task().keyword().equals("predict")) {
            String phrase = exercise.task().text();
            String reason = TEXT.get("giveaway.picture", program.text(phrase));
            return program.momentIn(phrase).compareTo(program.now()) > 0
                    ? List.of()
                    : List.of(new BadInput(
                            page.lesson().file().toString(), exercise.task().number(), reason));
        }
        if (exercise == null
                || setup == null
                || run == null
                || !exercise.task().keyword().equals("predict")) {
            return List.of();
        }
        String file = page.lesson().file().toString();
        Query asked = run.query(exercise.task().text());
        List<BadInput> found = new ArrayList<>();
        if (!setup.hidesResult() && isDrawn(asked, run)) {
            String key = asked.isResult() ? "giveaway.result" : "giveaway.picture";
            found.add(new BadInput(file, exercise.task().number(), TEXT.get(key, asked.text())));
        }
        Stream.concat(page.prose().stream().flatMap(block -> block.spans().stream()), page.question().stream())
                .filter(span -> span.kind() == StyledText.Kind.CLAIM && asked.isSameAs(run.query(span.target())))
                .forEach(span -> found.add(new BadInput(file, span.line(), TEXT.get("giveaway.text", asked.text()))));
        return found;
    }

    private static boolean isDrawn(Query asked, PageRun run) {
        if (!asked.at().equals(run.now())
                || asked.value().isEmpty()
                || asked.text().length() > LONGEST_TEXT) {
            return false;
        }
        return asked.isResult()
                || (ROWS.contains(asked.quantity())
                        && run.now().step() == 0
                        && run.playback().runs().size() == 1
                        && run.playback().operations().window(run.now().done()).size() <= MOST_VALUES);
    }
}
