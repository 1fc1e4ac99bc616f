package swlab.feature.bench;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Records as JSON, for storing them and for the lines between the app and its child JVM. */
final class Wire {
    /** Marks our lines, so that the JVM's own messages can share the stream. */
    private static final String MARK = "swlab-bench ";

    private static final List<Class<?>> MESSAGES =
            List.of(WorkOrder.class, Machine.class, BenchProgress.class, Row.class, Refusal.class);

    /** The child cannot use what it was given. */
    public record Refusal(String file, long line, String reason) {}

    private Wire() {}

    static String write(Record record) {
        try {
            return JSON.std.asString(record);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T> T read(Class<T> type, String json) {
        try {
            return JSON.std.beanFrom(type, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] encode(Record message) {
        return (MARK + message.getClass().getSimpleName() + write(message) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** The record, or the line itself if it is not one or was cut short. */
    static Object decode(String line) {
        for (Class<?> type : MESSAGES) {
            String start = MARK + type.getSimpleName();
            if (line.startsWith(start + "{")) {
                try {
                    return read(type, line.substring(start.length()));
                } catch (UncheckedIOException cutShort) {
                    return start;
                }
            }
        }
        return line;
    }
}
