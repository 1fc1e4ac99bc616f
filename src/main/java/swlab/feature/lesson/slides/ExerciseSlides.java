package swlab.feature.lesson.slides;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Language;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.CodeTask;
import swlab.feature.lesson.exercise.Question;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.slides.SlideRow.Kind;

/** An exercise for a room: first its question, then the steps that settle it, and then the answer. */
record ExerciseSlides(SlideFiller filler, OpenPage page) {
    private static final Messages TEXT = Messages.of(ExerciseSlides.class);

    /** @param whole all that the page plays */
    void add(@Nullable SlideScene whole, Language language) {
        Attempt attempt = page.newAttempt();
        Question question = attempt.question();
        if (question instanceof CodeTask task) {
            addCode(
                    task,
                    task.languages().contains(language)
                            ? language
                            : task.languages().get(0));
        } else if (whole == null) {
            filler.add(asked(question), null);
            filler.add(answer(question), null);
        } else if (attempt.length() > 1) {
            addMoves(attempt, whole);
        } else {
            addOnPicture(question, whole);
        }
    }

    /** Each click makes one of the moves that a learner would be asked for. */
    private void addMoves(Attempt attempt, SlideScene whole) {
        Position end = whole.run().end();
        SortedSet<Position> stops = new TreeSet<>(List.of(end));
        for (int move = 0; move < attempt.length(); move++) {
            stops.add(attempt.question().shown());
            attempt.answer(attempt.question().solution());
        }
        filler.add(
                List.of(SlideRow.of(Kind.QUESTION, TEXT.get("play"))),
                whole.between(whole.from(), end).stoppingAt(List.copyOf(stops)));
        if (!page.because().isEmpty()) {
            filler.add(because(), whole.at(end));
        }
    }

    private void addOnPicture(Question question, SlideScene whole) {
        PageRun evidence = question.judge(question.solution()).evidence();
        SlideScene told = whole.with(whole.options().withHideResult(false), whole.byLine());
        if (evidence != null) {
            filler.add(asked(question), whole.at(whole.from()));
            filler.add(
                    answer(question),
                    SlideScene.of(evidence.playback(), told.options(), false).at(evidence.now()));
            return;
        }
        Position answered = question.answered();
        filler.add(asked(question), whole.between(whole.from(), max(whole.from(), answered)));
        filler.add(answer(question), told.between(answered, max(answered, whole.to())));
    }

    private List<SlideRow> asked(Question question) {
        List<SlideRow> rows = new ArrayList<>(List.of(SlideRow.of(Kind.QUESTION, page.question())));
        for (Question.Option option : options(question)) {
            rows.add(new SlideRow(
                    Kind.OPTION, List.of(List.of(SlideRow.span(option.label()))), letter(rows.size() - 1), 0));
        }
        return rows;
    }

    private List<SlideRow> answer(Question question) {
        List<Question.Option> options = options(question);
        int chosen = options.stream().map(Question.Option::answer).toList().indexOf(question.solution());
        String text = chosen < 0
                ? question.solutionText()
                : letter(chosen) + " " + options.get(chosen).label();
        return SlideFiller.joined(
                List.of(SlideRow.of(Kind.ANSWER, TEXT.get("answer", text.replaceFirst("\\.$", "")))), because());
    }

    private List<SlideRow> because() {
        return page.because().isEmpty() ? List.of() : List.of(SlideRow.of(Kind.TEXT, page.because()));
    }

    /** What the learner starts from, and then the solution with its new lines marked. */
    private void addCode(CodeTask task, Language language) {
        List<String> start = lines(task.start(language));
        List<String> model = lines(task.model(language));
        filler.add(
                SlideFiller.joined(
                        List.of(SlideRow.of(Kind.QUESTION, page.question())),
                        start.stream().map(line -> SlideRow.of(Kind.CODE, line)).toList()),
                null);
        filler.breakSlide();
        List<SlideRow> solution = new ArrayList<>(List.of(SlideRow.of(Kind.ANSWER, TEXT.get("solution"))));
        List<String> unmatched =
                new ArrayList<>(start.stream().map(String::strip).toList());
        for (String line : model) {
            boolean isNew = !unmatched.remove(line.strip()) && !line.isBlank();
            solution.add(SlideRow.of(isNew && task.kind() == CodeTask.Kind.FIX ? Kind.MARKED_CODE : Kind.CODE, line));
        }
        filler.add(solution, null);
        if (!page.because().isEmpty()) {
            filler.add(because(), null);
        }
    }

    private static List<String> lines(String source) {
        return source.strip().lines().toList();
    }

    private static List<Question.Option> options(Question question) {
        return question.form() == Question.Form.CHOOSE ? question.options() : List.of();
    }

    private static String letter(int index) {
        return "(" + (char) ('A' + index) + ")";
    }

    private static Position max(Position one, Position other) {
        return one.compareTo(other) < 0 ? other : one;
    }
}
