package swlab.engine.playback;

/**
 * Ends a run before it fills the heap. A full heap would fail whichever thread asks next, and the UI thread does not
 * recover from that.
 */
final class HeapGuard {
    /** The app needs this much free memory to go on drawing. */
    private static final long RESERVE_BYTES = 32L << 20;

    private HeapGuard() {}

    static void require() {
        // Garbage counts as used until it is collected. Waiting until half the reserve is gone keeps collections rare.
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
