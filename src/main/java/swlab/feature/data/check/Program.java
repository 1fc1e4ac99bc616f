package swlab.feature.data.check;

import org.jspecify.annotations.Nullable;
import swlab.feature.data.Rolling;

/** Something that the user's program may be doing when it is asked for a rolling result. */
interface Program {
    /** Null if it breaks down, or cannot be run on so much data. */
    @Nullable
    Results run(CheckedSeries series, Rolling rolling);
}
