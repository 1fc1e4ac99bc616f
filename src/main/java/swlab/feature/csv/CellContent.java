package swlab.feature.csv;

/** What the value column may hold. */
public enum CellContent {
    NUMBERS,
    NUMBERS_OR_WORDS,
    /** Every cell is a word, so 007 stays 007. */
    AS_TYPED
}
