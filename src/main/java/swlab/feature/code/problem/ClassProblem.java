package swlab.feature.code.problem;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.feature.code.problem.ProblemInput.Call;
import swlab.feature.code.problem.ProblemInput.Calls;
import swlab.feature.code.problem.ProblemInput.Method;

/** A problem whose solution is a class with push, pop and eval. */
abstract class ClassProblem extends Problem {
    ClassProblem(String id, Form form) {
        super(id, form);
    }

    /** The oracle: what eval gives when these values are held, oldest first. */
    abstract double eval(Collection<Double> held);

    List<Double> randomValues(Random random, int size) {
        return TestValues.random(random, size).stream()
                .map(Integer::doubleValue)
                .toList();
    }

    @Override
    public ProblemInput example() {
        return parse("push 3, push 1, push 4, pop, push 2, pop, pop, push 5");
    }

    @Override
    public final List<Datum> expected(ProblemInput input) {
        Deque<Double> held = new ArrayDeque<>();
        List<Datum> results = new ArrayList<>();
        for (Call call : ((Calls) input).calls()) {
            switch (call.method()) {
                case PUSH -> held.addLast(call.value());
                case EVAL -> results.add(datum(eval(held)));
                case POP -> {
                    double left = form() == Form.STACK ? held.removeLast() : held.removeFirst();
                    if (popAnswers()) {
                        results.add(datum(left));
                    }
                }
            }
        }
        return results;
    }

    @Override
    public final ProblemInput parse(String typed) {
        List<Call> written = TypedInput.calls(typed, this);
        int bad = firstOnEmpty(written);
        if (bad >= 0) {
            throw new BadInput(TEXT.get("onEmpty", bad + 1, written.get(bad).text()));
        }
        return Calls.of(written);
    }

    @Override
    public final String describe(ProblemInput input) {
        return ((Calls) input).written().stream().map(Call::text).collect(Collectors.joining(", "));
    }

    /** One test in four asks only now and then, because an eval that tidies up can hide a fault in pop. */
    @Override
    public final ProblemInput random(Random random, int size) {
        double pops = 0.2 + 0.4 * random.nextDouble();
        boolean seldom = random.nextInt(4) == 0;
        List<Call> calls = new ArrayList<>();
        int held = 0;
        for (double value : randomValues(random, size)) {
            for (; held > 0 && random.nextDouble() < pops; held--) {
                calls.add(Call.POP);
            }
            calls.add(Call.push(value));
            held++;
            if (seldom && random.nextInt(4) == 0) {
                calls.add(Call.EVAL);
            }
        }
        for (int left = 1 + random.nextInt(held); held > left; held--) {
            calls.add(Call.POP);
        }
        if (seldom) {
            calls.add(Call.EVAL);
        }
        return Calls.of(calls);
    }

    @Override
    public final ProblemInput stress(ValuePattern pattern, int window) {
        List<Call> calls = new ArrayList<>();
        List<Integer> values = pattern.values(3 * window, window);
        for (int i = 0; i < values.size(); i++) {
            if (i >= window) {
                calls.add(Call.POP);
            }
            calls.add(Call.push(values.get(i)));
        }
        return Calls.evalAfterEach(calls);
    }

    @Override
    public final Stream<ProblemInput> simpler(ProblemInput input) {
        List<Call> calls = ((Calls) input).written();
        List<Double> pushed = calls.stream()
                .filter(call -> call.method() == Method.PUSH)
                .map(Call::value)
                .toList();
        Stream<List<Call>> plainer = TestValues.plainer(pushed).map(plain -> {
            Iterator<Double> next = plain.iterator();
            return calls.stream()
                    .map(call -> call.method() == Method.PUSH ? Call.push(next.next()) : call)
                    .toList();
        });
        return Stream.concat(Stream.concat(TestValues.shorter(calls), withoutAPushAndAPop(calls)), plainer)
                .filter(candidate -> firstOnEmpty(candidate) < 0)
                .map(Calls::of);
    }

    private static Stream<List<Call>> withoutAPushAndAPop(List<Call> calls) {
        return places(calls, Method.PUSH)
                .flatMap(push -> places(calls, Method.POP)
                        .filter(pop -> pop > push)
                        .limit(3)
                        .map(pop -> {
                            List<Call> rest = new ArrayList<>(calls);
                            rest.remove((int) pop);
                            rest.remove((int) push);
                            return rest;
                        }))
                .filter(rest -> !rest.isEmpty());
    }

    private static Stream<Integer> places(List<Call> calls, Method method) {
        return IntStream.range(0, calls.size())
                .filter(at -> calls.get(at).method() == method)
                .boxed();
    }

    /** The place of the first pop or eval that finds nothing, or -1. */
    private static int firstOnEmpty(List<Call> calls) {
        int held = 0;
        for (int at = 0; at < calls.size(); at++) {
            Method method = calls.get(at).method();
            if (method != Method.PUSH && held == 0) {
                return at;
            }
            held += method == Method.PUSH ? 1 : method == Method.POP ? -1 : 0;
        }
        return -1;
    }

    private Datum datum(double value) {
        return holdsDoubles() ? new Datum.Real(value) : new Datum.Whole((long) value);
    }
}
