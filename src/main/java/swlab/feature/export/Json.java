package swlab.feature.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Value;

/** Writes maps, lists, values and numbers as JSON. Numbers that JSON lacks become the strings "NaN" and "Infinity". */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);

    private Json() {}

    public static void write(@Nullable Object tree, Writer out) {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            write(tree, json.disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(@Nullable Object node, JsonGenerator json) throws IOException {
        if (node instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(String.valueOf(entry.getKey()));
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else if (node instanceof Iterable<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (node instanceof Double number) {
            write(new Value.Real(number), json);
        } else if (node instanceof Value value) {
            if (value instanceof Value.Whole || Double.isFinite(value.asDouble())) {
                // Many readers take -0 for an integer, and lose its sign.
                json.writeNumber(value.text().equals("-0") ? "-0.0" : value.text());
            } else {
                json.writeString(value.text());
            }
        } else {
            json.writeObject(node);
        }
    }
}
