package swlab.feature.bench;

/** A push or pop that took long. The element is the row that it belongs to, counted from 0. */
public record Spike(int operation, int element, boolean pop, int nanos, int combines, Cause cause) {
    /** Work of the algorithm's, or else the machine: the garbage collector, a growing array, another program. */
    public enum Cause implements Identified {
        FLIP,
        DROP,
        SEARCH,
        RESIZE,
        WORK,
        MACHINE;

        /** What a push or pop with many combines is called. */
        public static Cause of(Contender algorithm) {
            return switch (algorithm.id()) {
                case "two-stack", "two-stack-lite" -> FLIP;
                case "deque", "deque-fifo" -> DROP;
                case "rescan" -> SEARCH;
                case "flat-tree" -> RESIZE;
                default -> WORK;
            };
        }
    }
}
