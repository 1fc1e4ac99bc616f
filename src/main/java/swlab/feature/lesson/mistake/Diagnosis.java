package swlab.feature.lesson.mistake;

import java.util.List;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.feature.lesson.query.Query;

/**
 * A misconception that explains a wrong answer.
 *
 * @param parting the first step at which the wrong algorithm and the real one differ
 * @param step that step in words
 * @param variable what differs there
 */
public record Diagnosis(
        Mistake mistake, Position parting, String step, String variable, List<String> wrong, List<String> real) {
    private static final Messages TEXT = Messages.of(Diagnosis.class);

    /** The real run's side is told only for a step that the learner may already see. */
    public String describe(Position visible) {
        String key = parting.compareTo(visible) <= 0 ? "parts" : "partsAhead";
        String name = variable.isEmpty() ? TEXT.get("result") : variable;
        return mistake.explanation() + " " + TEXT.get(key, step, name, Query.list(wrong), Query.list(real));
    }
}
