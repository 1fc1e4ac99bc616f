package swlab.engine.playback.cost;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;

/**
 * Several algorithms on the same input while the window grows. Every figure is counted in a real run.
 *
 * @param settings gives the aggregation and the number type
 * @param values how many arrive once the window is full
 * @param budget the additions' worth of work after which one run is stopped
 */
public record Race(
        Scenario settings,
        List<Algorithm> algorithms,
        HardInput input,
        List<Integer> windows,
        int values,
        long budget) {
    public static final List<Integer> WINDOWS = List.of(4, 10, 100, 1_000, 10_000, 100_000);

    /** Twice the largest window, so that it too flips twice. */
    public static final int VALUES = 200_000;

    /** Enough to recompute a window of 1,000 after every value. */
    private static final long BUDGET = 200_000_000;

    public Race {
        algorithms = List.copyOf(algorithms);
        windows = List.copyOf(windows);
    }

    public Race(Scenario settings, List<Algorithm> algorithms, HardInput input) {
        this(settings, algorithms, input, WINDOWS, VALUES, BUDGET);
    }

    public int heats() {
        return algorithms.size() * windows.size();
    }

    /**
     * Hands over each heat as it ends. Those that need more than a tenth of the budget are run last, so that they do not
     * hold up the rest. Throws CancellationException if the thread is interrupted.
     */
    public void run(Consumer<RaceResult> ended) {
        LabAggregation<?> aggregation = settings.createAggregation();
        algorithms.forEach(algorithm -> algorithm.requireFit(aggregation));
        List<RaceResult> slow = new ArrayList<>();
        for (int window : windows) {
            run(window, algorithms, budget / 10, heat -> {
                if (heat.end() == RaceResult.End.STOPPED) {
                    slow.add(heat);
                } else {
                    ended.accept(heat);
                }
            });
        }
        slow.forEach(heat -> run(heat.window(), List.of(heat.algorithm()), budget, ended));
    }

    private void run(int window, List<Algorithm> runners, long limit, Consumer<RaceResult> ended) {
        Cancellation.check();
        LabAggregation<?> aggregation = settings.createAggregation();
        Operations operations;
        try {
            operations = Operations.of(input.script(settings, window, window + values));
        } catch (BadInput refusal) {
            runners.forEach(algorithm ->
                    ended.accept(new RaceResult(algorithm, window, RaceResult.End.REFUSED, 0, 0, refusal.reason())));
            return;
        }
        runners.forEach(algorithm -> ended.accept(RaceResult.run(algorithm, aggregation, operations, window, limit)));
    }
}
