package swlab.engine.playback.stage;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.playback.Run;
import swlab.engine.scenario.Operation;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;

/** One bar of the timeline: the costliest push or pop and the costliest counted eval from one operation to another. */
record CostBar(int from, int to, int work, int eval, boolean flip, String tooltip) {
    private static final Messages TEXT = Messages.of(CostBar.class);

    private record Drawn(Locale language, List<CostBar> bars) {}

    /** The timeline is drawn at every step, and its bars do not change. */
    private static final Map<Run<?>, Drawn> LAST_DRAWN = new WeakHashMap<>();

    static synchronized List<CostBar> of(Run<?> run, Operations operations, int bars) {
        Drawn drawn = LAST_DRAWN.get(run);
        if (drawn == null || drawn.bars().size() != bars || !drawn.language().equals(Messages.language())) {
            long count = operations.count();
            drawn = new Drawn(
                    Messages.language(),
                    IntStream.range(0, bars)
                            .mapToObj(bar -> between(
                                    run, operations, (int) (bar * count / bars) + 1, (int) ((bar + 1) * count / bars)))
                            .toList());
            LAST_DRAWN.put(run, drawn);
        }
        return drawn.bars();
    }

    private static CostBar between(Run<?> run, Operations operations, int from, int to) {
        int work = run.costs().worstWork(from, to);
        int eval = run.costs().rowEvals().max(from, to);
        String cost = run.algorithm().work(work);
        Operation operation = operations.get(from);
        String tooltip = from == to
                ? TEXT.get(
                        operation.automatic() ? "timeline.room" : "timeline.one",
                        Messages.count(from),
                        operation.verb() + " " + AggregateFormatter.brief(operation.element()),
                        cost,
                        Messages.count(eval))
                : TEXT.get("timeline.many", Messages.count(from), Messages.count(to), cost, Messages.count(eval));
        return new CostBar(from, to, work, eval, run.costs().hasFlip(from, to), tooltip);
    }
}
