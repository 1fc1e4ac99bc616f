package swlab.feature.bench;

import java.io.Serializable;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.Identified;

/** A push or pop that took long. The element is the one arriving, counted from 0; a pop makes room for it. */
public record Spike(int element, boolean pop, int nanos, int combines, Cause cause) implements Serializable {
    /** Work of the algorithm's, or else the machine: the garbage collector, a growing array, another program. */
    public enum Cause implements Identified {
        FLIP,
        DROP,
        SEARCH,
        RESIZE,
        MACHINE;

        /** What a push or pop with many combines is, for an algorithm that has such. */
        public static Cause of(Contender algorithm) {
            return switch (algorithm) {
                case TWO_STACK, TWO_STACK_LITE -> FLIP;
                case DEQUE, DEQUE_FIFO -> DROP;
                case RESCAN -> SEARCH;
                case FLAT_TREE -> RESIZE;
                default -> MACHINE;
            };
        }
    }

    /** Its number as the playground counts: from 1, pops included. */
    public long operation(int window) {
        return element + 1L + Math.max(0, element - window + (pop ? 0 : 1));
    }
}
