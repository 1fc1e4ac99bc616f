package swlab.feature.data.check;

import java.util.function.BiFunction;
import swlab.feature.data.Dataset;
import swlab.feature.data.Rolling;

/**
 * A mistake that can be run, so that its results can be laid against the user's and its input shrunk.
 *
 * @param lane the playground algorithm that makes this very mistake; empty if none does
 * @param extraRows how many more rows than the window it waits for before its first full result
 */
record Suspect(Mistake mistake, String lane, int extraRows, BiFunction<Dataset, Rolling, double[]> run) {
    Suspect(Mistake mistake, BiFunction<Dataset, Rolling, double[]> run) {
        this(mistake, "", 0, run);
    }
}
