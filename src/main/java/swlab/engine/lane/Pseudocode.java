package swlab.engine.lane;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.text.Messages;

/**
 * Writes out pseudocode for one aggregation. In its file <code>{a|b}</code> is a combine and <code>{a~b}</code> its
 * inverse; <code>{empty}</code>, <code>{unit x}</code> and <code>{finalize a}</code> are what they say, and
 * <code>{note x}</code> is the message {@code note.x} beside it.
 */
final class Pseudocode {
    private static final Pattern NOTE = Pattern.compile("\\{note (\\w+)}");
    private static final Pattern TEMPLATE = Pattern.compile("\\{([^{}]*)}");

    private Pseudocode() {}

    static <A> Listing listing(String source, Class<?> beside, AggregateFormatter<A> words) {
        String text = NOTE.matcher(source)
                .replaceAll(note -> Matcher.quoteReplacement(Messages.of(beside).get("note." + note.group(1))));
        LabAggregation<A> aggregation = words.aggregation();
        // Where an aggregate is just a value, unit and finalize would only be noise.
        boolean plain = words.tape().elements().stream().limit(4).allMatch(element -> {
            A unit = aggregation.unit(element);
            return aggregation.show(unit).equals(element.text())
                    && AggregateFormatter.result(aggregation.finalize(unit)).equals(element.text());
        });
        for (String previous = ""; !text.equals(previous); ) {
            previous = text;
            text = TEMPLATE.matcher(text)
                    .replaceAll(match -> Matcher.quoteReplacement(fill(match.group(1), aggregation, plain)));
        }
        return Listing.tagged(text);
    }

    private static <A> String fill(String template, LabAggregation<A> aggregation, boolean plain) {
        if (template.equals("empty")) {
            return plain ? aggregation.show(aggregation.empty()) : "empty()";
        }
        if (template.contains("~")) {
            String[] terms = template.split("~", 2);
            return aggregation.inverseExpression(terms[0], terms[1]);
        }
        if (template.contains("|")) {
            return aggregation.expression(List.of(template.split("\\|")), true);
        }
        String[] call = template.split(" ", 2);
        return plain ? call[1] : call[0] + "(" + call[1] + ")";
    }
}
