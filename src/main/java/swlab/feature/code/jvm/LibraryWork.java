package swlab.feature.code.jvm;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Charges a library call for the values that it walks over or moves, which one line of code would hide. */
public final class LibraryWork {
    private static final Pattern STATIC_OWNER =
            Pattern.compile("java/util/(Arrays|Collections|List|Set|Map)|java/lang/System");
    private static final Set<String> STATIC = Set.of(
            "max",
            "min",
            "sort",
            "reverse",
            "rotate",
            "shuffle",
            "frequency",
            "fill",
            "copy",
            "copyOf",
            "copyOfRange",
            "arraycopy");
    private static final Set<String> ON_OBJECT = Set.of(
            "remove",
            "contains",
            "indexOf",
            "lastIndexOf",
            "removeFirstOccurrence",
            "removeLastOccurrence",
            "search",
            "removeElement",
            "removeElementAt",
            "addFirst",
            "removeFirst",
            "containsValue",
            "removeIf",
            "removeAll",
            "retainAll",
            "containsAll",
            "replaceAll",
            "forEach",
            "toArray",
            "clone",
            "sort",
            "addAll",
            "putAll");
    private static final Pattern STREAM = Pattern.compile(".*\\)Ljava/util/stream/(Int|Long|Double)?Stream;");

    private LibraryWork() {}

    static boolean startsStream(String owner, String name, String descriptor) {
        return STREAM.matcher(descriptor).matches()
                && (!owner.startsWith("java/util/stream/") || name.matches("of|range|rangeClosed|iterate|generate"));
    }

    static boolean mayBeLinear(String owner, String name, String descriptor) {
        if (name.equals("<init>")) {
            return owner.startsWith("java/util/")
                    && descriptor.matches("\\(Ljava/util/\\w*(Collection|Map|Set|Queue);\\)V");
        }
        return (STATIC_OWNER.matcher(owner).matches() && STATIC.contains(name))
                || ON_OBJECT.contains(name)
                || (descriptor.startsWith("(I") && name.matches("get|set|add|insertElementAt"));
    }

    /** A stream is lazy, so it is charged for each value that really flows. */
    public static @Nullable Object counted(@Nullable Object stream) {
        if (stream instanceof IntStream ints) {
            return ints.peek(value -> StepCounter.charge(1));
        }
        if (stream instanceof LongStream longs) {
            return longs.peek(value -> StepCounter.charge(1));
        }
        if (stream instanceof DoubleStream doubles) {
            return doubles.peek(value -> StepCounter.charge(1));
        }
        return stream instanceof Stream<?> objects ? objects.peek(value -> StepCounter.charge(1)) : stream;
    }

    /** The arguments begin with the object that is called. "at" after a name means that the next one is an index. */
    public static void charge(String name, @Nullable Object[] arguments) {
        long work = arguments.length == 0
                ? 0
                : name.startsWith("static ") ? ofStatic(name, arguments) : ofMethod(name, arguments);
        StepCounter.charge(Math.max(0, work));
    }

    private static long ofStatic(String name, @Nullable Object[] arguments) {
        int size = size(arguments[0]);
        if (name.equals("static arraycopy") && arguments.length == 5 && arguments[4] instanceof Integer length) {
            return Math.min(size, length);
        }
        if (arguments.length >= 3 && arguments[1] instanceof Integer from && arguments[2] instanceof Integer to) {
            return Math.min(size, to - from);
        }
        return (name.equals("static copyOf") && arguments.length > 1 && arguments[1] instanceof Integer length)
                ? Math.min(size, length)
                : size;
    }

    private static long ofMethod(String name, @Nullable Object[] arguments) {
        Object target = arguments[0];
        Object last = arguments[arguments.length - 1];
        int size = size(target);
        if (name.endsWith(" at") && arguments[1] instanceof Integer index) {
            if (target instanceof LinkedList) {
                return Math.min(index, size - index);
            }
            return (target instanceof List && !name.equals("get at") && !name.equals("set at"))
                    ? size - Math.max(0, index)
                    : 0;
        }
        boolean shifts = target instanceof RandomAccess;
        return switch (name) {
            case "addAll", "putAll" -> size(last);
            case "removeAll", "containsAll" -> target instanceof Set ? size(last) : size;
            case "addFirst", "removeFirst" -> shifts ? size : 0;
            case "remove", "removeElement", "removeFirstOccurrence" ->
                arguments.length != 2 ? 0 : shifts ? size : search(target, last);
            case "contains", "indexOf" -> search(target, last);
            default -> size;
        };
    }

    /** A set or a map finds a value without a walk. */
    private static int search(@Nullable Object target, @Nullable Object sought) {
        int passed = 0;
        if (target instanceof Collection<?> items && !(target instanceof Set) && size(target) > 0) {
            for (Object item : items) {
                if (Objects.equals(sought, item)) {
                    break;
                }
                passed++;
            }
        }
        return passed;
    }

    /** The methods of a user's own collection count their own steps. */
    private static int size(@Nullable Object target) {
        if (target == null) {
            return 0;
        }
        if (target.getClass().isArray()) {
            return Array.getLength(target);
        }
        Class<?> base = target.getClass();
        while (base.getClassLoader() != null) {
            base = base.getSuperclass();
        }
        if (base == Object.class || (base != target.getClass() && Modifier.isAbstract(base.getModifiers()))) {
            return 0;
        }
        return target instanceof Collection<?> items ? items.size() : target instanceof Map<?, ?> map ? map.size() : 0;
    }
}
