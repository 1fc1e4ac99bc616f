package swlab.feature.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;

/** An enum constant that users choose by its id. */
public interface Identified {
    String name();

    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    default String title() {
        return Messages.of(getClass()).get(id());
    }

    /** The kind names the message for an id that is not among the choices. */
    static <C extends Identified> C parse(String kind, C[] choices, String typed) {
        List<String> ids = Stream.of(choices).map(Identified::id).toList();
        int index = ids.indexOf(typed.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new BadInput(Messages.of(Identified.class)
                    .get("unknown." + kind, BadInput.quote(typed), Spelling.advice(typed, ids)));
        }
        return choices[index];
    }
}
