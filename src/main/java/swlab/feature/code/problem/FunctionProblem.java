package swlab.feature.code.problem;

import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.feature.code.problem.ProblemInput.Values;

/** A problem whose solution is a function of a list and one number. */
abstract class FunctionProblem extends Problem {
    FunctionProblem(String id, Form form) {
        super(id, form);
    }

    /** The oracle. It should be too plain to be wrong. */
    abstract List<Long> solve(List<Integer> values, int k);

    /** A second argument that makes a good test of these values. */
    abstract int randomParameter(Random random, List<Integer> values);

    int leastParameter() {
        return 1;
    }

    @Override
    public final List<Datum> expected(ProblemInput input) {
        Values given = (Values) input;
        return solve(given.values(), given.k()).stream()
                .<Datum>map(Datum.Whole::new)
                .toList();
    }

    @Override
    public final ProblemInput parse(String typed) {
        Values input = TypedInput.values(typed, this);
        if (!isValid(input)) {
            throw new BadInput(
                    input.k() < leastParameter()
                            ? TEXT.get("parameterTooSmall", parameter(), leastParameter())
                            : TEXT.get("windowTooLong", input.k(), input.valueCount()));
        }
        return input;
    }

    @Override
    public final String describe(ProblemInput input) {
        Values given = (Values) input;
        return given.values() + ", " + parameter() + " = " + given.k();
    }

    @Override
    public final ProblemInput random(Random random, int size) {
        List<Integer> values = TestValues.random(random, size);
        return new Values(values, randomParameter(random, values));
    }

    @Override
    public ProblemInput stress(ValuePattern pattern, int window) {
        return new Values(pattern.values(3 * window, window), window);
    }

    @Override
    public final Stream<ProblemInput> simpler(ProblemInput input) {
        List<Integer> values = ((Values) input).values();
        int k = ((Values) input).k();
        Stream<Values> shorter = TestValues.shorter(values)
                .flatMap(rest -> Stream.of(new Values(rest, k), new Values(rest, k - values.size() + rest.size())));
        Stream<Values> smallerK =
                Stream.of(1, 2, k / 2, k - 1).filter(less -> less < k).map(less -> new Values(values, less));
        Stream<Values> plainer = TestValues.plainer(
                        values.stream().map(Integer::doubleValue).toList())
                .map(plain -> new Values(plain.stream().map(Double::intValue).toList(), k));
        // A limit or a target is tied to the values, so neither gets far alone.
        Stream<Values> scaled = Stream.of(1000, 100, 10, 3, 2)
                .filter(divisor -> !parameter().equals("k") && k >= divisor)
                .map(divisor -> new Values(
                        values.stream()
                                .map(value -> Math.floorDiv(value, divisor))
                                .toList(),
                        k / divisor));
        return Stream.of(shorter, scaled, smallerK, plainer)
                .reduce(Stream.empty(), Stream::concat)
                .filter(this::isValid)
                .map(ProblemInput.class::cast);
    }

    private boolean isValid(Values input) {
        return input.valueCount() > 0
                && input.k() >= leastParameter()
                && (form() != Form.EACH_WINDOW || input.k() <= input.valueCount());
    }

    static List<Long> eachWindow(List<Integer> values, int k, ToLongFunction<List<Integer>> result) {
        return IntStream.rangeClosed(0, values.size() - k)
                .mapToObj(start -> result.applyAsLong(values.subList(start, start + k)))
                .toList();
    }
}
