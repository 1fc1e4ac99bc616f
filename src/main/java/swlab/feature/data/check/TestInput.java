package swlab.feature.data.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Durations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.csv.Gap;
import swlab.feature.data.Rolling;

/**
 * A small input for the user to run their program on, with what each cause would make of it.
 *
 * @param values as a list, each with its time under a duration
 * @param right the true results as a list
 */
record TestInput(String values, Rolling rolling, String right, List<Outcome> outcomes) {
    /** The results of one cause as a list, or words that say that it crashes. */
    public record Outcome(Cause cause, String results) {}

    private static final int TRIES = 400;
    private static final int USUAL_WINDOW = 3;
    private static final int MOST_INPUTS = 3;

    /** Small whole numbers are tried first. Each later round mixes in a value that some causes need. */
    private static final double[] SPECIAL = {0, 1e17, Double.NaN, Gap.VALUE};

    /**
     * The input on which most causes give results that neither the truth nor an earlier cause gives; null if none does.
     * A cause may come in several forms, and all of them count.
     */
    static @Nullable TestInput tellingApart(List<Cause> forms, Rolling rolling, boolean everyRow) {
        return best(forms, rolling, everyRow, input -> {
            Map<String, Enum<?>> firstToGive = new HashMap<>();
            return (int) input.caught().stream()
                    .filter(each -> firstToGive
                            .computeIfAbsent(each.results, unused -> each.cause.family())
                            .equals(each.cause.family()))
                    .count();
        });
    }

    /** Inputs that catch the causes between them. Each lists only those that it is the first to catch. */
    static List<TestInput> catching(List<Cause> causes, Rolling rolling, boolean everyRow) {
        List<TestInput> inputs = new ArrayList<>();
        List<Cause> left = new ArrayList<>(causes);
        while (!left.isEmpty() && inputs.size() < MOST_INPUTS) {
            TestInput input =
                    best(left, rolling, everyRow, each -> each.caught().size());
            if (input == null) {
                break;
            }
            inputs.add(new TestInput(input.values, input.rolling, input.right, input.caught()));
            input.caught().forEach(outcome -> left.remove(outcome.cause));
        }
        return inputs;
    }

    static String text(CheckedSeries series, Rolling rolling) {
        return IntStream.range(0, series.size())
                .mapToObj(i -> {
                    String word = series.word(i);
                    String value = word != null ? word : Gap.is(series.value(i)) ? "_" : Digits.of(series.value(i));
                    return rolling.isTimed() ? value + "@" + Durations.write(series.ticks(i) - series.ticks(0)) : value;
                })
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private List<Outcome> caught() {
        return outcomes.stream()
                .filter(outcome -> !outcome.results.equals(right))
                .toList();
    }

    private static @Nullable TestInput best(
            List<Cause> causes, Rolling asked, boolean everyRow, ToIntFunction<TestInput> score) {
        List<Cause> runnable =
                causes.stream().filter(cause -> cause.program() != null).toList();
        Rolling rolling = asked.isTimed() || asked.span() == USUAL_WINDOW + 1 ? asked : asked.withSpan(USUAL_WINDOW);
        Random random = new Random(1);
        TestInput best = null;
        int most = 0;
        for (int tried = 0; tried < SPECIAL.length * TRIES && most < runnable.size(); tried++) {
            int length = USUAL_WINDOW + 2 + 8 * (tried % TRIES) / TRIES;
            try {
                TestInput input =
                        run(draw(random, length, SPECIAL[tried / TRIES], rolling), runnable, rolling, everyRow);
                if (score.applyAsInt(input) > most) {
                    most = score.applyAsInt(input);
                    best = input;
                }
            } catch (BadInput notForThisAggregation) {
                // Some aggregations take only whole numbers, or none below zero.
            }
        }
        return best;
    }

    private static CheckedSeries draw(Random random, int length, double special, Rolling rolling) {
        int lowest = random.nextBoolean() ? 1 : -9;
        double[] values = random.ints(length, lowest, 10).asDoubleStream().toArray();
        if (special != 0) {
            values[random.nextInt(2)] = special;
        }
        long[] ticks = new long[rolling.isTimed() ? length : 0];
        for (int i = 1; i < ticks.length; i++) {
            ticks[i] = ticks[i - 1] + (random.nextInt(4) == 0 ? 0 : rolling.span() / 2);
        }
        return CheckedSeries.madeUp(values, ticks);
    }

    private static TestInput run(CheckedSeries series, List<Cause> causes, Rolling rolling, boolean everyRow) {
        String right = Results.right(series, rolling).text(everyRow);
        List<Outcome> outcomes = new ArrayList<>();
        for (Cause cause : causes) {
            Program program = cause.program();
            Results results = program == null ? null : program.run(series, rolling);
            outcomes.add(new Outcome(
                    cause, results == null ? Messages.of(TestInput.class).get("crash") : results.text(everyRow)));
        }
        return new TestInput(text(series, rolling), rolling, right, outcomes);
    }
}
