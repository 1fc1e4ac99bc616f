package swlab.feature.data.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What may lie behind the wrong rows.
 *
 * @param causes every cause that fits, the likeliest first
 * @param culprit the row whose value led to the first wrong result, or -1 if no one value did
 * @param test an input that tells the causes apart or confirms the only one; null if none is needed or was found
 */
public record OutputDiagnosis(
        List<Cause> causes, Fit fit, int culprit, @Nullable TestInput test) {
    /** How closely the causes match the output. */
    public enum Fit {
        /** Running them gives the user's output on every row. */
        EVERY_ROW,
        /** Running them gives the user's output on the rows that were tried. */
        SAMPLE,
        /** The errors have the size and shape that the cause gives, but not its exact digits. */
        RESEMBLES
    }

    public Cause likeliest() {
        return causes.get(0);
    }

    /** Whether the results are right, only not by our rules. */
    public boolean isConvention() {
        return fit != Fit.RESEMBLES && likeliest().mistake() == null;
    }
}
