package swlab.feature.code.wire;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A function or method of a solution that the judge could call.
 *
 * @param owner its class, or empty for a Python function
 * @param required how many of the parameters have no default
 * @param returns whether it gives something back
 * @param hidden whether it is private
 * @param uses the names of the functions that it calls
 */
public record Signature(
        String owner,
        String name,
        List<String> parameters,
        List<Kind> kinds,
        int required,
        boolean returns,
        boolean hidden,
        List<String> uses) {

    /** What a parameter's type says. */
    public enum Kind {
        LIST,
        /** A type that cannot hold a fraction. */
        WHOLE,
        NUMBER,
        ANY,
        OTHER;

        boolean takesNumber() {
            return this == WHOLE || this == NUMBER || this == ANY;
        }
    }

    public static Signature of(WireMessage message) {
        return new Signature(
                message.text("owner"),
                message.text("name"),
                message.list("parameters", String.class),
                message.list("kinds", String.class).stream().map(Kind::valueOf).toList(),
                (int) message.number("required"),
                message.flag("returns"),
                message.flag("hidden"),
                message.list("uses", String.class));
    }

    public Map<String, Object> fields() {
        return Map.of(
                "owner", owner,
                "name", name,
                "parameters", parameters,
                "kinds", kinds.stream().map(Kind::name).toList(),
                "required", required,
                "returns", returns,
                "hidden", hidden,
                "uses", uses);
    }

    /** So that get_max and getMax are one name. */
    String plainName() {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
