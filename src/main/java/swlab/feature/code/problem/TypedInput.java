package swlab.feature.code.problem;

import static swlab.feature.code.problem.Problem.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.engine.input.Numbers;
import swlab.engine.input.Token;
import swlab.engine.input.ValueList;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.feature.code.problem.ProblemInput.Call;
import swlab.feature.code.problem.ProblemInput.Values;

/** Reads an input as a user types it, or pastes it from an exercise site. */
final class TypedInput {
    private static final Pattern LAST_NUMBER =
            Pattern.compile("(?:\\b\\p{L}+\\s*+[=:]|(?<=[\\])}])[\\s,;]*+)\\s*+([-−+]?[\\d.]+)$");
    private static final Pattern FIRST_NUMBER =
            Pattern.compile("^\\p{L}+\\s*[=:]\\s*([-−+]?\\d+)[\\s,;]+(?=[\\p{L}\\[])");
    private static final Pattern LIST_NAME = Pattern.compile("^(?:\\p{L}+\\s*[=:]\\s*)+");

    private TypedInput() {}

    static Values values(String typed, Problem problem) {
        String text = typed.strip();
        Matcher number = LAST_NUMBER.matcher(text);
        if (!number.find() && !number.usePattern(FIRST_NUMBER).find(0)) {
            throw new BadInput(TEXT.get("noParameter", problem.parameter(), problem.describe(problem.example())));
        }
        String list = text.substring(0, number.start()) + text.substring(number.end());
        List<Integer> values = new ArrayList<>();
        for (Token token : ValueList.split(LIST_NAME.matcher(list).replaceFirst(""))) {
            numbers(token, values.size(), problem).forEach(value -> values.add(value.intValue()));
        }
        return new Values(values, (int) number(number.group(1), problem));
    }

    /** A number pushes, so {@code push 1 2 3} and {@code 1..3} are three pushes. */
    static List<Call> calls(String typed, Problem problem) {
        List<Call> calls = new ArrayList<>();
        boolean wantsValue = false;
        for (Token token : ValueList.split(typed)) {
            String word = token.text().toLowerCase(Locale.ROOT);
            boolean asks = word.equals("eval") || problem.usualNames().contains(word);
            if (wantsValue || !(asks || word.equals("pop") || word.equals("push"))) {
                numbers(token, calls.size(), problem).forEach(value -> calls.add(Call.push(value)));
                wantsValue = false;
            } else if (word.equals("push")) {
                wantsValue = true;
            } else {
                checkSize(calls.size() + 1L);
                calls.add(asks ? Call.EVAL : Call.POP);
            }
        }
        if (wantsValue) {
            throw new BadInput(TEXT.get("pushWithoutValue"));
        }
        return calls;
    }

    private static List<Double> numbers(Token token, int before, Problem problem) {
        checkSize(token.count());
        checkSize(before + token.count());
        Token.Range range = token.range();
        if (range == null) {
            return List.of(number(token.text(), problem));
        }
        List<Double> numbers = new ArrayList<>();
        for (int i = 0; i < range.count(); i++) {
            numbers.add(number(Long.toString(range.get(i)), problem));
        }
        return numbers;
    }

    private static double number(String text, Problem problem) {
        double value = Numbers.require(text, NumberType.DOUBLE).asDouble();
        if (!problem.holdsDoubles() && value != (int) value) {
            throw new BadInput(TEXT.get("notAnInt", BadInput.quote(text)));
        }
        return value;
    }

    private static void checkSize(long size) {
        if (size > Problem.MAX_INPUT) {
            throw new BadInput(TEXT.get("tooMany", Messages.count(Problem.MAX_INPUT)));
        }
    }
}
