package swlab.speed;

import swlab.feature.data.Roller;
import swlab.feature.data.Rolling;

/** The ways to roll over an array. Each gives a result for every value from index {@code window} on. */
public enum Contender {
    SWLAB("**swlab run**"),
    SWLAB_ROWS("swlab, row by row"),
    BARE_LOOP("bare loop"),
    ARRAY_DEQUE("ArrayDeque by hand"),
    COMMONS_MATH("Commons Math"),
    TA4J("ta4j"),
    TA_LIB("TA-Lib");

    final String title;

    Contender(String title) {
        this.title = title;
    }

    boolean does(Task task) {
        return this != BARE_LOOP || task == Task.SUM;
    }

    /** How many results to time: ten windows or more, but few where each result costs a whole window. */
    int results(Task task, boolean adversarial, int window) {
        boolean rescans = this == COMMONS_MATH
                || (this == TA4J && task != Task.SUM)
                || (this == TA_LIB && task == Task.MAX && adversarial);
        return rescans ? Math.max(20, 2_000_000 / window) : Math.max(100_000, 10 * window);
    }

    /** Converting the input to a library's own types happens here, and is not timed. */
    Runnable prepare(Task task, double[] in, int window, double[] out) {
        return switch (this) {
            case SWLAB -> {
                Rolling rolling = task.rolling(window);
                yield () -> rollBlocks(Roller.careful(rolling), in, out);
            }
            case SWLAB_ROWS -> {
                Rolling rolling = task.rolling(window);
                yield () -> rollRows(Roller.careful(rolling), in, out);
            }
            case BARE_LOOP -> () -> ByHand.bareSum(in, window, out);
            case ARRAY_DEQUE ->
                switch (task) {
                    case SUM -> () -> ByHand.sum(in, window, out);
                    case MAX -> () -> ByHand.max(in, window, out);
                    case VARIANCE -> () -> ByHand.variance(in, window, out);
                };
            case COMMONS_MATH -> () -> Libraries.commonsMath(task, in, window, out);
            case TA4J -> Libraries.ta4j(task, in, window, out);
            case TA_LIB -> () -> Libraries.taLib(task, in, window, out);
        };
    }

    /** The sample variance is this multiple of the population variance that ta4j and TA-Lib give. */
    double correction(Task task, int window) {
        return task == Task.VARIANCE && (this == TA4J || this == TA_LIB) ? window / (window - 1.0) : 1;
    }

    /** TA-Lib writes its first result at index 0. */
    int shift(int window) {
        return this == TA_LIB ? window : 0;
    }

    static void rollBlocks(Roller roller, double[] in, double[] out) {
        for (int i = 0; i < in.length; i += Roller.BLOCK) {
            roller.nextBlock(in, i, Math.min(in.length, i + Roller.BLOCK), out);
        }
    }

    /** The path of duration windows and of --check. */
    private static void rollRows(Roller roller, double[] in, double[] out) {
        for (int i = 0; i < in.length; i++) {
            out[i] = roller.next(0, in[i], null);
        }
    }
}
