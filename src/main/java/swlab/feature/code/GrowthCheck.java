package swlab.feature.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.problem.ValuePattern;

/** Counts a solution's work for each value on ever larger windows, and checks its results there too. */
final class GrowthCheck {
    private static final List<Integer> TESTED = List.of(8, 32, 128, 512);
    private static final List<Integer> CHARTED = List.of(8, 16, 32, 64, 128, 256, 512);
    private static final int SHOWN = 4;
    private static final Map<List<Object>, List<Double>> MODEL_WORK = new ConcurrentHashMap<>();

    private final Problem problem;
    private final LoadedCode code;
    private final NavigableMap<Integer, TestRun> measured = new TreeMap<>();
    private @Nullable TestRun failure;
    private @Nullable ValuePattern hurts;
    private int runs;

    GrowthCheck(Problem problem, LoadedCode code) {
        this.problem = problem;
        this.code = code;
        for (ValuePattern pattern : ValuePattern.values()) {
            if (failure == null && hurts == null) {
                test(pattern);
            }
        }
    }

    /** A long input on which the solution was not right. */
    @Nullable
    TestRun failure() {
        return failure;
    }

    int runs() {
        return runs;
    }

    /** Null if the work grows slowly enough. */
    Judgement.@Nullable Growth growth() {
        ValuePattern pattern = hurts;
        if (pattern == null) {
            return null;
        }
        List<Double> model = MODEL_WORK.get(List.of(problem, code.submission().language(), pattern));
        for (int window : CHARTED) {
            if (window < measured.lastKey() && !measured.containsKey(window) && code.isAlive()) {
                measure(pattern, window);
            }
        }
        if (model == null) {
            model = modelWork(code.submission().language(), pattern);
        }
        List<Judgement.Work> points = new ArrayList<>();
        for (int window : measured.keySet()) {
            points.add(new Judgement.Work(window, work(window), model.get(CHARTED.indexOf(window))));
        }
        return new Judgement.Growth(
                pattern.title(),
                problem.stress(pattern, SHOWN),
                measured.lastEntry().getValue().busiestLine(),
                points);
    }

    private void test(ValuePattern pattern) {
        measured.clear();
        for (int window : TESTED) {
            TestRun run = measure(pattern, window);
            Verdict verdict = run.verdict(problem);
            if (verdict != Verdict.RIGHT) {
                // Running out of steps is no surprise when the work was already growing.
                boolean grew = measured.size() > 1 && work(window / 4) > 2 * work(window / 16);
                if (verdict == Verdict.STOPPED && grew) {
                    hurts = pattern;
                } else {
                    failure = run;
                }
                return;
            }
            if (measured.size() >= 3 && growsAt(window)) {
                hurts = pattern;
                return;
            }
        }
    }

    /**
     * When the window grows fourfold twice, a logarithm rises by the same amount each time, a square root by twice as much
     * the second time, and a straight line by four times. Before the largest window, only a steep rise decides.
     */
    private boolean growsAt(int window) {
        double before = work(window / 4) - work(window / 16);
        double rise = work(window) - work(window / 4);
        return window == TESTED.get(TESTED.size() - 1)
                ? (rise > 1.7 * before && rise > Math.max(3, 0.3 * work(window / 4)))
                : (rise > 3 * before && before > 0 && rise > 200);
    }

    private TestRun measure(ValuePattern pattern, int window) {
        runs++;
        TestRun run = code.run(List.of(problem.stress(pattern, window)), CodeLimits.GROWTH_STEPS)
                .get(0);
        if (run.end() == TestRun.End.DONE) {
            measured.put(window, run);
        }
        return run;
    }

    private double work(int window) {
        return perValue(requireNonNull(measured.get(window)));
    }

    private static double perValue(TestRun run) {
        return (double) run.work() / run.input().valueCount();
    }

    /** Closes the solution first, so that the model can have its warm child. */
    private List<Double> modelWork(Language language, ValuePattern pattern) {
        code.close();
        List<ProblemInput> inputs =
                CHARTED.stream().map(window -> problem.stress(pattern, window)).toList();
        try (LoadedCode model = new LoadedCode(Submission.starter(problem, language, Problem.Starter.MODEL))) {
            List<Double> work = model.run(inputs, CodeLimits.GROWTH_STEPS).stream()
                    .map(GrowthCheck::perValue)
                    .toList();
            MODEL_WORK.put(List.of(problem, language, pattern), work);
            return work;
        }
    }
}
