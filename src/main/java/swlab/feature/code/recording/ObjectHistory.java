package swlab.feature.code.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.problem.Datum;

/** Every version of one object, kept as changes, with a whole copy now and then so that any step is quick to reach. */
final class ObjectHistory {
    /** At this step, {@code removed} items at {@code from} gave way to {@code added}. */
    record Change(
            int step,
            int from,
            int removed,
            List<Datum> added,
            @Nullable List<Datum> whole) {
        void applyTo(List<Datum> items) {
            if (removed == added.size()) {
                for (int i = 0; i < removed; i++) {
                    items.set(from + i, added.get(i));
                }
            } else {
                items.subList(from, from + removed).clear();
                items.addAll(from, added);
            }
        }
    }

    private final int id;
    private final HeapObject.Kind kind;
    private final String type;
    private final int firstStep;
    private final List<Change> changes = new ArrayList<>(1);
    private final List<Datum> latest = new ArrayList<>(0);
    private int sinceCopy;

    ObjectHistory(int id, HeapObject.Kind kind, String type, int firstStep) {
        this.firstStep = firstStep;
        this.id = id;
        this.kind = kind;
        this.type = type;
    }

    void change(int step, int from, int removed, List<Datum> added) {
        Change change = new Change(step, from, removed, List.copyOf(added), null);
        change.applyTo(latest);
        if (++sinceCopy > 16 + latest.size() / 8) {
            change = new Change(step, from, removed, change.added(), List.copyOf(latest));
            sinceCopy = 0;
        }
        changes.add(change);
    }

    int firstStep() {
        return firstStep;
    }

    List<Change> changes() {
        return changes;
    }

    /** How many changes there were up to and including this step. */
    int changesUpTo(int step) {
        return -1 - Collections.binarySearch(changes, new Change(step, 0, 0, List.of(), null), ObjectHistory::order);
    }

    HeapObject at(int step) {
        int end = changesUpTo(step);
        int start = end;
        while (start > 0 && changes.get(start - 1).whole() == null) {
            start--;
        }
        List<Datum> copy = start == 0 ? null : changes.get(start - 1).whole();
        List<Datum> items = copy == null ? new ArrayList<>() : new ArrayList<>(copy);
        changes.subList(start, end).forEach(change -> change.applyTo(items));
        return new HeapObject(id, kind, type, Collections.unmodifiableList(items));
    }

    /** Never equal, so that the search ends just past the last change of the step. */
    private static int order(Change change, Change sought) {
        return change.step() <= sought.step() ? -1 : 1;
    }
}
