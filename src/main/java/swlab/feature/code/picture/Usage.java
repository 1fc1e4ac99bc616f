package swlab.feature.code.picture;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.ProblemInput;
import swlab.feature.code.recording.HeapObject;
import swlab.feature.code.recording.Recording;

/** What a solution did with each of its variables, as seen in the first steps of one run. */
final class Usage {
    private static final int MOST_STEPS = 1500;
    private static final int MOST_ITEMS = 1_000_000;

    /** A variable that has held only whole numbers. */
    record Counter(int first, int least, int most, long sum) {
        Counter and(Counter next) {
            return new Counter(first, Math.min(least, next.least), Math.max(most, next.most), sum + next.sum);
        }
    }

    /** How one collection changed. */
    static final class Habits {
        final HeapObject.Kind kind;
        boolean atFront;
        boolean atBack;
        boolean elsewhere;
        boolean grows;
        boolean shrinks;

        /** Whether a class's push added to it. */
        boolean takesPushes;

        /** How many more steps it was a part of another chain of nodes than it was not. */
        int borrowed;

        /** The parts of its items that were seen holding something that is no index, and a high index. */
        final BitSet noIndex = new BitSet();

        final BitSet highIndex = new BitSet();

        Habits(HeapObject.Kind kind) {
            this.kind = kind;
        }
    }

    final Map<String, Counter> counters = new LinkedHashMap<>();
    final Map<String, Habits> collections = new LinkedHashMap<>();
    private final int valueCount;

    Usage(Recording recording, ScopeReader reader) {
        valueCount = recording.input().valueCount();
        Set<String> others = new HashSet<>();
        Scope before = Scope.EMPTY;
        int items = 0;
        for (int at = 0; at < Math.min(recording.size(), MOST_STEPS) && items < MOST_ITEMS; at++) {
            Scope now = reader.read(recording.step(at), CodeRun.inputAndOutput(recording));
            int call = recording.step(at).call();
            boolean pushing = call >= 0
                    && recording.input() instanceof ProblemInput.Calls input
                    && input.calls().get(call).method() == ProblemInput.Method.PUSH;
            for (String name : now.scalars().keySet()) {
                Integer value = now.whole(name);
                if (value == null) {
                    others.add(name);
                } else {
                    counters.merge(name, new Counter(value, value, value, value), Counter::and);
                }
            }
            for (Map.Entry<String, Scope.Contents> each : now.collections().entrySet()) {
                watch(each.getKey(), each.getValue(), before, now, pushing);
                items += each.getValue().items().size();
            }
            before = now;
        }
        counters.keySet().removeAll(others);
    }

    private void watch(String name, Scope.Contents contents, Scope before, Scope now, boolean pushing) {
        Habits habits = collections.computeIfAbsent(name, unused -> new Habits(contents.kind()));
        Scope.Contents old = before.collections().get(name);
        Splice change = Splice.between(before.items(name), contents.items(), false);
        change.added().forEach(item -> noteIndices(habits, item));
        habits.takesPushes |= pushing && !change.isNone();
        if (contents.kind() == HeapObject.Kind.OBJECT) {
            habits.borrowed += isEndOfAnother(name, now) ? 1 : -1;
        }
        if (old == null || change.isNone()) {
            return;
        }
        boolean same = old.id() == contents.id();
        habits.grows |= same && change.onlyAdds();
        habits.shrinks |= change.onlyRemoves();
        // With nothing kept, or among equal items, there is no telling which end it was.
        if (same && change.kept() > 0 && change.equals(Splice.between(old.items(), contents.items(), true))) {
            boolean atOneEnd = change.onlyAdds() || change.onlyRemoves();
            habits.atFront |= atOneEnd && change.atFront();
            habits.atBack |= atOneEnd && change.atBack();
            habits.elsewhere |= !change.atFront() && !change.atBack();
        }
    }

    private void noteIndices(Habits habits, Item item) {
        for (int part = 0; part < item.parts().size(); part++) {
            if (!(item.parts().get(part) instanceof Datum.Whole whole) || Math.abs(whole.value()) > valueCount) {
                habits.noIndex.set(part);
            } else if (whole.value() > valueCount / 2) {
                habits.highIndex.set(part);
            }
        }
    }

    private static boolean isEndOfAnother(String name, Scope scope) {
        List<Item> own = scope.items(name);
        return scope.collections().values().stream()
                .filter(other -> other.kind() == HeapObject.Kind.OBJECT)
                .map(Scope.Contents::items)
                .anyMatch(other -> other.size() > own.size()
                        && other.subList(other.size() - own.size(), other.size())
                                .equals(own));
    }
}
