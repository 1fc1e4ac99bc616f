package swlab.engine.aggregation;

/** A property of an aggregation that decides which algorithms and values it works with. */
public enum Trait {
    INVERTIBLE,
    COMMUTATIVE,
    SELECTIVE,
    /** A sketch: its result is an estimate by design, so a gap to the reference is no fault. */
    APPROXIMATE,
    /** Takes words as well as numbers. */
    WORDS,
    /** Takes a stream of words in place of one of numbers. The first value says which it is. */
    SORTS_WORDS,
    /** Treats every value as the text that was typed, so 007 stays 007. */
    AS_TYPED
}
