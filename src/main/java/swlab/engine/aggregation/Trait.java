package swlab.engine.aggregation;

/** A property of an aggregation that decides which algorithms and values it works with. */
public enum Trait {
    INVERTIBLE,
    COMMUTATIVE,
    SELECTIVE,
    /** Its result is an estimate by design, so a difference from the true result is no fault. */
    APPROXIMATE,
    /** Takes words as well as numbers. */
    WORDS,
    /** It takes either all words or all numbers. The first value decides which. */
    SORTS_WORDS,
    /** Treats every value as the text that was typed, so 007 stays 007. */
    AS_TYPED
}
