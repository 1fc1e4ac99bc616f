package swlab.feature.code.picture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The variables that say which part of an array is in use, when the array serves as a deque or a stack.
 *
 * @param head the first place in use; null if that is always 0
 * @param tail the end of the part in use; null if that is the end of the list
 * @param size tells a full ring from an empty one; null if the code keeps no count
 * @param inclusive whether the tail is the last place in use, and not the one after it
 * @param ring whether places wrap round
 */
record Cursors(
        @Nullable String head,
        @Nullable String tail,
        @Nullable String size,
        boolean inclusive,
        boolean ring) {
    private static final Pattern HEAD = Pattern.compile("(?i).*(head|front|first|start|begin|left).*|h|hh|f|l|lo");
    private static final Pattern SIZE = Pattern.compile("(?i)size|count|cnt|len|length|n");
    private static final String RISES =
            "NAME\\s*(\\+\\+|\\+= *1)|\\+\\+NAME|NAME *= *\\(?(self\\.|this\\.)?NAME *\\+ *1";
    private static final String FALLS = "NAME\\s*(--|-= *1)|--NAME|[^\\w\\s]\\s*NAME *= *(0|-1)";

    /** Finds them among the counters that the code uses as subscripts of the array. */
    static Optional<Cursors> of(String array, boolean grows, Map<String, Usage.Counter> counters, SourceText source) {
        String owner = array.substring(0, array.lastIndexOf('.') + 1);
        List<String> found = source.subscripts(array).stream()
                .map(name -> owner + name)
                .filter(name -> counters.containsKey(name) && source.has(RISES, name) && !source.isLoopVariable(name))
                .sorted(Comparator.comparing((String name) -> !is(HEAD, name))
                        .thenComparing(name -> is(SIZE, name))
                        .thenComparingLong(
                                name -> requireNonNull(counters.get(name)).sum()))
                .toList();
        if (found.isEmpty()) {
            return Optional.empty();
        }
        String first = found.get(0);
        int start = requireNonNull(counters.get(first)).first();
        if (found.size() == 1) {
            return grows
                    ? Optional.of(new Cursors(first, null, null, false, false))
                    : Optional.of(new Cursors(null, first, null, start < 0, false))
                            .filter(stack -> source.has(FALLS, first));
        }
        String second = found.get(1);
        boolean ring = source.has("NAME[^\\n;]*(%|[^&]&[^&])", first);
        String size = counters.keySet().stream()
                .filter(name -> name.equals(owner + Scope.ownName(name)) && is(SIZE, name) && source.has(RISES, name))
                .findFirst()
                .orElse(null);
        // A head and a size change one after the other, and in between they would point at an item that is not there.
        return second.equals(size)
                ? Optional.empty()
                : Optional.of(new Cursors(
                        first,
                        second,
                        size,
                        requireNonNull(counters.get(second)).first() != start,
                        ring));
    }

    /** The items in use, from head to tail. */
    List<Item> inUse(List<Item> array, Scope scope) {
        int length = array.size();
        Integer end = scope.whole(tail);
        if (length == 0 || (end == null && tail != null)) {
            return List.of();
        }
        int from = requireNonNullElse(scope.whole(head), 0);
        int count = end == null ? length - from : end - from + (inclusive ? 1 : 0);
        if (!ring) {
            int start = Math.max(0, Math.min(length, from));
            return array.subList(start, Math.max(start, Math.min(length, from + count)));
        }
        boolean full = count == 0 && requireNonNullElse(scope.whole(size), 0) > Math.max(1, length / 2);
        return IntStream.range(0, full ? length : Math.min(length, count < 0 ? count + length : count))
                .mapToObj(i -> array.get(Math.floorMod(from + i, length)))
                .toList();
    }

    boolean includes(String name) {
        return name.equals(head) || name.equals(tail) || name.equals(size);
    }

    private static boolean is(Pattern kind, String name) {
        return kind.matcher(Scope.ownName(name)).matches();
    }
}
