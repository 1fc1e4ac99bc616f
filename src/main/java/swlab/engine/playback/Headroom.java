package swlab.engine.playback;

/** Ends a run before it fills the heap. A full heap fails whichever thread asks next, and the window's does not recover. */
final class Headroom {
    /** What the window needs to go on drawing. */
    private static final long RESERVE_BYTES = 32L << 20;

    private Headroom() {}

    static void require() {
        // Garbage counts as used until it is collected. Looking at half the reserve keeps the collections far apart.
        if (free() < RESERVE_BYTES / 2) {
            System.gc();
            if (free() < RESERVE_BYTES) {
                throw new OutOfMemoryError("No heap would be left for the window");
            }
        }
    }

    private static long free() {
        Runtime heap = Runtime.getRuntime();
        return heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
    }
}
