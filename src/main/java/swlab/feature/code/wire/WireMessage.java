package swlab.feature.code.wire;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One message between the app and a child: a JSON object on a line of ASCII.
 *
 * <ul>
 *   <li>{@code do: load} compiles a source and runs none of it. The answer has {@code errors}, {@code refused} (both
 *       lists of line, column, end column and text) or {@code outline}, a list of {@link Signature}s.
 *   <li>{@code do: run} names methods by their place in the outline, and has one answer for each input, up to the first
 *       whose {@code end} is not {@code done}.
 *   <li>With {@code record}, steps come first: {@code step} is the line, the event, the call and the next line;
 *       {@code new} lists the id, kind and type of new objects; {@code set} lists an id, a place, how many items go, and
 *       those that come. A datum is a number, a text, or a list that holds an object's id.
 * </ul>
 */
public record WireMessage(Map<?, ?> fields) {
    private static final JSON FORMAT = JSON.builder(JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
                    .build())
            .build();

    public static WireMessage read(String line) throws IOException {
        return new WireMessage(FORMAT.mapFrom(line));
    }

    /** Takes maps, lists, numbers and texts. */
    public static String line(Object tree) {
        try {
            return FORMAT.asString(tree) + "\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public @Nullable Object get(String key) {
        return fields.get(key);
    }

    public String text(String key) {
        return (String) requireNonNull(get(key), key);
    }

    public long number(String key) {
        return ((Number) requireNonNull(get(key), key)).longValue();
    }

    public boolean flag(String key) {
        return get(key) instanceof Boolean flag && flag;
    }

    public WireMessage part(String key) {
        return new WireMessage((Map<?, ?>) requireNonNull(get(key), key));
    }

    /** Empty if the key is missing. */
    public List<?> list(String key) {
        return get(key) instanceof List<?> items ? items : List.of();
    }

    public <T> List<T> list(String key, Class<T> type) {
        return list(key).stream().map(type::cast).toList();
    }

    public List<List<?>> rows(String key) {
        return list(key).stream().<List<?>>map(row -> (List<?>) row).toList();
    }

    public List<WireMessage> parts(String key) {
        return list(key).stream().map(part -> new WireMessage((Map<?, ?>) part)).toList();
    }
}
