package swlab.feature.code;

import java.util.List;
import java.util.Locale;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.wire.WireMessage;

/**
 * What a solution did on one input.
 *
 * @param line where it ended early, or 0
 * @param work the lines run, and the values that library calls walked over
 * @param busiestLine the line with the most work
 */
record TestRun(ProblemInput input, End end, int line, String detail, List<Datum> got, long work, int busiestLine) {
    private static final Messages TEXT = Messages.of(TestRun.class);

    enum End {
        DONE(Verdict.RIGHT),
        CRASHED(Verdict.CRASHED),
        MODULE(Verdict.CRASHED),
        DEPTH(Verdict.CRASHED),
        EXIT(Verdict.CRASHED),
        /** The process ended without a word. */
        DIED(Verdict.CRASHED),
        STEPS(Verdict.STOPPED),
        MEMORY(Verdict.STOPPED),
        OUTPUT(Verdict.STOPPED),
        TIME(Verdict.STOPPED),
        /** The recording is full. */
        LENGTH(Verdict.STOPPED);

        final Verdict verdict;

        End(Verdict verdict) {
            this.verdict = verdict;
        }
    }

    static TestRun of(ProblemInput input, WireMessage answer) {
        return new TestRun(
                input,
                End.valueOf(answer.text("end").toUpperCase(Locale.ROOT)),
                (int) answer.number("line"),
                answer.text("detail"),
                data(answer.list("got")),
                answer.number("work"),
                (int) answer.number("busiest"));
    }

    static List<Datum> data(List<?> items) {
        return items.stream().map(TestRun::datum).toList();
    }

    static Datum datum(Object item) {
        if (item instanceof Double real) {
            return new Datum.Real(real);
        }
        if (item instanceof Number whole) {
            return new Datum.Whole(whole.longValue());
        }
        return item instanceof List<?> id ? new Datum.Ref((Integer) id.get(0)) : new Datum.Word((String) item);
    }

    /** Right here means only that this one test passed. */
    Verdict verdict(Problem problem) {
        return (end == End.DONE && problem.firstDifference(problem.expected(input), got) >= 0)
                ? Verdict.WRONG
                : end.verdict;
    }

    /** Why it ended early, in sentences. */
    String reason() {
        String key = "end." + end.name().toLowerCase(Locale.ROOT);
        return switch (end) {
            case DONE -> "";
            case STEPS -> TEXT.get(key, Messages.count(work));
            case LENGTH -> TEXT.get(key, Messages.count(CodeLimits.RECORDED_STEPS));
            default -> TEXT.get(key, detail);
        };
    }
}
