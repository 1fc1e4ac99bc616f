package swlab.feature.code;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.engine.mistake.MistakeRun;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.ProblemInput;
import swlab.window.Window;

/**
 * One way in which a solution could make a mistake of the catalogue.
 *
 * @param ageing what is added to each value for each place that it comes later. The catalogue's deque drops the older of
 *     two equal values, and this tiny difference makes it keep both, as many solutions do.
 */
record MistakeCandidate(MistakeRun run, double ageing) {
    static List<MistakeCandidate> all(Problem problem) {
        double ageing = problem.aggregation().equals("max") ? -1e-6 : 1e-6;
        return MistakeRun.all(problem.aggregation()).stream()
                .flatMap(run -> run.mistake().original().equals("deque")
                        ? Stream.of(new MistakeCandidate(run, 0), new MistakeCandidate(run, ageing))
                        : Stream.of(new MistakeCandidate(run, 0)))
                .toList();
    }

    Mistake mistake() {
        return run.mistake();
    }

    /** Null if it breaks down, or is left with nothing to give while the window holds values. */
    @Nullable
    List<Double> results(ProblemInput input) {
        List<Double> results = input instanceof ProblemInput.Values given
                ? run.slide(
                        IntStream.range(0, given.valueCount())
                                .mapToDouble(at -> given.values().get(at) + at * ageing)
                                .toArray(),
                        given.k())
                : serve(((ProblemInput.Calls) input).calls());
        return (results == null || ageing == 0)
                ? results
                : results.stream().map(Math::rint).toList();
    }

    private @Nullable List<Double> serve(List<ProblemInput.Call> calls) {
        Window<Double, Double> queue = run.queue();
        List<Double> results = new ArrayList<>();
        try {
            for (int at = 0; at < calls.size(); at++) {
                ProblemInput.Call call = calls.get(at);
                if (call.method() == ProblemInput.Method.PUSH) {
                    queue.push(call.value() + at * ageing);
                } else if (call.method() == ProblemInput.Method.POP) {
                    queue.pop();
                }
                Double result = queue.size() > 0 ? queue.eval() : Double.valueOf(0);
                if (result == null) {
                    return null;
                }
                if (call.method() == ProblemInput.Method.EVAL) {
                    results.add(result);
                }
            }
        } catch (NoSuchElementException brokeDown) {
            return null;
        }
        return results;
    }
}
