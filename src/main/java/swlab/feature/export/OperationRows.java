package swlab.feature.export;

import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.OperationTable;
import swlab.engine.playback.Playback;
import swlab.engine.value.Element;

/** The rows of the operations table that a span touches, after the row it starts from. Rows are made on demand. */
final class OperationRows {
    /** The row number and the operations come before the state. */
    static final int FIRST_STATE_COLUMN = 2;

    private final Playback playback;
    private final OperationTable whole;
    private final OperationRange span;
    private final int first;
    private final int last;
    private final ExportProgress progress;

    OperationRows(Playback playback, boolean expressions, OperationRange span, ExportProgress progress) {
        this(playback, new OperationTable(playback, expressions), span, progress);
    }

    private OperationRows(Playback playback, OperationTable whole, OperationRange span, ExportProgress progress) {
        playback.requireListable(span.first(), span.last(), false);
        this.playback = playback;
        this.whole = whole;
        this.span = span;
        this.last = playback.operations().rowOf(span.last());
        this.first = Math.min(last, playback.operations().rowOf(span.first()) - 1);
        this.progress = progress;
    }

    OperationRows forReaders() {
        return new OperationRows(playback, whole.forReaders(), span, progress);
    }

    /** A table for each algorithm, for readers. */
    List<OperationRows> byLane() {
        int lanes = playback.runs().size();
        return IntStream.range(0, lanes)
                .mapToObj(lane -> new OperationRows(
                        playback,
                        whole.forReaders().ofLane(lane),
                        span,
                        (done, all) -> progress.report(lane * all + done, lanes * all)))
                .toList();
    }

    /** Returns the same rows with aggregates written as values instead of expressions. */
    OperationRows withValues() {
        return new OperationRows(playback, false, span, progress);
    }

    /** Returns the algorithm of the table, or the first if it has several. */
    Algorithm algorithm() {
        return whole.runs().get(0).algorithm();
    }

    Playback playback() {
        return playback;
    }

    List<String> header() {
        return whole.header();
    }

    int rowCount() {
        return last - first + 1;
    }

    /** Which row of the whole run one of these is. */
    int inRun(int index) {
        return first + index;
    }

    List<String> row(int index) {
        return row(index, AggregateFormatter.MOST_ITEMS);
    }

    List<String> row(int index, int mostItems) {
        progress.reach(index, rowCount());
        return whole.row(first + index, mostItems);
    }

    /** Whether any cell is written without its middle. */
    boolean leavesOut(int mostItems) {
        return IntStream.rangeClosed(first, last)
                .anyMatch(row -> whole.row(row, mostItems).stream().anyMatch(cell -> cell.contains("…")));
    }

    String task(int index) {
        return whole.task(first + index);
    }

    boolean hasFlip(int index) {
        return whole.hasFlip(first + index);
    }

    /** The window after the first row. */
    List<Element> startingWindow() {
        return playback.operations().window(playback.operations().rowEnd(first));
    }

    String value(Element element) {
        return whole.value(element);
    }
}
