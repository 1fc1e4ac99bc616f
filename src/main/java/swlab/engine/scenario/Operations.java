package swlab.engine.scenario;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import swlab.engine.value.Element;

/** A scenario's script spelled out as single pushes and pops. "After n" means that n operations are done. */
public final class Operations {
    public static final int LIMIT = 2_000_000;

    private final List<Element> elements;
    private final long[] times;
    private final int[] pushesAfter;
    private final BitSet automatic;
    private final int[] doneBeforeCommand;
    private final int[] rowEnds;
    private final int largestWindow;

    Operations(List<Element> elements, long[] times, int[] pushesAfter, BitSet automatic, int[] doneBeforeCommand) {
        this.elements = List.copyOf(elements);
        this.times = times;
        this.pushesAfter = pushesAfter;
        this.automatic = automatic;
        this.doneBeforeCommand = doneBeforeCommand;
        this.rowEnds = new int[pushesAfter.length - automatic.cardinality()];
        int largest = 0;
        for (int done = 0, row = 0; done < pushesAfter.length; done++) {
            largest = Math.max(largest, 2 * pushesAfter[done] - done);
            if (!automatic.get(done)) {
                rowEnds[row++] = done;
            }
        }
        this.largestWindow = largest;
    }

    /** Throws {@link BadInput} at the line of a value that does not fit, or of a pop with nothing to remove. */
    public static Operations of(Scenario scenario) {
        return new ScriptExpander(scenario, false).run();
    }

    public int count() {
        return pushesAfter.length - 1;
    }

    /** The operation with this number, from 1 to {@link #count}. */
    public Operation get(int number) {
        return new Operation(
                number, isPush(number), element(number), automatic.get(number), first(number), end(number));
    }

    public boolean isPush(int number) {
        return pushesAfter[number] > pushesAfter[number - 1];
    }

    /** Returns the value that an operation pushed or popped. */
    public Element element(int number) {
        return elements.get((isPush(number) ? end(number) : first(number)) - 1);
    }

    /** The arrival number of the oldest value in the window, which is also the number of pops so far. */
    public int first(int after) {
        return after - pushesAfter[after];
    }

    /** The arrival number of the next value to come, which is also the number of pushes so far. */
    public int end(int after) {
        return pushesAfter[after];
    }

    public List<Element> window(int after) {
        return elements.subList(first(after), end(after));
    }

    /** Every value that the run pushes, by arrival number. */
    public List<Element> elements() {
        return elements;
    }

    /** The number of the operation that pushes this arrival. */
    public int pushOf(int arrival) {
        return Bisection.first(1, count(), after -> end(after) > arrival);
    }

    /** The number of the operation that pops this arrival, or the last operation if none does. */
    public int popOf(int arrival) {
        return Bisection.first(1, count(), after -> first(after) > arrival);
    }

    public boolean isTimed() {
        return times.length > 0;
    }

    /** Returns the time of an arrival in nanoseconds. The run must {@linkplain #isTimed have times}. */
    public long time(int arrival) {
        return times[arrival];
    }

    public int largestWindow() {
        return largestWindow;
    }

    /** A table row is a push with the pops it caused, or one explicit pop. Row 0 is the empty start. */
    public int rowCount() {
        return rowEnds.length;
    }

    /** How many operations are done at the end of a row. */
    public int rowEnd(int row) {
        return rowEnds[row];
    }

    /** The row that holds an operation; 0 for the start. */
    public int rowOf(int number) {
        int found = Arrays.binarySearch(rowEnds, number);
        return found >= 0 ? found : -found - 1;
    }

    /** How many operations come before a command; the index after the last command gives them all. */
    int doneBefore(int command) {
        return doneBeforeCommand[command];
    }
}
