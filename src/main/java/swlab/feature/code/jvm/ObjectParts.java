package swlab.feature.code.jvm;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import swlab.feature.code.recording.HeapObject.Kind;

/** Looks into the objects of a running solution. */
final class ObjectParts {
    /** The name of a field or a variable, as opposed to a string that the solution holds. */
    record Name(String text) {}

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (isUsers(type)) {
                if (type.getSuperclass() != null) {
                    fields.addAll(get(type.getSuperclass()));
                }
                for (Field field : type.getDeclaredFields()) {
                    if (!field.isSynthetic() && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            }
            return fields;
        }
    };

    private ObjectParts() {}

    /** Null for a value without parts. */
    static @Nullable Kind kind(@Nullable Object value) {
        if (value == null || value instanceof Number || value instanceof Enum) {
            return null;
        }
        if (value.getClass().isArray()) {
            return Kind.ARRAY;
        }
        if (value instanceof Collection) {
            if (value instanceof Queue) {
                return value instanceof PriorityQueue ? Kind.HEAP : Kind.DEQUE;
            }
            return value instanceof Set ? Kind.SET : Kind.LIST;
        }
        if (value instanceof Map) {
            return Kind.MAP;
        }
        if (value instanceof StepRecorder.Running
                || (isUsers(value.getClass()) && !value.getClass().isSynthetic())) {
            return Kind.OBJECT;
        }
        return (value instanceof Map.Entry || value instanceof Optional) ? Kind.TUPLE : null;
    }

    /** Not for arrays of primitives. */
    static @Nullable Object[] of(Object value) {
        if (value instanceof Object[] array) {
            return array.clone();
        }
        if (value instanceof Collection<?> items) {
            return items.toArray();
        }
        List<@Nullable Object> parts = new ArrayList<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, mapped) -> {
                parts.add(key);
                parts.add(mapped);
            });
        } else if (value instanceof StepRecorder.Running running) {
            String[] names = running.names.split(" ", -1);
            for (int at = 0; at < running.values.length; at++) {
                Object held = running.values[at];
                if (held == null || !names[at].equals("this") || of(held).length > 0) {
                    parts.add(new Name(names[at]));
                    parts.add(held);
                }
            }
        } else if (isUsers(value.getClass())) {
            addFields(value.getClass(), value, parts);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            parts.add(entry.getKey());
            parts.add(entry.getValue());
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(parts::add);
        }
        return parts.toArray();
    }

    /** Without an object, the static fields. */
    static void addFields(Class<?> type, @Nullable Object object, List<@Nullable Object> parts) {
        for (Field field : FIELDS.get(type)) {
            if (Modifier.isStatic(field.getModifiers()) == (object == null)) {
                parts.add(new Name(field.getName()));
                try {
                    parts.add(field.get(object));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
    }

    /** A value without parts, as it is sent: a Long, a Double or a text. */
    static Object scalar(@Nullable Object value) {
        if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
            return ((Number) value).doubleValue();
        }
        if (value instanceof BigInteger big && big.bitLength() > 63) {
            return big.bitLength() > 200 ? big.bitLength() + " bits" : big.toString();
        }
        if (value instanceof Number number && !isUsers(value.getClass())) {
            return number.longValue();
        }
        if (value instanceof Name name) {
            return name.text();
        }
        if (value instanceof CharSequence text && !isUsers(value.getClass())) {
            return "\"" + text.subSequence(0, Math.min(60, text.length())) + "\"";
        }
        if (value == null || value instanceof Boolean || value instanceof Character) {
            return String.valueOf(value);
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value.getClass().isSynthetic() ? "lambda" : value.getClass().getSimpleName();
    }

    private static boolean isUsers(Class<?> type) {
        return type.getClassLoader() != null && type.getPackageName().isEmpty();
    }
}
