package swlab.feature.code;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;

/** Finds the mistake in the catalogue that gives the same results as a solution on every test. */
final class MistakeMatcher {
    private static final int BATCH = 25;
    private static final Pattern DROPS_FRONT = Pattern.compile("popleft|pollFirst|removeFirst|\\.poll\\(|pop\\(0\\)");
    private static final Pattern DROPS_BACK = Pattern.compile("pollLast|removeLast|\\.pop\\(\\)");
    private static final Pattern STACKS = Pattern.compile("(?i)stack|agg|flip|inbox");
    private static final Pattern ANY_STRUCTURE = Pattern.compile("(?i)deque|\\.pop|\\.poll|\\.remove|head|tail|front");
    private static final Pattern FOUND_NOTHING = Pattern.compile("Index|Empty|NoSuchElement|NullPointer");

    private final LoadedCode code;
    private final Problem problem;
    private final TestRun smallest;
    /** The mistakes that gave the solution's wrong answer on some test. */
    private final Set<MistakeCandidate> seenWrong = new HashSet<>();
    /** The mistakes that broke down on some test on which the solution did not fail for lack of a value. */
    private final Set<MistakeCandidate> brokeAlone = new HashSet<>();

    MistakeMatcher(LoadedCode code, TestRun smallest) {
        this.code = code;
        this.problem = code.submission().problem();
        this.smallest = smallest;
    }

    /** The tests that were not reached are run now, for as long as a mistake still fits. */
    Judgement.@Nullable KnownMistake find(List<ProblemInput> tests, List<TestRun> done) {
        if (problem.aggregation().isEmpty()) {
            return null;
        }
        List<MistakeCandidate> fitting = new ArrayList<>(MistakeCandidate.all(problem));
        fitting.removeIf(mistake -> plausibility(mistake.mistake()) < 0 || !fits(mistake, smallest));
        List<TestRun> runs = new ArrayList<>(done);
        for (int at = 0; at < tests.size() && !fitting.isEmpty(); at++) {
            if (at == runs.size()) {
                runs.addAll(code.run(tests.subList(at, Math.min(tests.size(), at + BATCH)), CodeLimits.STEPS));
            }
            TestRun run = runs.get(at);
            fitting.removeIf(mistake -> !fits(mistake, run));
        }
        return fitting.stream()
                .filter(mistake -> seenWrong.contains(mistake)
                        || (!brokeAlone.contains(mistake)
                                && smallest.end() == TestRun.End.CRASHED
                                && plausibility(mistake.mistake()) == 2))
                .map(MistakeCandidate::mistake)
                .min(Comparator.comparingInt(mistake -> -plausibility(mistake)))
                .map(mistake -> new Judgement.KnownMistake(
                        mistake.id(), mistake.title() + ". " + mistake.explanation(), mistake.lesson()))
                .orElse(null);
    }

    /**
     * Several mistakes behave alike, and each is explained in the words of one algorithm. So a hint of that algorithm in the
     * source decides between them, and code with no sign of it is not told about it.
     */
    private int plausibility(Mistake mistake) {
        String source = code.submission().source();
        int otherwise = ANY_STRUCTURE.matcher(source).find() ? 0 : -1;
        return switch (mistake) {
            case OPPOSITE, INDICES -> 1;
            case STUCK_NAN -> pushes(smallest.input(), Double.NaN) ? 1 : -1;
            case DRIFT -> pushes(smallest.input(), Double.NaN) ? -1 : 1;
            default ->
                switch (mistake.original()) {
                    case "deque" ->
                        (DROPS_FRONT.matcher(source).find()
                                        && DROPS_BACK.matcher(source).find())
                                ? 2
                                : otherwise;
                    case "two-stack" -> STACKS.matcher(source).find() ? 2 : otherwise;
                    default -> 1;
                };
        };
    }

    /** Where a mistake finds its deque empty, one program crashes and another returns -1, so anything fits. */
    private boolean fits(MistakeCandidate mistake, TestRun run) {
        if (run.end() != TestRun.End.DONE && run.end() != TestRun.End.CRASHED) {
            return false;
        }
        // A running total has both of these faults, and a solution may have mended one of them.
        if ((mistake.mistake() == Mistake.DRIFT && pushes(run.input(), Double.NaN))
                || (mistake.mistake() == Mistake.STUCK_NAN && pushes(run.input(), 1e20))) {
            return true;
        }
        List<Double> results = mistake.results(run.input());
        if (results == null) {
            if (!FOUND_NOTHING.matcher(run.detail()).find()) {
                brokeAlone.add(mistake);
            }
            return true;
        }
        List<Datum> theirs = results.stream().<Datum>map(Datum.Real::new).toList();
        boolean same = run.end() == TestRun.End.DONE && problem.firstDifference(theirs, run.got()) < 0;
        if (same && !seenWrong.contains(mistake) && run.verdict(problem) == Verdict.WRONG) {
            seenWrong.add(mistake);
        }
        return same;
    }

    private static boolean pushes(ProblemInput input, double value) {
        return input instanceof ProblemInput.Calls given && given.calls().contains(ProblemInput.Call.push(value));
    }
}
