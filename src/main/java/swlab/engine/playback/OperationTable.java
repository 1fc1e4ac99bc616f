package swlab.engine.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import swlab.engine.aggregation.Trait;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.scenario.Operation;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;

/** A run as a table: one row for the start, then one for each push with the pops it caused, or for each explicit pop. */
public final class OperationTable {
    private static final Messages TEXT = Messages.of(OperationTable.class);

    private final Playback playback;
    private final boolean expressions;
    private final List<Integer> lanes;
    private final boolean forReaders;
    private final IntFunction<Frame> frames;

    /**
     * Makes the table that programs read, from {@code swlab trace} and from CSV. Its cells stay the same from release
     * to release.
     */
    public OperationTable(Playback playback, boolean expressions) {
        this(
                playback,
                expressions,
                IntStream.range(0, playback.runs().size()).boxed().toList(),
                false);
    }

    private OperationTable(Playback playback, boolean expressions, List<Integer> lanes, boolean forReaders) {
        this.playback = playback;
        this.expressions = expressions;
        this.lanes = lanes;
        this.forReaders = forReaders;
        this.frames = playback.walk();
    }

    /**
     * Returns the table for people. It adds the time of each push, and says whose flip it is where that could be
     * unclear.
     */
    public OperationTable forReaders() {
        return new OperationTable(playback, expressions, lanes, true);
    }

    public OperationTable ofLane(int lane) {
        return new OperationTable(playback, expressions, List.of(lane), forReaders);
    }

    public List<Run<?>> runs() {
        return lanes.stream().<Run<?>>map(playback.runs()::get).toList();
    }

    public int rowCount() {
        return playback.operations().rowCount();
    }

    /** The row number, the operations, each lane's state and result, and the exact result where it matters. */
    public List<String> header() {
        List<String> header = new ArrayList<>(List.of(TEXT.get("table.row"), TEXT.get("table.operations")));
        for (LaneFrame<?> lane : lanesOf(playback.frame(Position.START))) {
            String prefix = lanes.size() > 1 ? lane.algorithm().id() + " " : "";
            lane.table(expressions).keySet().forEach(name -> header.add(prefix + name));
            header.add(prefix + TEXT.get("table.result"));
        }
        if (playback.mayRound()) {
            header.add(TEXT.get("table.exact"));
        }
        return header;
    }

    /** Whether the column under a heading holds a lane's result or the exact one. */
    public static boolean isResult(String heading) {
        return heading.endsWith(TEXT.get("table.result")) || heading.equals(TEXT.get("table.exact"));
    }

    /** Rows count from 0 here, and from 1 in the first cell. */
    public List<String> row(int row) {
        return row(row, AggregateFormatter.MOST_ITEMS);
    }

    /** Returns a row in which lists of up to {@code mostItems} items are written whole. */
    public synchronized List<String> row(int row, int mostItems) {
        Frame frame = frames.apply(playback.operations().rowEnd(row));
        List<String> cells = new ArrayList<>(List.of(Integer.toString(row + 1), operations(row, false)));
        for (LaneFrame<?> lane : lanesOf(frame)) {
            cells.addAll(lane.table(expressions, mostItems).values());
            cells.add(
                    lane.isBroken()
                            ? TEXT.get("table.broken")
                            : AggregateFormatter.result(lane.result())
                                    + verdict(frame, lane)
                                    + (lane.isFirstWrong() ? " " + TEXT.get("table.firstWrong") : ""));
        }
        if (playback.mayRound()) {
            cells.add(
                    forReaders
                            ? frame.accuracy(frame.lanes().get(0)).trueText()
                            : AggregateFormatter.result(frame.exact()));
        }
        return cells;
    }

    /** Readers are told of a result that is not right. Programs find the verdict in the JSON trace. */
    private String verdict(Frame frame, LaneFrame<?> lane) {
        if (!forReaders || !playback.mayRound() || playback.aggregation().is(Trait.APPROXIMATE)) {
            return "";
        }
        Accuracy accuracy = frame.accuracy(lane);
        return switch (accuracy.verdict()) {
            case RIGHT -> "";
            case ROUNDING -> " (" + TEXT.get("table.rounded") + ")";
            case WRONG -> " " + accuracy.describe();
        };
    }

    /** A row's operations without its flips, and without the pops that follow from the times. */
    public String task(int row) {
        return operations(row, true);
    }

    public boolean hasFlip(int row) {
        Operations operations = playback.operations();
        return row > 0
                && !flip(operations.rowEnd(row - 1) + 1, operations.rowEnd(row)).isEmpty();
    }

    /** "5", or "5@30s" for a reader of a stream with times. */
    public String value(Element element) {
        return forReaders && playback.operations().isTimed()
                ? element.text() + "@" + Times.of(playback.operations()).text(element.arrival())
                : element.text();
    }

    /** Writes the operations of a row, such as "pop (flip), push 5". */
    private String operations(int row, boolean asTask) {
        if (row == 0) {
            return "";
        }
        Operations operations = playback.operations();
        int from = operations.rowEnd(row - 1) + 1;
        Operation last = operations.get(operations.rowEnd(row));
        int pops = last.number() - from + (last.isPush() ? 0 : 1);
        StringJoiner text = new StringJoiner(", ");
        if (pops > 0 && !(asTask && last.isPush() && operations.isTimed())) {
            text.add("pop" + (pops > 1 ? " x" + pops : "") + (asTask ? "" : flip(from, from + pops - 1)));
        }
        if (last.isPush()) {
            text.add("push " + value(last.element()) + (asTask ? "" : flip(last.number(), last.number())));
        }
        return text.toString();
    }

    private String flip(int from, int to) {
        String names = runs().stream()
                .filter(run -> run.costs().hasFlip(from, to))
                .map(run -> flipName(run.algorithm()))
                .distinct()
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : " (" + names + ")";
    }

    private String flipName(Algorithm algorithm) {
        long namesakes = runs().stream()
                .filter(run -> !run.costs().flips().isEmpty()
                        && run.algorithm().flipName().equals(algorithm.flipName()))
                .count();
        return (forReaders && namesakes > 1 ? algorithm.id() + " " : "") + algorithm.flipName();
    }

    private List<LaneFrame<?>> lanesOf(Frame frame) {
        return lanes.stream().<LaneFrame<?>>map(frame.lanes()::get).toList();
    }
}
