package swlab.engine.formula;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.formula.Finding.Verdict;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;

/** Searches for small counterexamples: first all simple cases, then random ones, always the same. It proves nothing. */
public final class LawChecker {
    public static final int TRIES = 2_000;
    private static final Messages TEXT = Messages.of(LawChecker.class);
    private static final List<Double> SIMPLE = List.of(1.0, 2.0, 3.0, 0.0, -1.0);
    private static final List<Double> TENTHS = List.of(0.1, 0.2, 0.3);

    private static final int WIDEST_RANGE = 1_000;
    private static final int QUICK_TRIES = 32;

    private record Outcome(Verdict verdict, Law.Equation equation) {}

    private final FormulaAggregation op;
    private final Law law;
    /** The large constants in the formulas. A cap or a threshold can hide a fault until the values are that large. */
    private final double[] scales;

    private LawChecker(FormulaAggregation op, Law law) {
        this.op = op;
        this.law = law;
        Definition definition = op.definition();
        this.scales = Stream.of(definition.empty, definition.unit, definition.combine, definition.inverse)
                .flatMap(List::stream)
                .flatMapToDouble(Term::constants)
                .map(Math::abs)
                .filter(number -> number >= WIDEST_RANGE
                        && Double.isFinite(op.numbers().of(2 * number).asDouble()))
                .distinct()
                .toArray();
    }

    /** The inverse is checked only if there is one. Throws {@link CancellationException} if the thread is interrupted. */
    public static List<Finding> check(FormulaAggregation op) {
        return Stream.of(Law.values())
                .filter(law -> law != Law.INVERSE || law.isExpectedOf(op))
                .map(law -> new LawChecker(op, law).search())
                .toList();
    }

    /** Whether the first few tries already break a law: quick enough to ask whenever formulas are run. */
    static boolean breaksAtOnce(FormulaAggregation op, Law law) {
        LawChecker checker = new LawChecker(op, law);
        Random random = new Random(1);
        return Stream.concat(
                        IntStream.range(0, SIMPLE.size()).mapToObj(attempt -> checker.candidate(attempt, random)),
                        Stream.generate(() -> checker.scaled(random))
                                .limit(checker.scales.length > 0 ? QUICK_TRIES : 0))
                .anyMatch(runs -> checker.judge(runs).verdict() == Verdict.BROKEN);
    }

    private Finding search() {
        Random random = new Random(1);
        Finding found = new Finding(law, Verdict.NO_COUNTEREXAMPLE, TRIES, List.of(), "");
        for (int attempt = 0; attempt < TRIES; attempt++) {
            Cancellation.check();
            List<List<Double>> runs = candidate(attempt, random);
            Verdict verdict = judge(runs).verdict();
            if (verdict == Verdict.BROKEN) {
                return finding(shrink(runs, verdict), attempt + 1);
            }
            if (verdict.compareTo(found.verdict()) > 0) {
                found = finding(runs.stream().allMatch(run -> run.size() == 1) ? runs : shrink(runs, verdict), TRIES);
            }
        }
        return found;
    }

    private List<List<Double>> candidate(int attempt, Random random) {
        int rest = attempt;
        for (List<Double> pool : List.of(SIMPLE, TENTHS)) {
            int cases = (int) Math.pow(pool.size(), law.operands);
            if (rest < cases) {
                // Counts in base pool.size(), offset so that the first case is 1, 2, 3 and not 1, 1, 1.
                int code = rest;
                return IntStream.range(0, law.operands)
                        .mapToObj(i -> List.of(pool.get((i + code / (int) Math.pow(pool.size(), i)) % pool.size())))
                        .toList();
            }
            rest -= cases;
        }
        if (scales.length > 0 && attempt % 8 == 7) {
            return scaled(random);
        }
        int range = attempt % 8 < 2 ? WIDEST_RANGE : attempt % 8 < 4 ? 100 : 10;
        double divisor = attempt % 3 == 0 ? 10 : 1;
        int least = attempt % 2 == 0 ? -range : 1;
        return Stream.generate(() -> random.ints(1 + random.nextInt(3), least, range + 1)
                        .mapToObj(n -> n / divisor)
                        .toList())
                .limit(law.operands)
                .toList();
    }

    private List<List<Double>> scaled(Random random) {
        BigDecimal scale = BigDecimal.valueOf(scales[random.nextInt(scales.length)]);
        return Stream.generate(() -> List.of(scale.multiply(BigDecimal.valueOf(random.nextInt(-20, 21), 1))
                        .doubleValue()))
                .limit(law.operands)
                .toList();
    }

    private Outcome judge(List<List<Double>> runs) {
        List<Grouping> operands = new ArrayList<>();
        int arrival = 1;
        for (List<Double> run : runs) {
            operands.add(Grouping.run(run, arrival));
            arrival += run.size();
        }
        int next = arrival;
        return law.equations(operands).stream()
                .map(equation -> new Outcome(
                        equation.right().stream()
                                .map(right -> compare(equation.left(), right, next))
                                .min(Comparator.naturalOrder())
                                .orElseThrow(),
                        equation))
                .max(Comparator.comparing(Outcome::verdict))
                .orElseThrow();
    }

