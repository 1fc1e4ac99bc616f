package swlab.export;

import java.util.List;
import java.util.stream.IntStream;
import swlab.lane.Algorithm;
import swlab.lane.Wording;
import swlab.playback.OperationTable;
import swlab.playback.Playback;
import swlab.value.Element;

/** The rows of the operations table that a span touches, after the row it starts from. Rows are made on demand. */
final class Table {
    /** The row number and the operations come before the state. */
    static final int FIRST_STATE_COLUMN = 2;

    private final Playback playback;
    private final OperationTable whole;
    private final Span span;
    private final int first;
    private final int last;
    private final Progress progress;

    Table(Playback playback, boolean expressions, Span span, Progress progress) {
        this(playback, new OperationTable(playback, expressions), span, progress);
    }

    private Table(Playback playback, OperationTable whole, Span span, Progress progress) {
        this.playback = playback;
        this.whole = whole;
        this.span = span;
        this.last = playback.operations().rowOf(span.last());
        this.first = Math.min(last, playback.operations().rowOf(span.first()) - 1);
        this.progress = progress;
    }

    Table forReaders() {
        return new Table(playback, whole.forReaders(), span, progress);
    }

    /** A table for each algorithm, for readers. */
    List<Table> byLane() {
        int lanes = playback.tracks().size();
        return IntStream.range(0, lanes)
                .mapToObj(lane -> new Table(
                        playback,
                        whole.forReaders().ofLane(lane),
                        span,
                        (done, all) -> progress.report(lane * all + done, lanes * all)))
                .toList();
    }

    /** The same with aggregates as values, where it had expressions. */
    Table withValues() {
        return new Table(playback, false, span, progress);
    }

    /** The first, if it has several. */
    Algorithm algorithm() {
        return whole.tracks().get(0).algorithm();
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

    List<String> row(int index) {
        return row(index, Wording.MOST_ITEMS);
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
