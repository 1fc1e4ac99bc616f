package swlab.engine.input;

import java.util.Locale;
import java.util.function.UnaryOperator;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** When values leave: by count, by age, or only when popped. */
public sealed interface WindowSize {
    int LARGEST_COUNT = 1_000_000_000;

    /** As a scenario writes it. */
    String text();

    record Manual() implements WindowSize {
        @Override
        public String text() {
            return "manual";
        }
    }

    record Count(int values) implements WindowSize {
        @Override
        public String text() {
            return Integer.toString(values);
        }
    }

    /** Holds the values whose time is in (t − nanos, t]. */
    record Time(long nanos) implements WindowSize {
        @Override
        public String text() {
            return Durations.write(nanos);
        }
    }

    static WindowSize parse(String typed) {
        return parse(typed, quoted -> Messages.of(WindowSize.class).get("notWindow", quoted));
    }

    /** Parses a size. The caller words the complaint about a text that is no window size at all. */
    static WindowSize parse(String typed, UnaryOperator<String> complaint) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        if (text.equals("manual")) {
            return new Manual();
        }
        if (text.matches("\\d[\\d,_'\\h]*(e\\d+)?")) {
            return new Count(Numbers.count(text, LARGEST_COUNT));
        }
        long nanos = text.matches("\\d.*[a-z]") ? Durations.parse(text) : 0;
        if (nanos == 0) {
            throw new BadInput(complaint.apply(BadInput.quote(typed)));
        }
        return new Time(nanos);
    }
}
