package swlab.feature.classroom.moodle;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.classroom.moodle.MoodleQuestion.Answer;
import swlab.feature.classroom.moodle.MoodleQuestion.Kind;
import swlab.feature.lesson.exercise.Question;
import swlab.feature.lesson.query.Typed;

/** Lists the answers to one question for Moodle, which cannot run the engine. Each verdict and reply is the app's own. */
final class AnswerKeys {
    private static final Messages TEXT = Messages.of(AnswerKeys.class);
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d{1,3})?");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,()]+");
    private static final List<String> NOTHING =
            List.of("none", "nothing", "empty", "-", "[]", "nichts", "leer", "keine");

    /** Moodle allows a box only certain shares of the marks, and an eleventh is not one of them. */
    private static final int MOST_RIGHT_BOXES = 10;

    /** Moodle takes numbers that agree to about 14 digits for equal. This is safely more than that. */
    private static final double BLUR = 1e-12;

    private static final int LONGEST_ANSWER = 200;

    private AnswerKeys() {}

    static MoodleQuestion of(Question question, boolean shuffled) throws MoodleQuestion.Unfit {
        return switch (question.form()) {
            case TYPE -> typed(question);
            case CLICK -> boxes(question);
            case CHOOSE ->
                new MoodleQuestion(
                        shuffled ? Kind.ONE_OF_SHUFFLED : Kind.ONE_OF,
                        "",
                        question.options().stream()
                                .map(option -> Answer.of(option.label(), question.judge(option.answer())))
                                .toList(),
                        "");
        };
    }

    static MoodleQuestion typed(Question question) throws MoodleQuestion.Unfit {
        String solution = question.solution();
        if (solution.length() > LONGEST_ANSWER) {
            throw new MoodleQuestion.Unfit("unfit.answer");
        }
        List<String> items = new ArrayList<>(List.of(solution.split(" ", -1)));
        Collections.reverse(items);
        List<Answer> answers = Stream.of(
                        List.of(solution), question.mistakenAnswers(), List.of(String.join(" ", items)))
                .flatMap(List::stream)
                .distinct()
                .flatMap(text -> judged(question, text).stream())
                .toList();
        return areClearNumbers(answers) ? number(question, answers) : words(question, answers);
    }

    private static MoodleQuestion number(Question question, List<Answer> exact) {
        List<Answer> answers = new ArrayList<>(exact);
        BigDecimal right = new BigDecimal(question.solution());
        BigDecimal rounded = right.round(new MathContext(3));
        boolean mayRound = rounded.compareTo(right) != 0 && right.scale() > 4;
        if (mayRound) {
            // It comes last, so that a mistake which is nearly right is still a mistake.
            answers.add(new Answer(question.solution(), 100, "", rounded.ulp().doubleValue() * 0.5001));
        }
        return new MoodleQuestion(Kind.NUMBER, advice(mayRound ? "type.rounded" : "type.number"), answers, "");
    }

    private static MoodleQuestion words(Question question, List<Answer> plain) {
        Map<String, Answer> answers = new LinkedHashMap<>();
        for (Answer answer : Stream.concat(plain.stream(), roundings(question)).toList()) {
            spellings(answer.text())
                    .forEach(text ->
                            answers.putIfAbsent(text, new Answer(text, answer.percent(), answer.feedback(), 0)));
        }
        String solution = question.solution();
        boolean anyCase = Stream.of(solution.toLowerCase(Locale.ROOT), solution.toUpperCase(Locale.ROOT))
                .allMatch(text -> judged(question, text).stream().allMatch(answer -> answer.percent() > 0));
        return new MoodleQuestion(
                anyCase ? Kind.WORDS : Kind.WORDS_WITH_CASE, advice("type.words"), List.copyOf(answers.values()), "");
    }

    /** The roundings of a long decimal that the app takes for right. */
    private static Stream<Answer> roundings(Question question) {
        String solution = question.solution();
        return IntStream.range(3, NUMBER.matcher(solution).matches() ? 17 : 3)
                .mapToObj(digits ->
                        new BigDecimal(solution).round(new MathContext(digits)).toString())
                .flatMap(text -> judged(question, text).stream())
                .filter(answer -> answer.percent() > 0);
    }

    /** Moodle compares letter by letter, so each usual way to write a list is an answer of its own. */
    private static Stream<String> spellings(String answer) {
        if (answer.equals("none")) {
            return NOTHING.stream();
        }
        List<String> items =
                SEPARATOR.splitAsStream(answer).filter(item -> !item.isEmpty()).toList();
        Stream<String> lists = Stream.of(" ", ", ", ",", "; ")
                .map(gap -> String.join(gap, items))
                .flatMap(list -> Stream.of(list, "[" + list + "]", "(" + list + ")"));
        Stream<String> number = Stream.of(
                answer + ".0", answer.replace("e+", "e"), answer.replace('.', ','), answer.replace("Infinity", "inf"));
        return Stream.concat(
                Stream.of(answer), Stream.concat(lists, number).filter(text -> Typed.matches(text, items)));
    }

    /** Whether all are numbers, and Moodle can tell the right one from the others, from zero and from its neighbours. */
    private static boolean areClearNumbers(List<Answer> answers) {
        if (!answers.stream().allMatch(answer -> NUMBER.matcher(answer.text()).matches())) {
            return false;
        }
        double right = Double.parseDouble(answers.get(0).text());
        double blur = BLUR * Math.max(1, Math.abs(right));
        return (right == 0 || Math.abs(right) > blur)
                && !answers.get(0).text().matches("-?\\d{13,}")
                && answers.stream()
                        .filter(answer -> answer.percent() == 0)
                        .allMatch(answer -> Math.abs(Double.parseDouble(answer.text()) - right) > blur);
    }

    /** A box for each value that could be clicked. One wrong tick costs all the marks. */
    private static MoodleQuestion boxes(Question question) throws MoodleQuestion.Unfit {
        List<String> right = List.of(question.solution().split(" ", -1));
        if (right.size() > MOST_RIGHT_BOXES) {
            throw new MoodleQuestion.Unfit("unfit.boxes", MOST_RIGHT_BOXES);
        }
        Map<String, String> replies = new HashMap<>();
        String partlyRight = "";
        for (String mistaken : question.mistakenAnswers()) {
            String reply = question.judge(mistaken).text();
            List<String> tooMany = Stream.of(mistaken.split(" ", -1))
                    .filter(box -> !right.contains(box))
                    .toList();
            tooMany.stream().limit(1).forEach(box -> replies.putIfAbsent(box, reply));
            partlyRight = tooMany.isEmpty() && partlyRight.isEmpty() ? MoodleHtml.paragraph(reply) : partlyRight;
        }
        List<Question.Option> options = new ArrayList<>(question.options());
        options.add(new Question.Option("none", TEXT.get("none")));
        List<Answer> answers = new ArrayList<>();
        for (Question.Option option : options) {
            List<Question.Option> alike = options.stream()
                    .filter(other -> other.label().equals(option.label()))
                    .toList();
            answers.add(new Answer(
                    alike.size() > 1
                            ? TEXT.get("repeated", option.label(), alike.indexOf(option) + 1, alike.size())
                            : option.label(),
                    right.contains(option.answer()) ? 100.0 / right.size() : -100,
                    replies.getOrDefault(option.answer(), ""),
                    0));
        }
        return new MoodleQuestion(Kind.SOME_OF, advice("tick"), answers, partlyRight);
    }

    /** Empty for a text that the app would not take as an answer at all. */
    private static Optional<Answer> judged(Question question, String text) {
        try {
            return Optional.of(Answer.of(text, question.judge(text)));
        } catch (BadInput unreadable) {
            return Optional.empty();
        }
    }

    private static String advice(String key) {
        return "<p><em>" + MoodleHtml.escape(TEXT.get(key)) + "</em></p>";
    }
}
