package swlab.engine.playback.cost;

import java.util.List;
import java.util.stream.Stream;
import swlab.engine.playback.Costs;
import swlab.engine.playback.Counts;
import swlab.engine.playback.Run;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;

/** Something that a lane counts for every operation. */
public enum Measure {
    COMBINES,
    COMPARISONS,
    EVALS,
    /** All three together, as Compare counts them. */
    WORK,
    COPIES,
    CELLS;

    /** The count of the last operation done, the greatest so far, and the mean so far: per value pushed, or for cells per operation. */
    public record Reading(int now, int worst, double mean) {
        public String meanText() {
            return mean < 1000
                    ? String.format(Messages.language(), mean < 100 ? "%.2f" : "%.1f", mean)
                    : Messages.count(Math.round(mean));
        }
    }

    public String title() {
        return Messages.of(Measure.class).get("measure." + name());
    }

    public String about() {
        return Messages.of(Measure.class).get("measure." + name() + ".about");
    }

    public Reading after(Costs costs, Operations operations, int done) {
        List<Counts> parts = of(costs);
        long total = parts.stream().mapToLong(counts -> counts.total(done)).sum();
        int shares = this == CELLS ? done : operations.end(done);
        return new Reading(
                parts.stream().mapToInt(counts -> counts.get(done)).sum(),
                parts.stream().mapToInt(counts -> counts.max(1, done)).max().orElseThrow(),
                shares == 0 ? 0 : (double) total / shares);
    }

    /** The measures worth a row: a lane has no row of zeros, and no total of a single kind of work. */
    public static List<Measure> shown(Run<?> run, int operations) {
        Measure own = run.algorithm().compares() ? COMPARISONS : COMBINES;
        List<Measure> kinds = Stream.of(COMBINES, COMPARISONS, EVALS)
                .filter(measure ->
                        measure == own || measure.of(run.costs()).get(0).total(operations) > 0)
                .toList();
        return Stream.of(values())
                .filter(measure -> kinds.contains(measure)
                        || measure == COPIES
                        || measure == CELLS
                        || (measure == WORK && kinds.size() > 1))
                .toList();
    }

    private List<Counts> of(Costs costs) {
        return switch (this) {
            case WORK -> List.of(costs.combines(), costs.comparisons(), costs.rowEvals());
            case COMBINES -> List.of(costs.combines());
            case COMPARISONS -> List.of(costs.comparisons());
            case EVALS -> List.of(costs.rowEvals());
            case COPIES -> List.of(costs.copies());
            case CELLS -> List.of(costs.cells());
        };
    }
}
