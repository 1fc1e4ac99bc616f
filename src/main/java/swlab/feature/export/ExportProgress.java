package swlab.feature.export;

import swlab.engine.text.Cancellation;

/** Receives the progress of an export. Throwing CancellationException cancels the export. */
public interface ExportProgress {
    ExportProgress NONE = (done, total) -> {};

    void report(int done, int total);

    /** Reports, and cancels if the thread was interrupted. Java2D can swallow an interrupt, so do not rely on one. */
    default void reach(int done, int total) {
        report(done, total);
        Cancellation.check();
    }
}
