package swlab.feature.data.check;

/** A rule other than ours under which results are right. */
enum Convention {
    CLOSED_EDGE,
    POPULATION,
    ZERO_PADDED,
    MISSING_AS_ZERO,
    NAN_SKIPPED,
    SQL_RANGE,
    CENTRED,
    BLOCKS,
    STOPS_EARLY,
    BY_KEY,
    ROWS_FOR_DURATION,
    DURATION_FOR_ROWS,
    OTHER_SETTINGS;

    /** Whether a result depends on later rows, so that it changes when the input is cut short. */
    boolean looksAhead() {
        return this == SQL_RANGE || this == CENTRED || this == BLOCKS;
    }
}
