package swlab.feature.lesson.progress;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** A JSON object from a file that anything may have happened to: every field is checked as it is read. */
record Stored(Map<?, ?> fields) {
    private static final Messages TEXT = Messages.of(Stored.class);

    static Stored parse(String text) {
        if (text.isBlank()) {
            throw new BadInput(TEXT.get("empty"));
        }
        try {
            List<Object> values = JSON.std.anySequenceFrom(text).readAll();
            return new Stored(values.size() == 1 && values.get(0) instanceof Map<?, ?> map ? map : Map.of());
        } catch (JsonProcessingException e) {
            throw new BadInput("", e.getLocation() == null ? 0 : e.getLocation().getLineNr(), TEXT.get("notJson"));
        } catch (IOException e) {
            throw new BadInput(TEXT.get("notJson"));
        }
    }

    static String write(Map<String, Object> json) {
        try {
            return JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(json) + "\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static BadInput damaged(String field) {
        return new BadInput(TEXT.get("badField", field));
    }

    /** The number under the key that names the format; 0 if this is some other file. */
    int version(String format) {
        return fields.get(format) instanceof Integer version ? version : 0;
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    boolean isTrue(String key) {
        return fields.get(key) instanceof Boolean value && value;
    }

    String text(String key) {
        if (fields.get(key) instanceof String text) {
            return text;
        }
        throw damaged(key);
    }

    List<String> texts(String key) {
        return items(key, String.class).toList();
    }

    List<Stored> objects(String key) {
        return items(key, Map.class).map(Stored::new).toList();
    }

    private <T> Stream<T> items(String key, Class<T> type) {
        if (fields.get(key) instanceof List<?> items && items.stream().allMatch(type::isInstance)) {
            return items.stream().map(type::cast);
        }
        throw damaged(key);
    }
}
