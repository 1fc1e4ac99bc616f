package swlab.feature.code.problem;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;

/** A queue of doubles that tells their sum. */
final class SumQueueProblem extends ClassProblem {
    SumQueueProblem() {
        super("sum-queue", Form.QUEUE);
    }

    @Override
    public String aggregation() {
        return "sum";
    }

    @Override
    public List<String> usualNames() {
        return List.of("sum", "getsum", "total", "gettotal");
    }

    @Override
    public boolean holdsDoubles() {
        return true;
    }

    @Override
    public ProblemInput example() {
        return parse("push 1, push 2, push 3, pop, push 4, pop, pop, push 5");
    }

    /** Quarters add exactly in any order, so rounding comes only from the large value, while it is held. NaN comes only in
     * longer tests, so that a running total is shown its drift first. */
    @Override
    List<Double> randomValues(Random random, int size) {
        double unit = random.nextBoolean() ? 1 : 0.25;
        List<Double> values = new ArrayList<>(super.randomValues(random, size));
        values.replaceAll(value -> value * unit);
        if (random.nextInt(3) == 0) {
            values.set(random.nextInt(size), (size < 5 || random.nextBoolean()) ? 1e20 : Double.NaN);
        }
        return values;
    }

    /** The order of the additions is the solution's own choice, and it changes the last digits. */
    @Override
    public boolean accepts(Datum expected, Datum got) {
        return expected.agreesWith(got)
                || (Double.isFinite(expected.number())
                        && Math.abs(expected.number() - got.number()) <= 1e-12 * Math.abs(expected.number()));
    }

    @Override
    double eval(Collection<Double> held) {
        return held.stream().mapToDouble(Double::doubleValue).sum();
    }
}
