package swlab.feature.code;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;

/** Tests a solution against the oracle, and cuts a failing input down as far as it will go. */
final class Examiner {
    private static final Messages TEXT = Messages.of(Examiner.class);
    private static final int TESTS = 600;
    private static final int BATCH = 50;
    /** A run that is stopped takes its whole allowance, so only a few of them are spent on cutting. */
    private static final int STOPPED_RUNS = 6;

    private static final int VALUES_TO_TRY = 300_000;
    /** Large numbers that can only be counted down one by one would keep the user waiting. */
    private static final int MOST_CUTS = 200;
    /** Code that is first stopped on a longer input than this has passed hundreds of tests. */
    private static final int SHORT_INPUT = 12;

    private final Problem problem;
    private final LoadedCode code;

    Examiner(Problem problem, LoadedCode code) {
        this.problem = problem;
        this.code = code;
    }

    /** The same tests every time, short ones first. */
    static List<ProblemInput> tests(Problem problem) {
        Random random = new Random(1);
        List<ProblemInput> tests = new ArrayList<>();
        for (int test = 0; test < TESTS; test++) {
            tests.add(problem.random(random, test < 500 ? 1 + test / 50 : 11 + (test - 500) / 4));
        }
        tests.add(problem.example());
        return tests.stream().distinct().toList();
    }

    Judgement judge() {
        List<ProblemInput> tests = tests(problem);
        List<TestRun> runs = new ArrayList<>();
        for (int at = 0; at < tests.size(); at++) {
            if (at == runs.size()) {
                runs.addAll(code.run(tests.subList(at, Math.min(tests.size(), at + 2 * BATCH)), CodeLimits.STEPS));
            }
            TestRun run = runs.get(at);
            if (run.verdict(problem) != Verdict.RIGHT) {
                TestRun smallest = smallest(run);
                return failed(smallest, new MistakeMatcher(code, smallest).find(tests, runs));
            }
        }
        GrowthCheck growth = new GrowthCheck(problem, code);
        TestRun failure = growth.failure();
        if (failure != null) {
            return failed(smallest(failure), null);
        }
        Judgement.Growth slow = growth.growth();
        if (slow == null) {
            String message = TEXT.get("right.message", Messages.count(tests.size() + growth.runs()));
            return new Judgement(Verdict.RIGHT, TEXT.get("right"), noted(message), 0, null, null, null);
        }
        Judgement.Work first = slow.points().get(0);
        Judgement.Work last = slow.points().get(slow.points().size() - 1);
        String message = TEXT.get(
                "slow.message",
                slow.pattern(),
                Messages.count(Math.round(first.yours())),
                first.window(),
                Messages.count(Math.round(last.yours())),
                last.window(),
                Messages.count(Math.round(last.model())),
                slow.line());
        return new Judgement(Verdict.SLOW, TEXT.get("slow"), noted(message), 0, null, null, slow);
    }

    private Judgement failed(TestRun run, Judgement.@Nullable KnownMistake mistake) {
        Verdict verdict = run.verdict(problem);
        List<Datum> expected = problem.expected(run.input());
        String input = shorten(problem.describe(run.input()));
        String message = run.reason();
        if (verdict == Verdict.WRONG) {
            int at = problem.firstDifference(expected, run.got());
            message = problem.form().isClass()
                    ? TEXT.get(
                            "wrong.class",
                            run.got().get(at).text(),
                            expected.get(at).text(),
                            code.nameOf(methodThatGives(at, (ProblemInput.Calls) run.input())))
                    : TEXT.get("wrong.function", shorten(describe(run.got())), shorten(problem.describe(expected)));
        }
        if (verdict == Verdict.WRONG && isNothing(run.got())) {
            message += " " + TEXT.get("wrong.nothing");
        } else if (run.end() == TestRun.End.STEPS && run.input().valueCount() > SHORT_INPUT) {
            message = TEXT.get("end.steps.long", Messages.count(run.work()));
        }
        String headline = TEXT.get(verdict.id() + (run.line() > 0 ? ".at" : ".on"), input, run.line());
        return new Judgement(
                verdict,
                headline,
                problem.form().isClass() ? message : noted(message),
                run.line(),
                new Judgement.Counterexample(run.input(), expected, run.got()),
                mistake,
                null);
    }

    private String describe(List<Datum> got) {
        return isNothing(got) ? got.get(0).text() : problem.describe(got);
    }

    private ProblemInput.Method methodThatGives(int result, ProblemInput.Calls input) {
        return input.calls().stream()
                .map(ProblemInput.Call::method)
                .filter(method -> method == ProblemInput.Method.EVAL
                        || (method == ProblemInput.Method.POP && problem.popAnswers()))
                .toList()
                .get(result);
    }

    private static boolean isNothing(List<Datum> got) {
        return got.size() == 1 && got.get(0) instanceof Datum.Word word && word.isNull();
    }

    private String noted(String message) {
        return (message + " " + code.scopeNote()).strip();
    }

    private static String shorten(String text) {
        return text.length() <= 120 ? text : text.substring(0, 70) + " … " + text.substring(text.length() - 30);
    }

    /** Takes the first simpler input that fails in the same way, until there is none. */
    private TestRun smallest(TestRun failure) {
        Verdict verdict = failure.verdict(problem);
        TestRun best = failure;
        Set<ProblemInput> tried = new HashSet<>();
        Iterator<ProblemInput> candidates = problem.simpler(best.input()).iterator();
        List<ProblemInput> batch = new ArrayList<>();
        int stopped = 0;
        int values = 0;
        int cuts = 0;
        while (code.isAlive() && stopped < STOPPED_RUNS && values < VALUES_TO_TRY && cuts < MOST_CUTS) {
            while (batch.size() < (best.input().valueCount() > BATCH ? 1 : BATCH) && candidates.hasNext()) {
                ProblemInput candidate = candidates.next();
                if (!tried.contains(candidate)) {
                    batch.add(candidate);
                }
            }
            if (batch.isEmpty()) {
                break;
            }
            List<TestRun> runs = code.run(batch, CodeLimits.STEPS);
            batch.subList(0, runs.size()).clear();
            stopped += runs.get(runs.size() - 1).end().verdict == Verdict.STOPPED ? 1 : 0;
            for (TestRun run : runs) {
                tried.add(run.input());
                values += run.input().valueCount();
                if (run.verdict(problem) == verdict) {
                    best = run;
                    cuts++;
                    candidates = problem.simpler(best.input()).iterator();
                    batch.clear();
                    break;
                }
            }
        }
        return best;
    }
}
