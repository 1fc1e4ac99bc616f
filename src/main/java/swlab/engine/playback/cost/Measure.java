package swlab.engine.playback.cost;

import java.util.List;
import java.util.stream.Stream;
import swlab.engine.playback.Costs;
import swlab.engine.playback.Counts;
import swlab.engine.playback.Run;
import swlab.engine.text.Messages;

/** Something that a lane counts for every operation. */
public enum Measure {
    COMBINES,
    COMPARISONS,
    EVALS,
    COPIES,
    CELLS;

    /** The count of the last operation done, the greatest so far, and the mean so far. */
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

    public Reading after(Costs costs, int done) {
        Counts counts = of(costs);
        return new Reading(counts.get(done), counts.max(1, done), done == 0 ? 0 : (double) counts.total(done) / done);
    }

    /** The measures worth a row: a lane that never compares has no row of zeros for it. */
    public static List<Measure> shown(Run<?> track, int operations) {
        Measure work = track.algorithm().compares() ? COMPARISONS : COMBINES;
        return Stream.of(values())
                .filter(measure -> measure == work
                        || measure == COPIES
                        || measure == CELLS
                        || measure.of(track.costs()).total(operations) > 0)
                .toList();
    }

    private Counts of(Costs costs) {
        return switch (this) {
            case COMBINES -> costs.combines();
            case COMPARISONS -> costs.comparisons();
            case EVALS -> costs.evals();
            case COPIES -> costs.copies();
            case CELLS -> costs.cells();
        };
    }
}
