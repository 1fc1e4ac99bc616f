package swlab.feature.code.jvm;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts the steps of the running solution, whose probes call the public methods, and stops it after too many. */
public final class StepCounter {
    /** After the last allowed step the code goes on for this many more, which shows the loops that still turn. */
    private static final int LAST_LOOK = 10_000;

    /** Why and where a run was stopped. */
    record Stop(String reason, int line) {}

    private static final BitSet LOOPS = new BitSet();
    private static long[] byLine = new long[0];
    private static long steps;
    private static long hidden;
    private static long maxSteps;
    private static long maxHidden;
    private static int line;
    private static boolean looking;
    private static @Nullable Stop stopped;

    private StepCounter() {}

    static void start(int lines, long allowedSteps, long allowedHidden) {
        byLine = new long[lines + 2];
        LOOPS.clear();
        steps = 0;
        hidden = 0;
        line = 0;
        maxSteps = allowedSteps;
        maxHidden = allowedHidden;
        looking = false;
        stopped = null;
    }

    public static void line(int number) {
        line = number;
        byLine[number]++;
        if (++steps > maxSteps) {
            if (looking || stopped != null) {
                // The outermost loop that still turns is the one that does not end.
                throw stop(
                        "steps",
                        LOOPS.stream()
                                .boxed()
                                .min(Comparator.comparingLong(at -> byLine[at]))
                                .orElse(number));
            }
            looking = true;
            maxSteps += LAST_LOOK;
            Arrays.fill(byLine, 0);
            LOOPS.clear();
        }
    }

    public static void loop(int number) {
        if (looking) {
            LOOPS.set(number);
        }
        line(number);
    }

    static void charge(long work) {
        byLine[line] += work;
        hidden += work;
        if (hidden > maxHidden) {
            throw stop("steps", line);
        }
    }

    /** Every later step throws again, so catching this does not help. */
    static Error stop(String reason, int at) {
        maxSteps = -1;
        if (stopped == null) {
            stopped = new Stop(reason, at);
        }
        return new Error(reason);
    }

    static @Nullable Stop stopped() {
        return stopped;
    }

    static int currentLine() {
        return line;
    }

    static long work() {
        return steps + hidden;
    }

    static int busiestLine() {
        return IntStream.range(0, byLine.length).reduce(0, (best, at) -> byLine[at] > byLine[best] ? at : best);
    }
}
