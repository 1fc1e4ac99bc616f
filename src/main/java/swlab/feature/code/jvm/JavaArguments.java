package swlab.feature.code.jvm;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.Vector;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.wire.Signature;

/** Turns test values into the types that a solution's parameters have, and its results back. */
final class JavaArguments {
    private static final Set<Class<?>> WHOLE = Set.of(int.class, Integer.class, long.class, Long.class);
    private static final Set<Class<?>> OTHER_NUMBERS =
            Set.of(float.class, Float.class, double.class, Double.class, Number.class, Comparable.class, Object.class);

    private JavaArguments() {}

    static Signature.Kind kind(Class<?> type) {
        if (WHOLE.contains(type)) {
            return Signature.Kind.WHOLE;
        }
        if (OTHER_NUMBERS.contains(type)) {
            return Signature.Kind.NUMBER;
        }
        boolean isList = type.isArray()
                ? (WHOLE.contains(type.getComponentType()) || OTHER_NUMBERS.contains(type.getComponentType()))
                : (Iterable.class.isAssignableFrom(type)
                        && (type.isAssignableFrom(ArrayList.class) || type == Vector.class));
        return isList ? Signature.Kind.LIST : Signature.Kind.OTHER;
    }

    /** The value is a number or a list of numbers. */
    @SuppressWarnings("JdkObsolete") // Older solutions ask for a Vector.
    static Object convert(Object value, Class<?> type, Type generic) {
        if (!(value instanceof List<?> values)) {
            return number((Number) value, type);
        }
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), values.size());
            for (int at = 0; at < values.size(); at++) {
                Array.set(array, at, number((Number) values.get(at), type.getComponentType()));
            }
            return array;
        }
        Type element = generic instanceof ParameterizedType list ? list.getActualTypeArguments()[0] : Object.class;
        Collection<Object> list = type == Vector.class ? new Vector<>() : new ArrayList<>();
        values.forEach(each -> list.add(number((Number) each, element)));
        return list;
    }

    /** Integers are boxed as Java boxes them, so that {@code ==} on them fails where it would anywhere else. */
    static Object number(Number value, Type type) {
        if (type.equals(long.class) || type.equals(Long.class)) {
            return value.longValue();
        }
        if (type.equals(double.class) || type.equals(Double.class)) {
            return value.doubleValue();
        }
        if (type.equals(float.class) || type.equals(Float.class)) {
            return value.floatValue();
        }
        if (value instanceof Integer || type.equals(int.class) || type.equals(Integer.class)) {
            return value.intValue();
        }
        return value;
    }

    /** The items of an array, a collection or a stream; anything else is one result. */
    static List<Object> results(@Nullable Object result, int most) {
        List<Object> items = new ArrayList<>();
        if (result != null && result.getClass().isArray()) {
            IntStream.range(0, Math.min(most, Array.getLength(result)))
                    .forEach(at -> items.add(ObjectParts.scalar(Array.get(result, at))));
        } else if (result instanceof Iterable || result instanceof BaseStream) {
            var each = result instanceof Iterable<?> many ? many.iterator() : ((BaseStream<?, ?>) result).iterator();
            while (items.size() < most && each.hasNext()) {
                items.add(ObjectParts.scalar(each.next()));
            }
        } else {
            items.add(result(result));
        }
        return items;
    }

    static Object result(@Nullable Object result) {
        if (result instanceof OptionalInt optional && optional.isPresent()) {
            return optional.getAsInt();
        }
        if (result instanceof OptionalDouble optional && optional.isPresent()) {
            return optional.getAsDouble();
        }
        return ObjectParts.scalar(result instanceof Optional<?> optional ? optional.orElse(null) : result);
    }
}
