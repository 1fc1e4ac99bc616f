package swlab.feature.code;

import java.util.Locale;

/** What the judge makes of a solution. */
public enum Verdict {
    /** Every test agrees, and the work for each value grows at most with the logarithm of the window. */
    RIGHT,
    WRONG,
    /** Right, but the work for each value grows with the window. */
    SLOW,
    CRASHED,
    /** It ran out of steps, time or memory. */
    STOPPED,
    /** It uses something that solutions may not, and nothing was run. */
    REFUSED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
