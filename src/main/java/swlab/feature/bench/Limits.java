package swlab.feature.bench;

import java.util.Collections;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;

/** Refuses a plan that cannot be run, before anything starts. */
public final class Limits {
    static final long YOUNG_BYTES = 128L << 20;

    private static final Messages TEXT = Messages.of(Limits.class);
    private static final int MOST_WINDOWS = 12;
    private static final long MOST_COMBINES = 5_000_000_000L;
    /** Two step arrays, the reference to the value, its number, and the temporaries of generating and checking. */
    private static final int BYTES_PER_ELEMENT = 2 * 12 + 8 + 8 + 8;
    /** A tree has up to four nodes a value, and twice that while it grows. */
    private static final int CELLS_PER_VALUE = 6;

    private Limits() {}

    public static void check(Plan plan) {
        check(plan, Machine.memory());
    }

    static void check(Plan plan, long memory) {
        refuseIf(plan.algorithms().isEmpty(), "noAlgorithm");
        refuseIf(plan.types().isEmpty(), "noType");
        refuseIf(plan.windows().isEmpty() || plan.windows().size() > MOST_WINDOWS, "windowCount", MOST_WINDOWS);
        int window = Collections.max(plan.windows());
        String size = Messages.count(window);
        String length = Messages.count(plan.elements());
        refuseIf(window >= plan.elements(), "neverFull", size, length);
        for (ValueType type : plan.types()) {
            refuseIf(!plan.aggregate().selects() && !type.adds(), "noSum", type.title());
            plan.algorithms().forEach(algorithm -> checkFit(algorithm, plan.aggregate(), type));
        }
        long heap = heapBytes(plan);
        refuseIf(heap > memory / 2, "tooBig", length, Units.bytes((double) heap), Units.bytes(memory / 2.0));
        boolean roundsOff = (double) window * plan.elements() > 0x1p53;
        refuseIf(roundsOff && !plan.aggregate().selects() && plan.types().contains(ValueType.DOUBLE), "inexact");
        for (Contender algorithm : plan.algorithms()) {
            long combines = (long) window * plan.elements();
            refuseIf(
                    scans(algorithm, plan) && combines > MOST_COMBINES,
                    "tooSlow",
                    algorithm.title(),
                    Messages.count(combines),
                    Messages.count(MOST_COMBINES));
        }
    }

    static long heapBytes(Plan plan) {
        long value = plan.types().stream().mapToInt(ValueType::bytes).max().orElse(0);
        long cell = 8 + (plan.aggregate().selects() && !plan.deepCopy() ? 8 : value + 24);
        long live = plan.elements() * (value + BYTES_PER_ELEMENT)
                + Collections.max(plan.windows()) * cell * CELLS_PER_VALUE;
        return YOUNG_BYTES + (64L << 20) + live + live / 8;
    }

    private static void checkFit(Contender algorithm, Aggregate aggregate, ValueType type) {
        String need = algorithm.fits(Aggregate.MAX, type)
                ? "selective"
                : algorithm == Contender.RUNNING ? "inverse" : "doubles";
        refuseIf(!algorithm.fits(aggregate, type), "needs." + need, algorithm.title());
    }

    /** Whether nearly every element costs a whole window. */
    private static boolean scans(Contender algorithm, Plan plan) {
        Input sorted = plan.aggregate() == Aggregate.MAX ? Input.DESCENDING : Input.ASCENDING;
        return algorithm == Contender.RECOMPUTE || (algorithm == Contender.RESCAN && plan.input() == sorted);
    }

    private static void refuseIf(boolean refused, String key, Object... arguments) {
        if (refused) {
            throw new BadInput(TEXT.get(key, arguments));
        }
    }
}
