package swlab.feature.code.jvm;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.recording.HeapObject.Kind;
import swlab.feature.code.recording.StepLog;

/** Finds what has changed, since the last step, in the objects that a solution's variables lead to. */
final class HeapWatcher {
    private static final class Seen {
        final int id;
        final Object value;
        List<Seen> parts = List.of();

        @Nullable
        Object[] items = {};
        /** For an array of primitives: what it held, and the stretch that was stored into since. */
        @Nullable
        Object copy;

        int storedFrom = Integer.MAX_VALUE;
        int storedTo;
        int visit;

        Seen(int id, Object value) {
            this.id = id;
            this.value = value;
        }
    }

    private final IdentityHashMap<Object, Seen> known = new IdentityHashMap<>();
    private final Set<Class<?>> owners = new LinkedHashSet<>();
    private final Seen stack;
    private final Seen statics = new Seen(StepLog.GLOBALS, owners);
    private final int largest;
    private List<List<Object>> made = new ArrayList<>();
    private List<List<Object>> changes = new ArrayList<>();
    private long itemsSent;
    private int visit;

    HeapWatcher(List<StepRecorder.Running> running, int largest) {
        this.stack = new Seen(StepLog.STACK, running);
        this.largest = largest;
    }

    /** Only classes that have run are looked at, because reading a static field would set its class up early. */
    void watchStatics(Class<?> owner) {
        owners.add(owner);
    }

    void stored(Object array, int index) {
        Seen seen = known.get(array);
        if (seen != null && index >= 0 && index < Math.min(largest, Array.getLength(array))) {
            seen.storedFrom = Math.min(seen.storedFrom, index);
            seen.storedTo = Math.max(seen.storedTo, index + 1);
        }
    }

    long itemsSent() {
        return itemsSent;
    }

    /** The result holds what a method returns, or nothing. */
    void describeChanges(@Nullable Object[] result, Map<String, Object> report) {
        made = new ArrayList<>();
        changes = new ArrayList<>();
        visit++;
        if (result.length > 0) {
            report.put("returned", datum(result[0]));
        }
        Deque<Seen> waiting = new ArrayDeque<>(List.of(stack, statics));
        waiting.addAll(parts(result));
        while (!waiting.isEmpty()) {
            Seen seen = waiting.pop();
            if (seen.visit != visit) {
                seen.visit = visit;
                Class<?> element = seen.value.getClass().getComponentType();
                if (element != null && element.isPrimitive()) {
                    comparePrimitives(seen, element);
                } else {
                    compare(seen);
                }
                waiting.addAll(seen.parts);
            }
        }
        report.put("new", made);
        report.put("set", changes);
    }

    private void comparePrimitives(Seen seen, Class<?> element) {
        int length = Array.getLength(seen.value);
        int shown = Math.min(length, largest);
        if (seen.copy != null && seen.storedTo > 0) {
            System.arraycopy(seen.value, seen.storedFrom, seen.copy, seen.storedFrom, seen.storedTo - seen.storedFrom);
            change(
                    seen,
                    seen.storedFrom,
                    seen.storedTo - seen.storedFrom,
                    primitives(seen, seen.storedFrom, seen.storedTo));
        }
        if (!Objects.deepEquals(seen.value, seen.copy)) {
            Object old = seen.copy;
            int from = 0;
            int to = shown;
            while (old != null && from < to && Array.get(old, from).equals(Array.get(seen.value, from))) {
                from++;
            }
            while (old != null && from < to && Array.get(old, to - 1).equals(Array.get(seen.value, to - 1))) {
                to--;
            }
            change(seen, from, old == null ? 0 : to - from, primitives(seen, from, to));
            seen.copy = Array.newInstance(element, length);
            System.arraycopy(seen.value, 0, seen.copy, 0, length);
        }
        seen.storedFrom = Integer.MAX_VALUE;
        seen.storedTo = 0;
    }

    private static List<Object> primitives(Seen seen, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(at -> ObjectParts.scalar(Array.get(seen.value, at)))
                .toList();
    }

    private void compare(Seen seen) {
        @Nullable Object[] old = seen.items;
        @Nullable Object[] now = items(seen);
        int most = Math.min(old.length, now.length);
        int start = 0;
        while (start < most && isSame(old[start], now[start])) {
            start++;
        }
        if (start == old.length && start == now.length) {
            return;
        }
        int end = 0;
        while (end < most - start && isSame(old[old.length - 1 - end], now[now.length - 1 - end])) {
            end++;
        }
        List<Object> added =
                Arrays.stream(now, start, now.length - end).map(this::datum).toList();
        change(seen, start, old.length - start - end, added);
        if (!seen.parts.isEmpty() || added.stream().anyMatch(List.class::isInstance)) {
            seen.parts = parts(now);
        }
        seen.items = now;
    }

    private @Nullable Object[] items(Seen seen) {
        if (seen.id == StepLog.GLOBALS) {
            List<@Nullable Object> fields = new ArrayList<>();
            owners.forEach(owner -> ObjectParts.addFields(owner, null, fields));
            return fields.toArray();
        }
        try {
            @Nullable Object[] items = ObjectParts.of(seen.value);
            return items.length > largest ? Arrays.copyOf(items, largest) : items;
        } catch (ConcurrentModificationException | NullPointerException outdatedOrHalfBuilt) {
            return seen.items;
        }
    }

    /** A user's equals is never called. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(@Nullable Object old, @Nullable Object now) {
        if (old == now) {
            return !(old instanceof StringBuilder);
        }
        return (old instanceof Integer
                        || old instanceof Long
                        || old instanceof Double
                        || old instanceof ObjectParts.Name)
                && old.equals(now);
    }

    private void change(Seen seen, int from, int removed, List<Object> added) {
        changes.add(List.of(seen.id, from, removed, added));
        itemsSent += added.size() + 1;
    }

    private List<Seen> parts(@Nullable Object[] items) {
        return Arrays.stream(items)
                .filter(item -> !(item instanceof Number))
                .map(known::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private Object datum(@Nullable Object value) {
        Kind kind = ObjectParts.kind(value);
        if (value == null || kind == null) {
            return ObjectParts.scalar(value);
        }
        Seen seen = known.get(value);
        if (seen == null) {
            seen = new Seen(known.size() + 2, value);
            known.put(value, seen);
            String type = value instanceof StepRecorder.Running running
                    ? running.name
                    : value.getClass().getSimpleName();
            made.add(List.of(seen.id, kind.name(), type));
        }
        return List.of(seen.id);
    }
}
