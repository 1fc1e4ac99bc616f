package swlab.feature.code.recording;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import swlab.feature.code.problem.Datum;

/**
 * An array, a collection or an object, as it is at one step.
 *
 * @param type the simple name of its class: {@code int[]}, {@code ArrayDeque}, {@code list}, {@code Node}
 * @param items in the order of iteration; a map or an object holds key, value, key, value and so on
 */
public record HeapObject(int id, Kind kind, String type, List<Datum> items) {
    /** What the class says. How the code uses it is for the picture to find out. */
    public enum Kind {
        ARRAY,
        /** ArrayList, Stack or a Python list, which may well serve as a stack or a heap. */
        LIST,
        /** ArrayDeque, LinkedList or a Python deque, first to last. Java's push adds at the first. */
        DEQUE,
        /** A PriorityQueue, in the order of its array. */
        HEAP,
        SET,
        /** A Python tuple, a Pair or a Map.Entry. */
        TUPLE,
        MAP,
        /** An object of one of the user's own classes. */
        OBJECT
    }

    /** The entries of a map. */
    public List<Map.Entry<Datum, Datum>> entries() {
        return IntStream.range(0, items.size() / 2)
                .mapToObj(at -> Map.entry(items.get(2 * at), items.get(2 * at + 1)))
                .toList();
    }

    /** The fields of an object, in the order in which they were declared. */
    public Map<String, Datum> fields() {
        Map<String, Datum> fields = new LinkedHashMap<>();
        entries().forEach(entry -> fields.put(entry.getKey().text(), entry.getValue()));
        return fields;
    }
}