    /**
     * Fields may differ as long as the results agree, now and after one more value. Only the deque compares the fields
     * themselves.
     */
    private Verdict compare(Grouping left, Grouping right, int nextArrival) {
        double[] leftFields = left.inFloats(op).numbers;
        double[] rightFields = right.inFloats(op).numbers;
        if (IntStream.range(0, leftFields.length)
                .allMatch(i -> Double.compare(leftFields[i] + 0.0, rightFields[i] + 0.0) == 0)) {
            return Verdict.NO_COUNTEREXAMPLE;
        }
        List<PreciseNumber> one = left.precisely(op.definition());
        List<PreciseNumber> other = right.precisely(op.definition());
        boolean agree = IntStream.range(0, one.size()).allMatch(i -> PreciseNumber.agree(one.get(i), other.get(i)));
        if (law == Law.SELECTIVITY) {
            return verdict(agree, Stream.concat(one.stream(), other.stream()));
        }
        Verdict worst = compareResults(left, right);
        for (int i = 0; i < SIMPLE.size() && worst != Verdict.BROKEN; i++) {
            Grouping before = new Grouping.Unit(0, SIMPLE.get(i));
            Grouping after = new Grouping.Unit(nextArrival, SIMPLE.get(i));
            worst = Collections.max(List.of(
                    worst,
                    compareResults(left.then(after), right.then(after)),
                    compareResults(before.then(left), before.then(right))));
        }
        return agree && worst == Verdict.BROKEN ? Verdict.ROUNDING : worst;
    }

    private Verdict compareResults(Grouping left, Grouping right) {
        if (Objects.equals(op.finalize(left.inFloats(op)), op.finalize(right.inFloats(op)))) {
            return Verdict.NO_COUNTEREXAMPLE;
        }
        Definition definition = op.definition();
        PreciseNumber one = PreciseNumber.result(definition.result, left.precisely(definition));
        PreciseNumber other = PreciseNumber.result(definition.result, right.precisely(definition));
        Verdict verdict = verdict(
                PreciseNumber.agree(one, other), Stream.concat(Stream.ofNullable(one), Stream.ofNullable(other)));
        // 32-bit floats overflow long before the precise numbers do.
        return verdict == Verdict.ROUNDING && isFinite(left) != isFinite(right) ? Verdict.OVERFLOW : verdict;
    }

    /** Judges two sides that differ in floats. */
    private static Verdict verdict(boolean agreePrecisely, Stream<PreciseNumber> numbers) {
        return agreePrecisely
                ? Verdict.ROUNDING
                : numbers.anyMatch(PreciseNumber::overflowed) ? Verdict.OVERFLOW : Verdict.BROKEN;
    }

    private boolean isFinite(Grouping side) {
        return Arrays.stream(side.inFloats(op).numbers).allMatch(Double::isFinite);
    }

    /** Makes a counterexample simpler, by dropping and replacing values for as long as the verdict stays the same. */
    private List<List<Double>> shrink(List<List<Double>> runs, Verdict verdict) {
        for (int r = 0; r < runs.size(); r++) {
            for (List<Double> simpler : simplifications(runs.get(r))) {
                List<List<Double>> smaller = new ArrayList<>(runs);
                smaller.set(r, simpler);
                if (judge(smaller).verdict() == verdict) {
                    return shrink(smaller, verdict);
                }
            }
        }
        return List.copyOf(runs);
    }

    private static List<List<Double>> simplifications(List<Double> run) {
        List<List<Double>> simpler = new ArrayList<>();
        for (int i = 0; i < run.size(); i++) {
            List<Double> without = new ArrayList<>(run);
            double value = without.remove(i);
            if (!without.isEmpty()) {
                simpler.add(0, without);
            }
            for (double plain : SIMPLE.contains(value) ? List.<Double>of() : SIMPLE) {
                List<Double> swapped = new ArrayList<>(run);
                swapped.set(i, plain);
                simpler.add(swapped);
            }
        }
        return simpler;
    }

    private Finding finding(List<List<Double>> runs, int tries) {
        Outcome outcome = judge(runs);
        Object[] sides = Stream.concat(Stream.of(outcome.equation().left()), outcome.equation().right().stream())
                .flatMap(side -> Stream.of(side.text(op), op.show(side.inFloats(op))))
                .toArray();
        String key = law == Law.SELECTIVITY
                ? "neither"
                : outcome.equation().right().get(0) instanceof Grouping.Pair ? "differs" : "changes";
        return new Finding(law, outcome.verdict(), tries, runs, TEXT.get("evidence." + key, sides));
    }
}
