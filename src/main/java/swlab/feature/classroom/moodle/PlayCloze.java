package swlab.feature.classroom.moodle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Operation;
import swlab.engine.text.Messages;
import swlab.feature.classroom.moodle.MoodleQuestion.Answer;
import swlab.feature.classroom.moodle.MoodleQuestion.Kind;
import swlab.feature.lesson.exercise.Attempt;
import swlab.feature.lesson.exercise.Question;
import swlab.feature.lesson.mistake.Move;

/**
 * Playing the algorithm, as a text with blanks. A blank for each move would show how many moves an operation takes, so
 * each operation has one blank, and all offer the same runs of moves.
 */
final class PlayCloze {
    private static final Messages TEXT = Messages.of(PlayCloze.class);
    private static final int LARGEST_WINDOW = 12;

    private PlayCloze() {}

    static MoodleQuestion of(Playback playback, Attempt attempt) throws MoodleQuestion.Unfit {
        int window = playback.operations().largestWindow();
        if (window > LARGEST_WINDOW) {
            throw new MoodleQuestion.Unfit("unfit.window", LARGEST_WINDOW);
        }
        Map<Integer, List<Question>> turns = new TreeMap<>();
        List<String> cells = new ArrayList<>();
        for (int asked = 0; asked < attempt.length(); asked++) {
            Question question = attempt.question();
            if (question.form() == Question.Form.TYPE) {
                cells.add(typedBlank(AnswerKeys.typed(question)));
            } else {
                turns.computeIfAbsent(question.shown().done() + 1, unused -> new ArrayList<>())
                        .add(question);
            }
            attempt.answer(question.solution());
        }
        List<List<Move>> runs = runs(playback.runs().get(0).algorithm().id(), window);
        StringBuilder html = new StringBuilder("<ol>");
        turns.forEach((number, moves) -> {
            Operation operation = playback.operations().get(number);
            html.append("<li>")
                    .append(MoodleHtml.escape(TEXT.get(
                            "play." + operation.verb(), operation.element().text())))
                    .append(' ')
                    .append(blank("MULTICHOICE", options(runs, moves), answer -> MoodleHtml.escape(answer.text())))
                    .append("</li>");
        });
        html.append("</ol>");
        if (!cells.isEmpty()) {
            html.append(MoodleHtml.paragraph(TEXT.get("play.cells")))
                    .append("<p>")
                    .append(String.join(" ", cells))
                    .append("</p>");
        }
        return new MoodleQuestion(Kind.BLANKS, html.toString(), List.of(), "");
    }

    /** Every way in which an operation might go: one move is repeated, and another ends it. */
    private static List<List<Move>> runs(String algorithm, int window) {
        boolean stacks = Move.of(algorithm).contains(Move.FLIP_ONE);
        List<List<Move>> runs = new ArrayList<>(
                stacks ? List.of(List.of(Move.PUSH)) : List.of(List.of(Move.DROP_FRONT), List.of(Move.LEAVE)));
        for (int times = 0; times <= window; times++) {
            List<Move> run = new ArrayList<>(Collections.nCopies(times, stacks ? Move.FLIP_ONE : Move.DROP_BACK));
            run.add(stacks ? Move.REMOVE_TOP : Move.APPEND);
            runs.add(run);
        }
        return runs;
    }

    /** A run of moves gets the verdict on its first wrong move. */
    private static List<Answer> options(List<List<Move>> runs, List<Question> turns) {
        Map<String, String> labels = turns.get(0).options().stream()
                .collect(Collectors.toMap(Question.Option::answer, Question.Option::label));
        List<Answer> answers = new ArrayList<>();
        for (List<Move> run : runs) {
            int move = 0;
            while (move < run.size() - 1
                    && move < turns.size() - 1
                    && run.get(move).name().equals(turns.get(move).solution())) {
                move++;
            }
            String last = requireNonNull(labels.get(run.get(run.size() - 1).name()));
            String label = run.size() == 1
                    ? last
                    : TEXT.get("play.run", requireNonNull(labels.get(run.get(0).name())), run.size() - 1, last);
            answers.add(Answer.of(label, turns.get(move).judge(run.get(move).name())));
        }
        return answers;
    }

    private static String typedBlank(MoodleQuestion question) throws MoodleQuestion.Unfit {
        if (question.kind() == Kind.NUMBER) {
            return blank("NUMERICAL", question.answers(), answer -> answer.text() + ":" + answer.tolerance());
        }
        // A tilde parts the answers of a blank, and Moodle has no way to escape one in an answer that is typed.
        if (question.answers().stream().anyMatch(answer -> answer.text().matches("(?s).*[~\\\\].*"))) {
            throw new MoodleQuestion.Unfit("unfit.signs");
        }
        return blank(
                question.kind() == Kind.WORDS ? "SHORTANSWER" : "SHORTANSWER_C", question.answers(), Answer::pattern);
    }

    private static String blank(String type, List<Answer> answers, Function<Answer, String> text) {
        return answers.stream()
                .map(answer -> (answer.percent() > 0 ? "=" : "%0%")
                        + inBlank(text.apply(answer))
                        + (answer.feedback().isEmpty() ? "" : "#" + inBlank(MoodleHtml.escape(answer.feedback()))))
                .collect(Collectors.joining("~", "{1:" + type + ":", "}"));
    }

    /** Moodle decodes the entities in a blank once, and then takes the backslash from these two signs. */
    private static String inBlank(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("#", "\\#")
                .replace("}", "\\}");
    }
}
